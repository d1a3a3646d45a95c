"""Which puzzle belongs to which day, and the streak. The home screen imports this without the solver."""

from collections.abc import Iterable
from datetime import date

GRADES = ("easy", "medium", "hard")
PER_GRADE = 400
"""How many puzzles each grade has. Higher numbers go round again."""

_GRADE_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def puzzle_of(day: date) -> tuple[str, int]:
    """The grade and number of a day's puzzle: easy on Monday and Tuesday, hard at the weekend."""
    return _GRADE_BY_WEEKDAY[day.weekday()], day.toordinal() % PER_GRADE + 1


def streak(solved_days: Iterable[date], today: date) -> int:
    """How many days in a row were solved, up to today; or to yesterday, while today's is still open."""
    solved = {day.toordinal() for day in solved_days}
    last = today.toordinal() - (today.toordinal() not in solved)
    first = last
    while first in solved:
        first -= 1
    return last - first
