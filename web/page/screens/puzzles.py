"""The puzzle of the day and more on demand, and a puzzle."""

from __future__ import annotations

from datetime import date
from itertools import count

from red7core.coach.puzzles import GRADES, Puzzle, daily, puzzle, streak
from red7core.display.hints import solution_steps
from red7core.language.english import plural
from red7core.play.situation import Phase
from red7core.storage.links import read_puzzle
from red7core.storage.settings import Progress, add_progress, load_progress

from ..actions import action
from ..app import App, Screen
from ..browser import local_day
from ..dom import button, by_id, make, row, set_attributes, show
from ..transfer import Transfer
from .practice import PracticeScreen


def _name(problem: Puzzle) -> str:
    return f"{problem.grade}-{problem.number}"


def _next_unsolved(grade: str, progress: Progress) -> str:
    return next(name for number in count(1) if (name := f"{grade}-{number}") not in progress.puzzles)


class PuzzlesScreen(Screen):
    """Today's puzzle with the streak, and the next one of each grade."""

    section = "puzzles"
    title = "Puzzles"

    def draw(self) -> None:
        progress, today = load_progress(self.app.store), date(*local_day())
        problem, solved = daily(today), today in progress.days
        days = streak(progress.days, today)
        state = f"{'Solved' if solved else problem.grade.title()} · streak: {plural(days, 'day')}"
        play = button(
            "Again" if solved else "Solve", "go", f"puzzle:{_name(problem)}", "primary" * (not solved)
        )
        rows = [row("Puzzle of the day", state, button("Share", "share", _name(problem)), play)]
        for grade in GRADES:
            solved_here = sum(name.startswith(f"{grade}-") for name in progress.puzzles)
            following = button("Next puzzle", "go", f"puzzle:{_next_unsolved(grade, progress)}")
            set_attributes(following, aria_label=f"Next puzzle: {grade}")
            rows.append(row(grade.title(), f"{solved_here} solved", following))
        for each, colour in zip(rows, ("blue", "green", "orange", "red"), strict=True):
            each.prepend(make("i", f"symbol {colour}"))
        by_id("puzzle-rows").replaceChildren(*rows)

    @action("share")
    def on_share(self, name: str) -> None:
        Transfer(self.app).share(f"?puzzle={name}")


class PuzzleScreen(PracticeScreen):
    """One puzzle, with both hands open."""

    def __init__(self, app: App, name: str) -> None:
        self._puzzle = puzzle(*read_puzzle(name))
        super().__init__(app, self._puzzle)
        self._day = date(*local_day())
        self._is_daily = _name(daily(self._day)) == _name(self._puzzle)
        self.place = "Puzzle of the day" if self._is_daily else "Puzzle"

    def draw(self) -> None:
        show("hint", True)
        set_attributes(by_id("hint"), aria_disabled=self.device.phase is not Phase.YOUR_TURN)
        super().draw()

    def keys(self) -> dict[str, tuple[str, str]]:
        return super().keys() | {"h": ("hint", "")}

    @action("hint")
    def on_hint(self, _argument: str) -> None:
        if self.device.phase is Phase.YOUR_TURN:
            if not self.device.advise_further():
                self.device.advise(solution_steps(self._puzzle.solution(self.practice.referee.game)))
            self.changed()

    def offers(self) -> set[str]:
        return super().offers() | {"puzzle"}

    def solved(self) -> None:
        days = frozenset([self._day] if self._is_daily else [])
        add_progress(self.app.store, Progress(days=days, puzzles=frozenset([_name(self._puzzle)])))

    def onward(self) -> None:
        following = f"puzzle:{_next_unsolved(self._puzzle.grade, load_progress(self.app.store))}"
        self.app.go("puzzles" if self._is_daily else following, replace=True)

    @action("copy-puzzle")
    def on_copy_puzzle(self, _argument: str) -> None:
        Transfer(self.app).share(f"?puzzle={_name(self._puzzle)}")
