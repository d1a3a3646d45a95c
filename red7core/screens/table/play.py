"""Making moves on the table: in a game here or with friends elsewhere, a lesson or a puzzle."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ...cards import Card
from ...display.match_scene import match_scene
from ...display.prompt import CARD_CONTROLS, CLOSING_CONTROLS, Control, Prompt, prompt
from ...display.questions import about_resigning, about_slip
from ...display.recent import since_last_turn
from ...display.scene import Viewpoint
from ...display.summary import summarise
from ...message import _
from ...moves import Move, notation
from ...play.device import Device
from ...play.situation import Phase
from ..actions import Action, Fields, doing
from .commentary import Commentary
from .controller import Display, Story

if TYPE_CHECKING:
    from ..app import App

_RECAP = 4
"""The most lines that the curtain has room for."""
_KEYS = {
    "p": Control.PLAY,
    "r": Control.RULE,
    "e": Control.END,
    "g": Control.GIVE_UP,
    "b": Control.TAKE_BACK,
    "Backspace": Control.TAKE_BACK,
}


class Play:
    """Sends presses and typing to a device's match. A controller holds one, and shows its `display`.

    `buttons` says what the controller's own buttons under the hand do, such as Skip or Try again.
    """

    def __init__(
        self, app: App, device: Device, buttons: Mapping[Control, Callable[[], None]] | None = None
    ) -> None:
        self._app, self.device = app, device
        self._buttons = {Control.TAKE_BACK: device.take_back, Control.REVEAL: device.lift_curtain}
        self._buttons |= buttons or {}
        self.commentary = Commentary(app)
        self._prompt = Prompt("")
        self._choosable: list[Card] = []
        self.hand_on_show: int | None = None
        self.hands_hidden = 0
        """How often a hand has been put away. Each time, the move box is made anew."""
        self.typings = 0
        self.refused = False
        """The last typing stays in the box, to be mended."""

    @property
    def unfinished(self) -> str:
        """The half-built turn."""
        return notation(self.device.draft.steps) if self.device.draft else ""

    def take_up(self, unfinished: str) -> None:
        """Build a half-built turn again. At a shared device it waits behind the curtain."""
        if unfinished:
            self.device.lift_curtain()
            self.device.type(unfinished)
            self.device.lower_curtain()

    def enter(self) -> None:
        """Ask whoever is to move."""
        self.device.catch_up()

    def leave(self) -> None:
        """Stop the match, and leave nothing of a hand behind."""
        self.device.match.stop()
        self._app.notices.forget_private()

    def display(self, viewpoint: Viewpoint) -> Display:
        """The match as it stands."""
        now = self.device.situation()
        view, settings = now.view, self._app.preferences.settings
        scene = match_scene(now, viewpoint, with_marks=settings.marks)
        shown = Display(str(now.phase), scene, prompt(now), Story(view, now.roster, now.notes))
        if now.practice:
            return shown
        return shown._replace(
            summary=summarise(now, scene.seats, with_talk=settings.talk),
            place=_("Round {number}", number=view.round),
            goal="" if view.rules.scoring else _("winner takes the game"),
            recap=tuple(since_last_turn(view.events, view.seat)[-_RECAP:])
            if now.phase is Phase.CURTAIN
            else (),
        )

    def accompany(self, display: Display) -> None:
        """Take note of what is about to be shown, and make the sounds and words that go with it."""
        seats, near = display.scene.seats, display.scene.holder
        on_screen = seats if display.scene.shared else (*seats[1:], near)
        cards = [*(card for seat in on_screen for card in seat.palette), *(near.hand or ())]
        self._prompt, self._choosable = display.prompt, [each.card for each in cards if each.choosable]
        on_show = None if near.hand is None else near.number
        if self.hand_on_show not in (None, on_show):
            self.hands_hidden += 1
            self._app.notices.forget_private()
            self._app.drop_question()
        self.hand_on_show = on_show
        self.commentary.follow(self.device.situation(), display)

    def offers(self) -> set[str]:
        """The menu's items."""
        return {"typing", "hide"} if self._can_hide_hand else {"typing"}

    def tools(self) -> Mapping[str, bool]:
        """The bar's buttons."""
        return {"hide-hand": True} if self._can_hide_hand else {}

    def keys(self) -> Mapping[str, Action]:
        """What each key does."""
        deck = Control.DRAW if Control.DRAW in self._prompt.controls else Control.TO_DECK
        return (
            {key: doing(self.on_control, control) for key, control in (_KEYS | {"d": deck}).items()}
            | {str(place): doing(self.on_nth_card, place) for place in range(1, 10)}
            | {"/": doing(self.on_type), "Escape": doing(self.on_put_down), "c": doing(self.on_hide_hand)}
        )

    def on_card(self, card: Card) -> None:
        """Choose a card. A second tap does its one winning thing, or else puts it down."""
        moves = self.device.second_tap(card)
        if moves:
            self._attempt(*moves, end_if_winning=True)
        else:
            self.device.choose(card if moves is None else None)

    def on_pick_up(self, card: Card) -> None:
        self.device.choose(card)

    def on_put_down(self) -> None:
        self.device.choose(None)

    def on_nth_card(self, place: int) -> None:
        if 1 <= place <= len(self._choosable):
            card = self._choosable[place - 1]
            self._app.focus = f"button[data-card={card}]"
            self.on_card(card)

    def on_control(self, control: Control) -> None:
        """Press a button under the hand, if it is on offer. Keys and drops arrive here too."""
        if control not in self._prompt.offered:
            return
        if control in CARD_CONTROLS:
            self._attempt(Move(CARD_CONTROLS[control], self.device.chosen_card))
        elif control in CLOSING_CONTROLS:
            self._attempt(CLOSING_CONTROLS[control])
        elif control in self._buttons:
            self._buttons[control]()

    def on_hide_hand(self) -> None:
        """Also while a bot is to move, or the hand would come back by itself after its turn."""
        if self._can_hide_hand:
            self._app.on_close()
            self._app.focus = "#hand"
        self.device.lower_curtain()

    def on_next_round(self) -> None:
        self.device.next_round()

    def on_resign(self) -> None:
        seat = self.device.next_person
        if seat is None or self.device.phase is Phase.GAME_OVER or "resign" not in self._app.offers():
            self._app.on_close()
            return
        name = self.device.situation().roster.name(seat) if self.device.you is None else None
        self._app.ask(about_resigning(name), lambda: self.device.resign(seat))

    def on_type(self) -> None:
        self._app.on_close()
        self._app.focus = "#move-input"

    def on_typed(self, fields: Fields) -> None:
        device = self.device
        self.refused = not device.type(fields.get("move", ""))
        if device.you is None and device.phase is not Phase.YOUR_TURN:  # The next person may be reading.
            self.refused = False
            self.hands_hidden += 1
        self.typings += 1

    @property
    def _can_hide_hand(self) -> bool:
        return self.device.you is None and self.device.phase is Phase.YOUR_TURN

    def _attempt(self, *moves: Move, end_if_winning: bool = False) -> None:
        def go_ahead() -> None:
            self.device.attempt(*moves, end_if_winning=end_if_winning)

        if slip := self.device.slip(moves[0]):
            self._app.ask(about_slip(slip), go_ahead)
        else:
            go_ahead()
