"""The table with an exercise on it."""

from __future__ import annotations

from time import perf_counter

from red7core.coach.exercise import Exercise
from red7core.display.prompt import Control
from red7core.language.words import sentences
from red7core.message import Text, _
from red7core.play.practice import Practice
from red7core.play.situation import Phase

from ..app import App
from ..bar import write_place
from ..dom import write
from ..notices import announce
from ..tasks import Task, last_of, next_frame
from .match import MatchScreen


class PracticeScreen(MatchScreen):
    """What lessons, puzzles and second tries share."""

    parts = ("brief", "controls", "log", "move-form")
    place: Text = ""
    """Where the exercise stands among its kind."""

    def __init__(self, app: App, exercise: Exercise) -> None:
        super().__init__(app)
        self.device = self.practice = Practice(exercise)
        self.title = exercise.title
        self._replying = Task(app.guard)
        self._brief: Text = ""
        self._noted = False

    def solved(self) -> None:
        """Remember that the exercise is done."""

    def onward(self) -> None:
        """Go on to whatever comes next."""

    def draw(self) -> None:
        if self._brief != self.practice.brief:
            self._brief = self.practice.brief
            write("brief-title", self.title)
            write("brief-text", self._brief)
            write_place(self.place)
            announce(sentences(_("{title}.", title=self.title), self._brief))
        if self.practice.solved and not self._noted:
            self._noted = True
            self.solved()
        super().draw()

    def resume(self) -> None:
        super().resume()
        if self.practice.phase is Phase.WAITING and not self._replying.running:
            self._replying.start(self._reply)

    def leave(self) -> None:
        super().leave()
        self._replying.cancel()

    def press(self, control: Control) -> None:
        if control is Control.ONWARD:
            self.onward()
        elif control is Control.AGAIN:
            self.practice.try_again()
            self.changed()
        else:
            super().press(control)

    async def _reply(self) -> None:
        while self.practice.phase is Phase.WAITING:
            asked = perf_counter()
            await next_frame()
            if moves := await last_of(self.practice.replying()):
                await self.pacing.wait(asked)
            self.practice.play_reply(moves)
            self.changed()
