"""The days on which there is a deal and a puzzle, and how the player has done on each."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from ..coach.calendar import streak
from ..language.progress import signed
from ..language.words import series
from ..message import Text, _, pgettext
from ..progress.daily import FIRST_DAY, played_on_its_day
from ..progress.results import Result

_WEEK = 7


class Day(NamedTuple):
    """One square of the calendar."""

    day: date
    result: Result | None
    solved: bool
    under_way: bool
    playable: bool

    def label(self, written: str) -> Text:
        """All of it in words, given the date as the language writes it."""
        facts: list[Text] = [written]
        if self.result:
            facts = [_("{name}: {score}", name=written, score=signed(self.result.margin))]
        elif self.under_way:
            facts.append(pgettext("a day in the calendar", "game under way"))
        if self.solved:
            facts.append(pgettext("a day in the calendar", "puzzle solved"))
        return series(facts)


class Streak(NamedTuple):
    """Days in a row."""

    now: int
    longest: int


class Calendar(NamedTuple):
    """What the player has done, by day."""

    today: date
    results: Mapping[date, Result]
    under_way: Collection[date]
    solved: Collection[date]
    """The days whose puzzle has been solved, on any day."""
    solved_on_the_day: Collection[date]

    @property
    def last_day(self) -> date:
        """Today, or a later day whose deal came from a friend further east."""
        return max([self.today, *self.results, *self.under_way])

    @property
    def deal_streak(self) -> Streak:
        """Deals that were played on their own day."""
        days = [day for day, result in self.results.items() if played_on_its_day(day, result)]
        return Streak(streak(days, self.today), _longest_run(days))

    @property
    def puzzle_streak(self) -> Streak:
        """Puzzles that were solved on their own day."""
        return Streak(streak(self.solved_on_the_day, self.today), _longest_run(self.solved_on_the_day))

    @property
    def best(self) -> Day | None:
        """The day of the highest score that was made without help."""
        scores = [(result.margin, day) for day, result in self.results.items() if not result.assisted]
        return self.at(max(scores)[1]) if scores else None

    def at(self, day: date) -> Day:
        """One day. A later one than today can be opened only if it has been played."""
        result, under_way = self.results.get(day), day in self.under_way
        playable = FIRST_DAY <= day <= self.today or bool(result) or under_way
        return Day(day, result, day in self.solved, under_way, playable)

    def week_around(self, day: date) -> list[Day]:
        """The last seven days; or for an earlier day, the seven with it in the middle."""
        last = max(self.last_day, day)
        if (last - day).days >= _WEEK:
            last = day + timedelta(_WEEK // 2)
        return [self.at(last - timedelta(back)) for back in reversed(range(_WEEK))]

    def month(self, first: date) -> list[list[Day | None]]:
        """A month's weeks from Monday to Sunday, as the opponents go from Moth to Cardinal."""
        monday = first - timedelta(first.weekday())
        weeks = [[monday + timedelta(_WEEK * week + day) for day in range(_WEEK)] for week in range(6)]
        cells = [[self.at(day) if day.month == first.month else None for day in week] for week in weeks]
        return [week for week in cells if any(week)]


def _longest_run(days: Iterable[date]) -> int:
    run_to: dict[date, int] = {}
    for day in sorted(days):
        run_to[day] = run_to.get(day - timedelta(1), 0) + 1
    return max(run_to.values(), default=0)
