"""What one finished game earned, or why it earned nothing."""

from enum import Enum, auto
from typing import NamedTuple

from ..game import Game
from .ladder import Star, hollow_stars, stars
from .rating import ratings
from .results import Result, opponents_in, result_of
from .rewards import REWARDS, Reward


class Unrated(Enum):
    """Why a game against the opponents leaves the rating and the stars as they were."""

    ASSISTED = auto()
    KNOWN_DEAL = auto()
    SINGLE_ROUND = auto()
    OTHER_TARGET = auto()
    HANDED_OVER = auto()


class Gains(NamedTuple):
    """The difference that a game made when it ended. Later games do not change it."""

    rating: int
    change: int = 0
    stars: frozenset[Star] = frozenset()
    achievements: tuple[str, ...] = ()
    unrated: Unrated | None = None
    hollow_stars: frozenset[Star] = frozenset()
    """Those of a win in practice."""
    rewards: tuple[Reward, ...] = ()


def gains_of(game: Game, results: list[Result], *, handed_over: bool = False) -> Gains | None:
    """A game's gains, or None if it is of a kind that has none."""
    if handed_over and opponents_in(game):
        return Gains(ratings(results)[-1], unrated=Unrated.HANDED_OVER)
    place = next((at for at, result in enumerate(results) if result.seed == game.setup.seed), None)
    if place is None or not (own := result_of(game, results[place].ended)):
        return None
    if own != results[place]:
        return Gains(ratings(results)[-1], unrated=Unrated.KNOWN_DEAL)
    before, after = results[:place], results[: place + 1]
    had = {name for result in before for name in result.achievements}
    rating = ratings(after)[-1]
    return Gains(
        rating,
        change=rating - ratings(before)[-1],
        stars=frozenset(stars(after) - stars(before)),
        achievements=tuple(name for name in own.achievements if name not in had),
        unrated=_why_unrated(own),
        hollow_stars=frozenset(hollow_stars(after) - hollow_stars(before)),
        rewards=tuple(each for each in REWARDS if len(stars(before)) < each.stars <= len(stars(after))),
    )


def _why_unrated(result: Result) -> Unrated | None:
    if result.rated:
        return None
    if result.assisted:
        return Unrated.ASSISTED
    return Unrated.OTHER_TARGET if result.rule_set.scoring else Unrated.SINGLE_ROUND
