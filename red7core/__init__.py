"""Red7, the card game in which you must be winning at the end of your turn.

hand      a player's hidden cards
palette   a player's face-up cards
canvas    the pile in the middle; the colour of its last card is the rule
rule      one of seven ways to pick the qualifying cards of a palette
winning   having the most qualifying cards, or on a tie the highest of them
out       not winning at the end of one's own turn; the last player in wins the round

The names below, as docs/library.md describes them, are the library. The rest may change.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .bots import bot
from .errors import Red7Error
from .game import Game
from .opponents import OPPONENTS
from .record import dumps, loads
from .rules import Rules
from .winning import leader, qualifying

if TYPE_CHECKING:
    from .bots.analysis import Option
    from .view import View

__all__ = [
    "OPPONENTS",
    "Game",
    "Red7Error",
    "Rules",
    "analyse",
    "bot",
    "dumps",
    "leader",
    "loads",
    "qualifying",
]


def analyse(view: View, seed: int | None = None) -> list[Option]:
    """The turns open to the seat to move, best first, with their chances of winning."""
    from .bots import analysis  # The search is large, and the page starts without it.

    return analysis.analyse(view, seed)
