"""What one finished game earned, or why it earned nothing."""

from enum import Enum, auto
from typing import NamedTuple

from ..game import Game
from .ladder import Star, stars
from .rating import ratings
from .results import Result, result_of


class Unrated(Enum):
    """Why a game against the opponents leaves the rating and the stars as they were."""

    ASSISTED = auto()
    KNOWN_DEAL = auto()
    SINGLE_ROUND = auto()


class Gains(NamedTuple):
    """The difference that a game made when it ended. Later games do not change it."""

    rating: int
    change: int = 0
    stars: frozenset[Star] = frozenset()
    achievements: tuple[str, ...] = ()
    unrated: Unrated | None = None


def gains_of(game: Game, results: list[Result]) -> Gains | None:
    """A game's gains, or None if its deal has no result."""
    place = next((at for at, result in enumerate(results) if result.seed == game.setup.seed), None)
    if place is None or not (own := result_of(game, results[place].ended)):
        return None
    if own.assisted or own != results[place]:
        return Gains(ratings(results)[-1], unrated=Unrated.ASSISTED if own.assisted else Unrated.KNOWN_DEAL)
    before, after = results[:place], results[: place + 1]
    had = {name for result in before for name in result.achievements}
    rating = ratings(after)[-1]
    return Gains(
        rating,
        change=rating - ratings(before)[-1],
        stars=frozenset(stars(after) - stars(before)),
        achievements=tuple(name for name in own.achievements if name not in had),
        unrated=None if own.rated else Unrated.SINGLE_ROUND,
    )
