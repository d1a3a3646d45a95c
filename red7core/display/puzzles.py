"""What the screens say about puzzles: which one an address means, and what solving it earns."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from ..cards import COLOURS, Colour
from ..coach.calendar import days_around, puzzle_of, streak
from ..coach.puzzles import Puzzle, daily, puzzle
from ..language.words import sentences
from ..message import Message, Text, _, ngettext
from ..storage.links import read_puzzle
from ..storage.settings import Progress


@dataclass(frozen=True, slots=True)
class OpenPuzzle:
    """A puzzle that has been opened."""

    puzzle: Puzzle
    day: date | None
    """The day whose puzzle it is, if it was opened by its date or within a day of it."""

    @classmethod
    def at(cls, address: str, today: date) -> OpenPuzzle:
        """Open `today`, a date such as `2027-03-04`, or a name such as `easy-12`."""
        if address == "today":
            return cls(daily(today), today)
        try:
            day = date.fromisoformat(address)
        except ValueError:
            named = read_puzzle(address)
            days = (day for day in days_around(today) if puzzle_of(day) == named)
            return cls(puzzle(*named), next(days, None))
        return cls(daily(day), day)

    @property
    def address(self) -> str:
        """What opens it as the same day's puzzle on any later day."""
        return self.day.isoformat() if self.day else self.puzzle.name

    @property
    def link(self) -> str:
        """The end of a link to the puzzle."""
        return f"?puzzle={self.puzzle.name}"

    def counts_for_streak(self, today: date) -> bool:
        """A day's puzzle counts for that day, even if midnight passes or a friend is a day ahead."""
        return self.day in days_around(today)

    def place(self, today: date) -> Text:
        """Which day's puzzle it is by now, if it counts as any."""
        if not self.day or not self.counts_for_streak(today):
            return ""
        if self.day == today:
            return _("Puzzle of the day")
        return _("Yesterday's puzzle") if self.day < today else _("Tomorrow's puzzle")

    def progress(self, today: date) -> Progress:
        """What solving it adds."""
        days = [self.day] if self.day and self.counts_for_streak(today) else []
        return Progress(days=frozenset(days), puzzles=frozenset([self.puzzle.name]))

    def tally(self, progress: Progress, today: date) -> tuple[int, Message]:
        """The figure to celebrate once it is solved, and its sentence."""
        if self.counts_for_streak(today):
            days = streak(progress.days, today)
            return days, streak_sentence(days)
        solved = len(progress.puzzles)
        return solved, ngettext("That makes {count} puzzle.", "That makes {count} puzzles.", solved)

    def boast(self, progress: Progress, today: date, *, first_try: bool) -> Text:
        """What goes with a shared link."""
        if first_try:
            result = _("Red7 · {puzzle}: solved at the first try.", puzzle=self.puzzle.title)
        else:
            result = _("Red7 · {puzzle}: solved.", puzzle=self.puzzle.title)
        days = streak(progress.days, today)
        return sentences(result, streak_sentence(days) if self.counts_for_streak(today) else "")


def streak_sentence(days: int) -> Message:
    """How long the streak is."""
    if not days:
        return _("Solve it to start a streak.")
    return ngettext("Streak: {count} day.", "Streak: {count} days.", days)


def last_week(solved: Collection[date], today: date) -> list[tuple[Colour, bool]]:
    """The seven days up to today: each weekday's colour, and whether its puzzle was solved."""
    days = (today - timedelta(ago) for ago in range(6, -1, -1))
    return [(COLOURS[day.weekday()], day in solved) for day in days]
