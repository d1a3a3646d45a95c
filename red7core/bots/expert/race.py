"""The chance of winning the game from a score line, between equal players.

Each player's share goes with exp(form), where form is a learned curve over the points that they still need.
There is a curve for each table size, with and without the draw, and for how soon banking will end the game.
"""

from collections.abc import Sequence
from math import sqrt

from ...rules import CARDS_DEALT, USUAL_TARGETS, Rules
from .logarithms import exponentials
from .model import Model, shipped_model

_NEED_STEP = 5
_HORIZONS = 7


def game_chances(
    rules: Rules, scores: Sequence[int], banked: int = 0, model: Model | None = None
) -> tuple[float, ...]:
    """Each seat's chance of winning the game before a deal, once `banked` cards have left the game."""
    players, best = len(scores), max(scores)
    if not rules.scoring:
        return (1 / players,) * players
    target = rules.target_for(players)
    spare = 49 - banked - CARDS_DEALT * players
    if best >= target or spare < 0:
        shares = [int(score == best) for score in scores]
    else:
        horizon = min(spare // 3, _HORIZONS - 1) if rules.deck == "bank" else _HORIZONS - 1
        curve = (model or shipped_model()).race[((players - 2) * 2 + rules.draw) * _HORIZONS + horizon]
        shares = exponentials([_form(curve, target - score, USUAL_TARGETS[players]) for score in scores])
    return tuple(share / sum(shares) for share in shares)


def _form(curve: list[int], need: int, longest: int) -> int:
    """`longest` is the greatest need that the curve was learned for."""
    if need > longest:
        # Luck evens out over a longer race, so the curve goes on as a square root with the same slope.
        last = _form(curve, longest, longest)
        slope = (last - _form(curve, longest - 10, longest)) / 10
        return last + int(2 * slope * (sqrt(need * longest) - longest))
    knot, beyond = divmod(need, _NEED_STEP)
    return curve[knot] + (curve[knot + 1] - curve[knot]) * beyond // _NEED_STEP
