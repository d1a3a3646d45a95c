"""Stepping through a saved game."""

from __future__ import annotations

from collections.abc import Mapping

from ...display.prompt import Prompt
from ...display.replay import Replay
from ...display.scene import Viewpoint
from ...game import Game
from ...message import Text, _, pgettext
from .. import routes
from ..actions import Action, doing
from ..app import App
from ..table.controller import Controller, Display, Story
from ..table.screen import TableScreen
from .keeping import Keeping

_GUESSED = _("A player left without showing their cards, so the cards that nobody saw are a guess.")


def open_replay(app: App, route: routes.Replay) -> TableScreen:
    """The table of a game in History, or of one that is only being watched."""
    return TableScreen(ReplayController(app, route))


class ReplayController(Controller):
    """Its route holds the step on show, and whether all hands are."""

    title = pgettext("a heading", "Replay")
    parts = ("replay-controls",)

    def __init__(self, app: App, route: routes.Replay) -> None:
        super().__init__(app, route)
        saved = self._saved = app.archive.find(route.identity)
        self.replay = Replay(saved.replayed(), near=(*saved.seats, *saved.people, 0)[0], you=saved.you)
        self.replay.go_to(route.step)
        self.all_hands = route.all_hands
        self.keeping = Keeping(app, saved)
        self.helpers = (self.keeping,)
        self.reviewable = bool(saved.winners and saved.people)

    @property
    def game(self) -> Game:
        return self.replay.game

    @property
    def position(self) -> Text:
        """What a screen reader says of the slider."""
        replay = self.replay
        return _(
            "Step {step} of {last}, round {round}",
            step=replay.index,
            last=replay.last,
            round=replay.frame.round,
        )

    def enter(self) -> None:
        if self.game.setup.guessed:
            self.app.notices.warn(_GUESSED)

    def update(self) -> None:
        self.route = routes.Replay(self._saved.identity, self.replay.index, self.all_hands)

    def display(self, viewpoint: Viewpoint) -> Display:
        replay = self.replay
        return Display(
            "replay",
            replay.scene(viewpoint, all_hands=self.all_hands),
            Prompt("", replay.caption()),
            Story(replay.frame.view(replay.near), replay.roster, replay.game.notes),
            place=_("Replay · round {number}", number=replay.frame.round),
        )

    def keys(self) -> Mapping[str, Action]:
        steps = {"ArrowLeft": doing(self.on_step, -1), "ArrowRight": doing(self.on_step, 1)}
        return steps | {"PageUp": doing(self.on_round, -1), "PageDown": doing(self.on_round, 1)}

    def on_step(self, direction: int) -> None:
        self.on_slide(self.replay.index + direction)

    def on_round(self, direction: int) -> None:
        self.replay.jump_round(direction)
        self.app.notices.announce(self.replay.caption())

    def on_slide(self, step: int) -> None:
        self.replay.go_to(step)
        self.app.notices.announce(self.replay.caption())

    def on_all_hands(self) -> None:
        self.all_hands = not self.all_hands

    def on_play_on(self) -> None:
        if self.replay.can_play_on:
            self.app.play(self.replay.play_on(), handed_over=True)

    def on_review(self) -> None:
        if self.reviewable:
            self.app.go(routes.Review(self._saved.identity))
