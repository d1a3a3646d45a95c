"""The player's rating, on the Elo scale of the opponents. It is worked out afresh from the results."""

from collections.abc import Iterable, Sequence

from ..opponents import OPPONENTS, RATING_OF
from .results import Result

FIRST_RATING = RATING_OF[OPPONENTS[0]]
LOWEST_RATING = 100
_FIRST_STAKE, _SETTLED_STAKE, _GAMES_TO_SETTLE = 160, 32, 16


def ratings(results: Iterable[Result]) -> list[int]:
    """The first rating, then the rating after each rated game."""
    history = [float(FIRST_RATING)]
    for played, result in enumerate(result for result in results if result.rated):
        share = 1 / result.winners if result.winners else 0
        surprise = share - chance_of_winning(history[-1], result.opponents)
        history.append(max(LOWEST_RATING, history[-1] + stake(played) * surprise))
    return [round(rating) for rating in history]


def chance_of_winning(rating: float, opponents: Sequence[str]) -> float:
    """Elo's expected score. At a larger table, each player's chance is in proportion to their strength."""
    return 1 / (1 + sum(10 ** ((RATING_OF[name] - rating) / 400) for name in opponents))


def stake(played: int) -> float:
    """The most that one game can move the rating. It starts high, so that the rating soon finds its level."""
    unsettled = max(0, 1 - played / _GAMES_TO_SETTLE)
    return _SETTLED_STAKE + (_FIRST_STAKE - _SETTLED_STAKE) * unsettled
