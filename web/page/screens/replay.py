"""Stepping through a finished game."""

from __future__ import annotations

from red7core import Game
from red7core.display.journal import Journal
from red7core.display.prompt import Prompt
from red7core.display.replay import Replay
from red7core.message import _, pgettext

from ..actions import action
from ..app import App
from ..bar import write_place
from ..dom import by_id, set_attributes, show
from ..notices import announce
from ..panels import extend_log
from .table import TableScreen


class ReplayScreen(TableScreen):
    """A saved game, a turn at a time. Its route is `replay:GAME`, `replay:GAME/STEP` or `…/STEP/all`."""

    title = pgettext("a heading", "Replay")
    parts = ("replay-controls", "log")

    def __init__(self, app: App, address: str) -> None:
        super().__init__(app)
        self._identity, step, hands, *_rest = *address.split("/"), "", ""
        saved = self._saved = app.archive.find(self._identity)
        self._replay = Replay(saved.replayed(), near=(*saved.seats, *saved.people, 0)[0], you=saved.you)
        self._replay.go_to(int(step or 0))
        self._journal = Journal()
        self._all_hands = hands == "all"

    @property
    def game(self) -> Game:
        return self._saved.replayed()

    def enter(self) -> None:
        set_attributes(by_id("keep-replayed"), data_arg=self._identity)
        show("keep-replayed", self._saved.watched)
        set_attributes(by_id("replay-slider"), max=str(self._replay.last))
        super().enter()

    def draw(self) -> None:
        replay, frame = self._replay, self._replay.frame
        self.app.set_phase("replay")
        self.show_scene(replay.scene(self.viewpoint, all_hands=self._all_hands), Prompt("", replay.caption()))
        afresh, entries = self._journal.catch_up(frame.view(replay.near), replay.roster, replay.game.notes)
        extend_log(entries, afresh=afresh)
        write_place(_("Replay · round {number}", number=frame.round))
        step = _(
            "Step {step} of {last}, round {round}", step=replay.index, last=replay.last, round=frame.round
        )
        set_attributes(by_id("replay-slider"), aria_valuetext=step)
        by_id("replay-slider").value = str(replay.index)
        set_attributes(by_id("all-hands"), aria_pressed=self._all_hands)
        set_attributes(by_id("play-on"), aria_disabled=not replay.can_play_on)

    def keys(self) -> dict[str, tuple[str, str]]:
        steps = {"ArrowLeft": ("step", "-1"), "ArrowRight": ("step", "1")}
        return super().keys() | steps | {"PageUp": ("round", "-1"), "PageDown": ("round", "1")}

    @action("step")
    def on_step(self, direction: str) -> None:
        self._replay.go_to(self._replay.index + int(direction))
        self._moved()

    @action("round")
    def on_round(self, direction: str) -> None:
        self._replay.jump_round(int(direction))
        self._moved()

    @action("replay-slider")
    def on_replay_slider(self, index: str) -> None:
        self._replay.go_to(int(index))
        self._moved()

    @action("all-hands")
    def on_all_hands(self, _argument: str) -> None:
        self._all_hands = not self._all_hands
        self._moved()

    @action("play-on")
    def on_play_on(self, _argument: str) -> None:
        self.app.play(self._replay.play_on())

    def _moved(self) -> None:
        self.stop_pointing()
        self.app.remember(f"{self._identity}/{self._replay.index}{'/all' * self._all_hands}")
        self.draw()
        announce(self._replay.caption())
