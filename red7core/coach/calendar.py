"""Which puzzle belongs to which day, and the streak. The home screen imports this without the solver."""

from collections.abc import Iterable
from datetime import date, timedelta

GRADES = ("easy", "medium", "hard", "hidden", "actions")
"""Three with open hands, one with a hidden hand, and one with the action cards."""
PER_GRADE = 400
"""How many puzzles each grade has. Higher numbers go round again."""

_GRADE_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def puzzle_of(day: date) -> tuple[str, int]:
    """The grade and number of a day's puzzle: easy on Monday and Tuesday, hard at the weekend."""
    return _GRADE_BY_WEEKDAY[day.weekday()], day.toordinal() % PER_GRADE + 1


def days_around(today: date) -> list[date]:
    """Yesterday, today and tomorrow. Each can be today for a friend, or for the player after a flight."""
    return [today + timedelta(days) for days in (-1, 0, 1)]


def streak(solved_days: Iterable[date], today: date) -> int:
    """The longest run of solved days that reaches one of the days around today."""
    solved = {day.toordinal() for day in solved_days}
    return max(_run_through(day.toordinal(), solved) for day in days_around(today))


def _run_through(day: int, solved: set[int]) -> int:
    if day not in solved:
        return 0
    first = last = day
    while first - 1 in solved:
        first -= 1
    while last + 1 in solved:
        last += 1
    return last - first + 1
