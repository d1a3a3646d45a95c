"""How many playouts a search may make, and how far it trusts them.

The numbers fit a turn in the page into a quarter of a second as a rule, and a second at worst.
"""

from typing import NamedTuple

from ...rules import Rules


class Budget(NamedTuple):
    """The limits of one search at the usual effort."""

    close: float
    """A turn is played out if it trails the network's best by at most this share of `Judge.swing`."""
    contenders: int
    """The most turns that are played out."""
    turns: int
    """The most turns that all playouts together may take."""
    share: float
    """How much of a turn's standing comes from playouts, not the network."""


# A playout's plain habits are near to good play at a full table, and less so in a duel.
_DUEL = Budget(close=0.3, contenders=6, turns=14_000, share=0.35)
_FULL_TABLE = Budget(close=0.3, contenders=6, turns=14_000, share=0.6)
# With the draw, and more so with the actions, there are more turns to value, and each is slower to play.
_DRAW = Budget(close=0.2, contenders=5, turns=3000, share=0.7)
_ACTIONS = Budget(close=0.1, contenders=3, turns=1600, share=0.6)


def budget_for(rules: Rules, still_in: int) -> Budget:
    """The budget for a kind of game, and the number of players still in the round."""
    if rules.actions:
        return _ACTIONS
    if rules.draw:
        return _DRAW
    return _DUEL if still_in == 2 else _FULL_TABLE
