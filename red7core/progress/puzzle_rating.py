"""The player's puzzle rating. It is worked out afresh from their first try at each puzzle."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from .rating import FIRST_RATING, LOWEST_RATING, stake


class FirstTry(NamedTuple):
    """How a player first fared with a puzzle."""

    order: int
    """How many puzzles they had tried before. A count, unlike a date, is safe from a wrong clock."""
    solved: bool
    """With no wrong turn and no hint."""
    puzzle_rating: int


@dataclass(frozen=True, slots=True)
class PuzzleTries:
    """Each first try, by the puzzle's name."""

    tries: dict[str, FirstTry] = field(default_factory=dict)

    @property
    def rating(self) -> int:
        """Elo's rating, with each puzzle as an opponent."""
        rating = float(FIRST_RATING)
        for played, (_, solved, puzzle_rating) in enumerate(sorted(self.tries.values())):
            expected = 1 / (1 + 10 ** ((puzzle_rating - rating) / 400))
            rating = max(LOWEST_RATING, rating + stake(played) * (solved - expected))
        return round(rating)

    def with_try(self, name: str, puzzle_rating: int, *, solved: bool) -> PuzzleTries:
        """These tries and a new one. A puzzle that has been tried before stays as it was."""
        return PuzzleTries({name: FirstTry(len(self.tries), solved, puzzle_rating)} | self.tries)

    def __or__(self, other: PuzzleTries) -> PuzzleTries:
        """Two devices' tries together. A puzzle counts once, by the earlier try."""
        in_both = self.tries.keys() & other.tries.keys()
        earlier = {name: min(self.tries[name], other.tries[name]) for name in in_both}
        return PuzzleTries(self.tries | other.tries | earlier)
