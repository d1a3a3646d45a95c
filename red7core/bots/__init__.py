"""Computer players. A bot is given a view, and nothing else.

simple      the four weaker opponents, which look no further than the turn in hand
learned     the three stronger ones, which play by a trained network
principles  seven principles for people, and the bot that follows them
counting    the hands that the last opponent may hold, where they are few
benchmarks  fixed opponents to measure against
"""

from collections.abc import Iterator
from functools import partial

from ..errors import Red7Error, quote
from ..opponents import LEVELS, OPPONENTS, check_level
from ..view import View
from .base import Bot, Chance, Moves

__all__ = ["BUILT_IN", "Bot", "bot"]

_BENCHMARKS = ("random", "cheapest", "monte-carlo", "principled")
BUILT_IN = (*OPPONENTS, *LEVELS, *_BENCHMARKS)


def bot(level: str, seed: int | None = None, *, plays_on: bool = False) -> Bot:
    """A built-in bot, by name. Its move depends only on its seed and the view, on any machine.

    Only `cardinal` and `principled` ever give up a round that they could stay in, and not with `plays_on`.
    """
    name = level if level in _BENCHMARKS else LEVELS.get(check_level(level), level)
    if not isinstance(plays_on, bool):
        raise Red7Error(f"plays_on is True or False, not {quote(plays_on)}.")
    return Bot(level, partial(_think, name, plays_on), seed)


def _think(name: str, plays_on: bool, view: View, chance: Chance) -> Iterator[Moves]:
    """Import a bot's code at its first turn, so that the page starts without it."""
    if name == "principled":
        from .principles import Principle, principled

        return principled(view, chance, set(Principle) - {Principle.FOLD} if plays_on else set(Principle))
    if name in _BENCHMARKS:
        from .benchmarks import BENCHMARKS

        return BENCHMARKS[name](view, chance)
    if name in ("bee", "fox", "cardinal"):
        return _think_learned(name, plays_on, view, chance)
    from .simple import SHORT_SIGHTED

    return SHORT_SIGHTED[name](view, chance)


def _think_learned(name: str, plays_on: bool, view: View, chance: Chance) -> Iterator[Moves]:
    from .expert import importing
    from .simple import last_resort

    meanwhile = last_resort(view)
    yield from (meanwhile for _part in importing())
    from . import learned

    if name == "cardinal":
        yield from learned.expert(view, chance, plays_on=plays_on)
    else:
        yield from (learned.bee if name == "bee" else learned.fox)(view, chance)
