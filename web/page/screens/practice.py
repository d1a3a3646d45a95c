"""The table with an exercise on it."""

from __future__ import annotations

import math

from red7core.coach.exercise import Exercise
from red7core.display.prompt import Control
from red7core.display.scene import Scene, match_scene
from red7core.play.practice import Practice

from ..app import App
from ..dom import write
from ..notices import announce
from .match import MatchScreen


class PracticeScreen(MatchScreen):
    """What lessons, puzzles and second tries share."""

    parts = ("brief", "controls", "log", "move-form")
    patience = math.inf
    place = ""
    """Where the exercise stands among its kind."""

    def __init__(self, app: App, exercise: Exercise) -> None:
        self.practice = Practice(exercise)
        super().__init__(app, self.practice)
        self.title = exercise.title
        self._brief = ""
        self._noted = False

    def solved(self) -> None:
        """Remember that the exercise is done."""

    def onward(self) -> None:
        """Go on to whatever comes next."""

    def scene(self) -> Scene:
        marks, open_hands = self.app.preferences.settings.marks, self.practice.exercise.open_hands
        return match_scene(self.match, self.viewpoint, with_marks=marks, open_hands=open_hands)

    def draw(self) -> None:
        if self._brief != self.practice.brief:
            self._brief = self.practice.brief
            write("brief-title", self.title)
            write("brief-text", self._brief)
            write("place", self.place)
            announce(f"{self.title}. {self._brief}")
        if self.practice.solved and not self._noted:
            self._noted = True
            self.solved()
        super().draw()

    def press(self, control: Control) -> None:
        if control is Control.ONWARD:
            self.onward()
        elif control is Control.AGAIN:
            self.practice.try_again()
            self.changed()
        else:
            super().press(control)
