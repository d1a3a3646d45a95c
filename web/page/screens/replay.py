"""Stepping through a finished game."""

from __future__ import annotations

from red7core import Game
from red7core.display.journal import Journal
from red7core.display.prompt import Prompt
from red7core.display.replay import Replay

from ..actions import action
from ..app import App
from ..dom import by_id, set_attributes, write
from ..notices import announce
from ..panels import extend_log
from .table import TableScreen


class ReplayScreen(TableScreen):
    """A game from the list, a turn at a time."""

    title = "Replay"
    parts = ("replay-controls", "log")

    def __init__(self, app: App, started: str) -> None:
        super().__init__(app)
        self._replay = Replay(app.archive.load(started))
        self._journal = Journal()
        self._all_hands = False

    @property
    def game(self) -> Game:
        return self._replay.game

    def draw(self) -> None:
        replay, frame = self._replay, self._replay.frame
        self.app.set_phase("replay")
        self.show_scene(replay.scene(self.viewpoint, all_hands=self._all_hands), Prompt("", self._caption()))
        afresh, entries = self._journal.catch_up(frame.view(replay.near), replay.roster, self.game.notes)
        extend_log(entries, afresh=afresh)
        write("place", f"Replay · round {frame.round}")
        slider, last = by_id("replay-slider"), len(replay.frames) - 1
        set_attributes(
            slider, max=str(last), aria_valuetext=f"Step {replay.index} of {last}, round {frame.round}"
        )
        slider.value = str(replay.index)
        set_attributes(by_id("all-hands"), aria_pressed=self._all_hands)
        set_attributes(by_id("play-on"), aria_disabled=not replay.can_play_on)

    def keys(self) -> dict[str, tuple[str, str]]:
        steps = {"ArrowLeft": ("step", "-1"), "ArrowRight": ("step", "1")}
        return super().keys() | steps | {"PageUp": ("round", "-1"), "PageDown": ("round", "1")}

    @action("step")
    def on_step(self, direction: str) -> None:
        self.on_replay_slider(str(self._replay.index + int(direction)))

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
        self.draw()

    @action("play-on")
    def on_play_on(self, _argument: str) -> None:
        self.app.play(self._replay.play_on())

    def _caption(self) -> str:
        return " ".join(str(entry.text) for entry in self._replay.caption())

    def _moved(self) -> None:
        self.draw()
        announce(self._caption())
