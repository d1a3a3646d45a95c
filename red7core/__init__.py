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
from .bots.base import BotError
from .cards import Card
from .errors import IllegalMoveError, Red7Error
from .events import (
    Drew,
    Ending,
    Event,
    GameEnded,
    Moved,
    Obstacle,
    RoundBegan,
    RoundWon,
    Shuffled,
    Skipped,
    TurnEnded,
)
from .game import Game
from .moves import Move
from .opponents import OPPONENTS
from .record import dumps, loads
from .rules import Rules
from .turn import Turn
from .view import View
from .winning import leader, qualifying

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from os import PathLike

    from .bots.analysis import Option
    from .tournament.report import ArenaResults

__version__ = "2.0.0"

__all__ = [
    "OPPONENTS",
    "BotError",
    "Card",
    "Drew",
    "Ending",
    "Event",
    "Game",
    "GameEnded",
    "IllegalMoveError",
    "Move",
    "Moved",
    "Obstacle",
    "Red7Error",
    "RoundBegan",
    "RoundWon",
    "Rules",
    "Shuffled",
    "Skipped",
    "Turn",
    "TurnEnded",
    "View",
    "analyse",
    "arena",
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


def arena(
    bots: Iterable[object] | Mapping[str, object],
    *,
    players: int | None = None,
    rules: Rules | str = "standard",
    games: int = 100,
    seed: int = 0,
    jobs: int | None = None,
    records: str | PathLike[str] | None = None,
    progress: bool = False,
) -> ArenaResults:
    """Play bots against bots, and return what `red7 arena --json` prints. See docs/arena.md.

    A bot is a name, a function of a view, an object with `choose(view)`, or a class of such objects. The
    games are played in this process, or with `jobs`, in that many others. Raises BotError if a bot fails.
    """
    from . import tournament

    return tournament.play(
        bots,
        players=players,
        rules=rules,
        games=games,
        seed=seed,
        jobs=jobs,
        records=records,
        progress=progress,
    )
