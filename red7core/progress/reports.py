"""What the reviews of a player's games add up to: accuracy, the biggest leak, and the mistakes that are due.

A report is the little that is kept of one game's review. Every visit loads this module, so it does not
import the coach, and knows a theme only by its fixed word.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

RECENT_GAMES = 10
"""Leaks are summed over so many games, so that one which the player has mended drops out."""
CHARTED_GAMES = 50
_GAMES_A_POINT = 5
"""One game's accuracy is partly luck, so each point of the line is the mean of so many."""
_WAITS = (1, 7, 30)
"""The days until a mistake comes back for the first, second and third time."""
_LEAST_FOR_A_HABIT = 3
_RETURNING_A_GAME = 3
_DUE_A_DAY = 10


class Mistake(NamedTuple):
    """A graded turn."""

    move: int
    """How many of the game's moves precede it."""
    theme: str | None
    loss: int
    """In percentage points of the chance to win the game."""


class Report(NamedTuple):
    """One game's review. It is stored under the game's fingerprint, and outlives the game."""

    started: str
    day: date
    """The player's own date when the game began."""
    accuracy: float | None
    """From 0 to 1. None if the game had no real choice, or hints."""
    mistakes: tuple[Mistake, ...] = ()


class Tries(NamedTuple):
    """The days on which a mistake was played again, by how the first try went."""

    right: frozenset[date] = frozenset()
    wrong: frozenset[date] = frozenset()

    def with_those_of(self, other: Tries) -> Tries:
        """All the tries of two tabs or devices."""
        return Tries(self.right | other.right, self.wrong | other.wrong)

    @property
    def days(self) -> frozenset[date]:
        """Every day with a try."""
        return self.right | self.wrong


class OwnPosition(NamedTuple):
    """A mistake, as something to practise."""

    game: str
    """The fingerprint."""
    mistake: Mistake
    made: date
    tries: Tries

    def days_to_wait(self, today: date) -> int | None:
        """How soon it comes back. None once it was right after a day, after a week and after a month."""
        since, passed = self.made, 0
        for day in sorted(self.tries.days):
            if day in self.tries.wrong:
                since, passed = day, 0
            elif passed < len(_WAITS) and (day - since).days >= _WAITS[passed]:  # An early try proves little.
                since, passed = day, passed + 1
        return max(_WAITS[passed] - (today - since).days, 0) if passed < len(_WAITS) else None

    @property
    def learnt(self) -> bool:
        """Whether it will not come back."""
        return self.days_to_wait(self.made) is None


def checked_report(report: Report) -> Report:
    """Raise ValueError unless a stored report is one that a review can give."""
    if not (0 <= (report.accuracy or 0) <= 1 and all(0 < each.loss <= 100 for each in report.mistakes)):
        raise ValueError(report)
    return report


def tries_name(game: str, move: int) -> str:
    """The name under which the tries at a mistake are stored."""
    return f"{game}.{move}"


def accuracy_line(reports: Sequence[Report]) -> list[float]:
    """A point for each of the latest games, the oldest first: its accuracy and that of the few before it."""
    scores = [report.accuracy for report in _oldest_first(reports) if report.accuracy is not None]
    ends = range(1, len(scores) + 1)
    runs = (scores[max(end - _GAMES_A_POINT, 0) : end] for end in ends[-CHARTED_GAMES:])
    return [sum(run) / len(run) for run in runs]


def leaks(reports: Sequence[Report]) -> dict[str, float]:
    """The points of game chance that each theme cost in an average recent game, the biggest first."""
    recent = _oldest_first(reports)[-RECENT_GAMES:]
    lost: Counter[str] = Counter()
    for report in recent:
        for mistake in report.mistakes:
            if mistake.theme:
                lost[mistake.theme] += mistake.loss
    return {theme: points / len(recent) for theme, points in lost.most_common()}


def habit(reports: Sequence[Report]) -> str | None:
    """The biggest leak, once it has come up often enough to be more than a slip."""
    biggest = next(iter(leaks(reports)), None)
    themes = [each.theme for report in _oldest_first(reports)[-RECENT_GAMES:] for each in report.mistakes]
    return biggest if themes.count(biggest) >= _LEAST_FOR_A_HABIT else None


def own_positions(reports: Mapping[str, Report], tries: Mapping[str, Tries]) -> list[OwnPosition]:
    """Every mistake of some games: the newest game's first, and within a game the worst first."""
    newest_first = sorted(reports.items(), key=lambda entry: entry[1].started, reverse=True)
    return [
        OwnPosition(game, mistake, report.day, tries.get(tries_name(game, mistake.move), Tries()))
        for game, report in newest_first
        for mistake in sorted(report.mistakes, key=lambda mistake: -mistake.loss)
    ]


def returning(positions: Sequence[OwnPosition]) -> list[OwnPosition]:
    """Which of `own_positions` are still to come back: each game's worst, and any that were missed again."""
    seen: Counter[str] = Counter()
    found = []
    for position in positions:
        seen[position.game] += 1
        if not position.learnt and (seen[position.game] <= _RETURNING_A_GAME or position.tries.wrong):
            found.append(position)
    return found


def due_on(day: date, positions: Sequence[OwnPosition]) -> list[OwnPosition]:
    """The mistakes to play again on a day, those already begun first. An absence does not pile them up."""
    due = [position for position in returning(positions) if position.days_to_wait(day) == 0]
    done = sum(day in position.tries.days for position in positions)
    return sorted(due, key=lambda position: not position.tries.days)[: max(_DUE_A_DAY - done, 0)]


def to_drill(theme: str, positions: Sequence[OwnPosition]) -> list[OwnPosition]:
    """The player's unlearnt mistakes of a theme, those that have rested longest first."""
    fitting = [position for position in positions if position.mistake.theme == theme and not position.learnt]
    return sorted(fitting, key=lambda position: max(position.tries.days, default=date.min))


def _oldest_first(reports: Sequence[Report]) -> list[Report]:
    return sorted(reports, key=lambda report: report.started)
