"""Computer players. A bot is given a view, and nothing else.

easy    a winning turn picked with little thought
medium  keeps its cards and its options, looking no further than this turn
hard    a network trained by self-play, which plays each round only to win it
expert  the same network playing for the game, with memory, inference and a look ahead
"""

from collections.abc import Iterator

from ..setup import check_level
from ..view import View
from .base import Bot, Chance, Moves, Policy

__all__ = ["Bot", "bot"]


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot of a level. Its move depends only on its seed and the view, on any machine."""
    check_level(level)

    def play(view: View, chance: Chance) -> Iterator[Moves]:
        return _policy(level)(view, chance)

    return Bot(level, play, seed)


def _policy(level: str) -> Policy:
    """Import a level's code at its first turn, so that the page starts without it."""
    if level in ("easy", "medium"):
        from . import simple

        return simple.easy if level == "easy" else simple.medium
    from . import learned

    return learned.hard if level == "hard" else learned.expert
