"""The list of puzzles: one at the player's level, the puzzle of the day, and each grade."""

from __future__ import annotations

from typing import NamedTuple

from ...cards import Colour
from ...coach.calendar import streak
from ...display.puzzles import OpenPuzzle, last_week, streak_sentence
from ...message import Text, _, ngettext, pgettext
from ...storage.kinds import PROGRESS, PUZZLE_TRIES
from .. import routes
from ..app import App
from ..screen import Screen

_GRADE_LOOKS = {
    "easy": (pgettext("a grade of puzzle", "Easy"), Colour.GREEN),
    "medium": (pgettext("a grade of puzzle", "Medium"), Colour.ORANGE),
    "hard": (pgettext("a grade of puzzle", "Hard"), Colour.RED),
    "hidden": (pgettext("a grade of puzzle", "Hidden hand"), Colour.INDIGO),
    "actions": (pgettext("a grade of puzzle", "Actions"), Colour.VIOLET),
}


class GradeTile(NamedTuple):
    """A grade of puzzle, which leads to its puzzle nearest the player's level."""

    route: routes.Puzzle
    name: Text
    colour: Colour
    solved: Text


class PuzzlesScreen(Screen):
    """It follows the day, and what other tabs solve."""

    section = "puzzles"
    title = _("Puzzles")

    def __init__(self, app: App, route: routes.Puzzles) -> None:
        super().__init__(app, route)
        self.refresh()

    def refresh(self) -> None:
        browser, store = self.app.browser, self.app.store
        progress, tries, today = PROGRESS.load(store), PUZZLE_TRIES.load(store), browser.today()
        self.rating = browser.local_number(tries.rating)
        self.about_rating = (
            _("It moves with your first try at each puzzle.")
            if tries.tries
            else _("Solve a few, and it finds your level.")
        )
        self.daily = OpenPuzzle.at("today", today)
        self.daily_solved = today in progress.days
        self.daily_state = (
            _("Solved. A new one comes tomorrow.") if self.daily_solved else self.daily.puzzle.title
        )
        self.daily_label = _("Solve again") if self.daily_solved else pgettext("a puzzle", "Solve")
        self.streak = streak_sentence(streak(progress.days, today))
        self.week = last_week(progress.days, today)
        self.grades = [_tile(grade, progress.puzzles) for grade in _GRADE_LOOKS]

    def on_share_daily(self) -> None:
        self.app.sharing.share(self.daily.link)


def _tile(grade: str, solved: frozenset[str]) -> GradeTile:
    count = sum(name.startswith(f"{grade}-") for name in solved)
    solved_text = ngettext("{count} solved", "{count} solved", count)
    return GradeTile(routes.Puzzle(grade), *_GRADE_LOOKS[grade], solved_text)
