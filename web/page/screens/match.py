"""The table while it is played on: in a game here or with friends elsewhere, a lesson or a puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import document

from red7core.cards import Card
from red7core.display.journal import Journal
from red7core.display.match_scene import match_scene
from red7core.display.prompt import CARD_CONTROLS, CLOSING_CONTROLS, Control, Prompt, prompt
from red7core.display.questions import about_resigning, about_slip
from red7core.display.summary import summarise
from red7core.language.words import sentences
from red7core.message import Text, _
from red7core.moves import Move
from red7core.play.device import Device
from red7core.play.situation import Phase, Situation

from ..actions import action
from ..app import App
from ..bar import write_place
from ..dom import attribute, by_id, focus_is_lost, is_visible
from ..effects import accompany
from ..notices import announce, forget_private
from ..pacing import Pacing
from ..panels import control_button, extend_log
from ..router import close_dialog, dialog_on_show
from ..tracked import tracked
from .table import TableScreen

if TYPE_CHECKING:
    from js import Element

_KEYS = {"p": "play", "r": "rule", "e": "end", "g": "give-up", "b": "take-back", "Backspace": "take-back"}


class MatchScreen(TableScreen):
    """Sends input to the device's match, and shows the result. A subclass sets `device` as it is made."""

    device: Device

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pacing = Pacing(app)
        self._journal = Journal()
        self._said = Prompt("")
        self._announced: Text = ""
        self._hand_on_show: int | None = None

    def prompt_for(self, now: Situation) -> Prompt:
        """What the table should say."""
        return prompt(now)

    def enter(self) -> None:
        forget_private()
        self.device.catch_up()
        super().enter()

    def draw(self) -> None:
        now = self.device.situation()
        self._said = self.prompt_for(now)
        self.app.set_phase(str(now.phase))
        self._forget_last_hand(now)
        old = self.app.board.scene
        scene = match_scene(now, self.viewpoint, with_marks=self.app.preferences.settings.marks)
        self.show_scene(scene, self._said, None if now.practice else summarise(now))
        tracked("hide-hand").show(self._can_hide_hand)
        tracked("next-round").show(now.phase is not Phase.GAME_OVER)
        tracked("to-end").show(now.phase is Phase.GAME_OVER)
        if not now.practice:
            self._write_place(now)
        accompany(self.app, now, old, scene)
        self._tell(now)

    def changed(self) -> None:
        """Follow up a change to the match."""
        self.pointed = None
        self.draw()
        self.resume()

    def pause(self) -> None:
        super().pause()
        self.pacing.uncovered.clear()

    def resume(self) -> None:
        if dialog_on_show():
            return
        self.pacing.uncovered.set()
        if self.device.phase is not Phase.WAITING:
            self.pacing.skipping.clear()
        if focus_is_lost() or document.activeElement.matches("#hand, #board [aria-disabled=true]"):
            self._next_in_line().focus()

    def leave(self) -> None:
        super().leave()
        self.device.match.stop()
        tracked("hide-hand").show(visible=False)
        forget_private()

    def out_of_sight(self) -> None:
        self.on_hide_hand("")

    def felt_tapped(self) -> None:
        if self.device.chosen_card:
            self.on_pick_up("")

    def offers(self) -> set[str]:
        return super().offers() | {"typing"} | ({"hide"} if self._can_hide_hand else set())

    def keys(self) -> dict[str, tuple[str, str]]:
        deck = Control.DRAW if Control.DRAW in self._said.controls else Control.TO_DECK
        return (
            super().keys()
            | {key: ("control", control) for key, control in (_KEYS | {"d": deck}).items()}
            | {str(place): ("nth-card", str(place)) for place in range(1, 10)}
            | {"ArrowLeft": ("beside", "-1"), "ArrowRight": ("beside", "1")}
            | {"/": ("type", ""), "Escape": ("pick-up", ""), "c": ("hide-hand", "")}
        )

    @action("card")
    def on_card(self, name: str) -> None:
        """Choose a card. A second tap does its one winning thing, or else puts it down."""
        moves = self.device.second_tap(Card.parse(name))
        if moves:
            self._attempt(*moves, end_if_winning=True)
        else:
            self.on_pick_up(name if moves is None else "")

    @action("pick-up")
    def on_pick_up(self, name: str) -> None:
        self.device.choose(Card.parse(name) if name else None)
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
        if name in self._said.controls and name not in self._said.idle:
            self.press(Control(name))

    def press(self, control: Control) -> None:
        """Do what a button on offer says."""
        if control in CARD_CONTROLS:
            self._attempt(Move(CARD_CONTROLS[control], self.device.chosen_card))
        elif control in CLOSING_CONTROLS:
            self._attempt(CLOSING_CONTROLS[control])
        else:
            if control is Control.TAKE_BACK:
                self.device.take_back()
            elif control is Control.REVEAL:
                self.device.lift_curtain()
            elif control is Control.SKIP:
                self.pacing.skipping.set()
            self.changed()

    @action("hide-hand")
    def on_hide_hand(self, _argument: str) -> None:
        if self._can_hide_hand:
            close_dialog()
            self.device.lower_curtain()
            self.changed()
            by_id("hand").focus()

    @action("next-round")
    def on_next_round(self, _argument: str) -> None:
        self.device.next_round()
        self.changed()

    @action("resign")
    def on_resign(self, _argument: str) -> None:
        seat = self.device.next_person
        if seat is None or self.device.phase is Phase.GAME_OVER:
            close_dialog()
            return

        def resign() -> None:
            self.device.resign(seat)
            self.changed()

        name = self.device.situation().roster.name(seat) if self.device.you is None else None
        self.app.ask(about_resigning(name), resign)

    @action("type")
    def on_type(self, _argument: str) -> None:
        close_dialog()
        by_id("move-input").focus()

    @action("typed")
    def on_typed(self, text: str) -> None:
        if self.device.type(text) or (self.device.you is None and self.device.phase is not Phase.YOUR_TURN):
            by_id("move-input").value = ""
        else:
            by_id("move-input").select()  # Kept for mending, and replaced by any new typing.
        self.changed()

    @property
    def _can_hide_hand(self) -> bool:
        return self.device.you is None and self.device.phase is Phase.YOUR_TURN

    def _attempt(self, *moves: Move, end_if_winning: bool = False) -> None:
        def go_ahead() -> None:
            self.device.attempt(*moves, end_if_winning=end_if_winning)
            self.changed()

        if slip := self.device.slip(moves[0]):
            self.app.ask(about_slip(slip), go_ahead)
        else:
            go_ahead()

    def _forget_last_hand(self, now: Situation) -> None:
        """When a hand is hidden, remove all that tells of it."""
        on_show = now.view.seat if now.hands else None
        if self._hand_on_show not in (None, on_show):
            forget_private()
            self.app.drop_question()
        self._hand_on_show = on_show

    def _write_place(self, now: Situation) -> None:
        view = now.view
        goal = _("first to {number}", number=view.target)
        write_place(
            _("Round {number}", number=view.round), goal if view.rules.scoring else _("winner takes the game")
        )

    def _tell(self, now: Situation) -> None:
        """Add to the log, and have a screen reader say what is new."""
        afresh, entries = self._journal.catch_up(now.view, now.roster, now.notes)
        extend_log(entries, afresh=afresh)
        for entry in entries[-1:] if afresh else entries:
            announce(entry.text)
        said = self._said
        # The log has already told of the other side's turns and of results.
        spoken = sentences(said.heading, said.text) if said.controls or said.alarm else ""
        if spoken and spoken != self._announced and Control.SKIP not in said.controls:
            announce(spoken, private=now.phase is Phase.YOUR_TURN)
        self._announced = spoken

    def _next_in_line(self) -> Element:
        """Where focus goes when the element that had it is gone. Never to the curtain's button."""
        if self.device.phase is Phase.CURTAIN:  # One Enter too many would show the next hand.
            return by_id("hand")
        said = self._said
        candidates = [
            by_id("next-round"),
            *([control_button(said.primary)] if said.primary else []),
            *_choosable_cards(),
            *(control_button(control) for control in said.controls),
        ]
        return next(filter(is_visible, candidates), by_id("hand"))


def _choosable_cards() -> list[Element]:
    return list(by_id("board").querySelectorAll(".choosable"))
