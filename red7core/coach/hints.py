"""The best turn from a player's view, with its chances and a reason."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..bots.analysis import Option, analysing
from ..bots.base import own_turn
from ..moves import Move
from ..view import View
from .phrases import advice
from .reasons import recommending
from .work import Work

__all__ = ["SEED", "Hint", "advice", "hinting", "ranking"]

SEED = 0
"""The one seed of hints and reviews, so that they agree. A game's own seed would tell of hidden cards."""


@dataclass(frozen=True, slots=True)
class Hint:
    """A turn to recommend."""

    moves: tuple[Move, ...]
    round_chance: float
    game_chance: float
    reason: str
    advice: str
    """The moves in words."""


def hinting(view: View, seed: int = SEED) -> Iterator[Hint | None]:
    """Find a hint for the seat to move, a little work at a time. The last value is the hint."""
    options = yield from ranking(view, seed)
    best, reason = options[0], (yield from recommending(view, options))
    words = advice(best.moves, mid_turn=bool(own_turn(view).moves))
    yield Hint(best.moves, best.round_chance, best.game_chance, reason, words)


def ranking(view: View, seed: int = SEED, also: Iterable[tuple[Move, ...]] = ()) -> Work[list[Option]]:
    """The whole analysis of a view, best first."""
    options: list[Option] = []
    for found in analysing(view, seed, also):
        options = found
        yield None
    return options
