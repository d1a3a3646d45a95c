"""The chart of the player's rating, in hundredths of its width and height, measured from the top left."""

from typing import NamedTuple

from ..opponents import RATING_OF

_MOST_GAMES = 200
_ROOM = 30
"""Rating points left free above and below."""


class RatingChart(NamedTuple):
    """The rating's line, against the opponents' fixed ratings."""

    line: list[tuple[float, float]]
    levels: dict[str, float]
    """The height of each opponent in view."""


def rating_chart(ratings: list[int]) -> RatingChart:
    """The latest ratings, with the nearest opponent above and below them in view."""
    shown = ratings[-_MOST_GAMES:] if ratings[1:] else ratings * 2
    low = max((level for level in RATING_OF.values() if level <= min(shown)), default=min(shown)) - _ROOM
    high = min((level for level in RATING_OF.values() if level > max(shown)), default=max(shown)) + _ROOM

    def height(rating: int) -> float:
        return round(100 * (high - rating) / (high - low), 1)

    line = [(round(100 * at / (len(shown) - 1), 1), height(rating)) for at, rating in enumerate(shown)]
    return RatingChart(line, {name: height(level) for name, level in RATING_OF.items() if low < level < high})
