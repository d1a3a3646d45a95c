"""The table while it is played on: in a game, a lesson or a puzzle."""

from __future__ import annotations

import asyncio
from time import perf_counter
from typing import TYPE_CHECKING

from js import document

from red7core.cards import Card
from red7core.display.prompt import CARD_CONTROLS, CLOSING_CONTROLS, Control, prompt
from red7core.display.scene import Scene, match_scene
from red7core.display.summary import Journal
from red7core.language.log import plain
from red7core.moves import Move
from red7core.play.match import Match, Phase

from ..actions import action
from ..dom import attribute, by_id, focus_is_lost, is_visible, set_classes
from ..notices import announce
from ..panels import control_button, extend_log
from ..router import close_dialog, dialog_on_show
from ..tasks import last_of, next_frame
from .table import TableScreen

if TYPE_CHECKING:
    from js import Element

from ..app import App

_KEYS = {"p": "play", "r": "rule", "e": "end", "g": "give-up", "b": "take-back", "Backspace": "take-back"}


class MatchScreen(TableScreen):
    """Sends input to a match, shows the result, and lets the other side answer."""

    patience = 4.0
    """The seconds of thinking after which a slow device takes a bot's best turn so far."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self._journal = Journal()
        self._announced = ""
        self._skipping = False

    def scene(self) -> Scene:
        """What the table should show."""
        return match_scene(self.match, self.viewpoint, with_marks=self.app.preferences.settings.marks)

    def draw(self) -> None:
        match, said = self.match, prompt(self.match)
        self.app.set_phase(str(match.phase))
        self.show_scene(self.scene(), said)
        afresh, entries = self._journal.catch_up(match.game, match.round_end, match.you)
        extend_log(entries, afresh=afresh)
        for entry in entries[-1:] if afresh else entries:
            announce(plain(entry.phrase))
        # The log has already told of bots' turns and of results.
        spoken = f"{said.heading} {said.text}" if said.controls or said.alarm else ""
        if spoken and spoken != self._announced and Control.SKIP not in said.controls:
            announce(spoken, private=match.phase is Phase.YOUR_TURN)
        self._announced = spoken

    def changed(self) -> None:
        """Follow up a change to the match."""
        self.pointed = None
        self.draw()
        self.resume()

    def resume(self) -> None:
        if dialog_on_show():
            return
        if self.match.phase is not Phase.WAITING:
            self._skipping = False
        elif not self.task.running:
            self.task.start(self._answer)
        if focus_is_lost() or document.activeElement.matches("#hand, #board [aria-disabled=true]"):
            self._next_in_line().focus()

    def offers(self) -> set[str]:
        return super().offers() | {"typing"}

    def keys(self) -> dict[str, tuple[str, str]]:
        deck = Control.DRAW if Control.DRAW in prompt(self.match).controls else Control.TO_DECK
        return (
            super().keys()
            | {key: ("control", control) for key, control in (_KEYS | {"d": deck}).items()}
            | {str(place): ("nth-card", str(place)) for place in range(1, 10)}
            | {"ArrowLeft": ("beside", "-1"), "ArrowRight": ("beside", "1")}
            | {"/": ("type", ""), "Escape": ("card", "")}
        )

    @action("card")
    def on_card(self, card: str) -> None:
        self.match.select(Card.parse(card) if card else None)
        self.changed()

    @action("nth-card")
    def on_nth_card(self, place: str) -> None:
        for card in _choosable_cards()[int(place) - 1 : int(place)]:
            card.focus()
            self.on_card(attribute(card, "data-card"))

    @action("beside")
    def on_beside(self, direction: str) -> None:
        if cards := _choosable_cards():
            active = document.activeElement
            cards[(cards.index(active) + int(direction)) % len(cards) if active in cards else 0].focus()

    @action("control")
    def on_control(self, name: str) -> None:
        """Press a button under the hand, if it is on offer. Keys and drops arrive here too."""
        control, said = Control(name), prompt(self.match)
        if control in said.controls and control not in said.idle:
            self.press(control)

    def press(self, control: Control) -> None:
        """Do what a button on offer says."""
        match = self.match
        if control in CARD_CONTROLS:
            self._attempt(Move(CARD_CONTROLS[control], match.selected))
        elif control in CLOSING_CONTROLS:
            self._attempt(CLOSING_CONTROLS[control])
        else:
            if control is Control.TAKE_BACK:
                match.take_back()
            elif control is Control.REVEAL:
                match.lift_curtain()
            elif control is Control.SKIP:
                self._skipping = True
                self.task.cancel()
            self.changed()

    @action("type")
    def on_type(self, _argument: str) -> None:
        close_dialog()
        set_classes(by_id("move-form"), open=True)
        by_id("move-input").focus()

    @action("typed")
    def on_typed(self, text: str) -> None:
        self.match.type(text)
        if self.match.refusal:
            by_id("move-input").select()  # Kept for mending, and replaced by any new typing.
        else:
            by_id("move-input").value = ""
        self.changed()

    def _attempt(self, move: Move) -> None:
        def go_ahead() -> None:
            self.match.attempt(move)
            self.changed()

        if slip := self.match.slip(move):
            self.app.ask(slip.question, slip.reason, yes=slip.yes, no="Think again", then=go_ahead)
        else:
            go_ahead()

    async def _answer(self) -> None:
        """Play the other side's turns. They think during the pause, while the last cards are still moving."""
        while self.match.phase is Phase.WAITING:
            began = perf_counter()
            await next_frame()
            moves = await last_of(self.match.thinking(), self.patience)
            pause = 0 if self._skipping or not moves else self.app.preferences.pause
            await asyncio.sleep(max(0, pause - (perf_counter() - began)))
            self.match.play_for_bot(moves)
            self.changed()
            self.app.report_storage()

    def _next_in_line(self) -> Element:
        """Where focus goes when the element that had it is gone."""
        said = prompt(self.match)
        candidates = [
            by_id("next-round"),
            by_id("play-again"),
            *([control_button(said.primary)] if said.primary else []),
            *_choosable_cards(),
            *(control_button(control) for control in said.controls),
        ]
        return next(filter(is_visible, candidates), by_id("hand"))


def _choosable_cards() -> list[Element]:
    return list(by_id("board").querySelectorAll(".choosable"))
