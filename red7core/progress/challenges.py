"""Which challenges the player has met, and which comes next. The challenges are in `red7core.challenges`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..opponents import OPPONENTS

NUMBERS = range(1, 8)
KEYS = tuple(f"{opponent}-{number}" for opponent in OPPONENTS for number in NUMBERS)
"""Easiest first."""


@dataclass(frozen=True, slots=True)
class MetChallenges:
    """The challenges whose goal the player has met."""

    keys: frozenset[str] = frozenset()

    def __or__(self, other: MetChallenges) -> MetChallenges:
        return MetChallenges(self.keys | other.keys)

    @property
    def count(self) -> int:
        """How many of the forty-nine."""
        return len(self.keys.intersection(KEYS))

    def next_after(self, key: str | None = None) -> str | None:
        """The first that is still to be met, looking on from a key and then from the start."""
        later = KEYS[KEYS.index(key) + 1 :] if key else ()
        return next((each for each in (*later, *KEYS) if each not in self.keys), None)


class ChallengeTry(NamedTuple):
    """The latest try at one challenge."""

    moves: str
    """Those of every seat, in notation."""
