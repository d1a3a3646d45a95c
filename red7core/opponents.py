"""Who can sit in a seat other than a person: the seven opponents, the four levels, and a user's own bot.

This module holds only names and figures, so it is cheap to import. How each plays is in `red7core.bots`.
"""

from .cards import COLOURS, Colour
from .errors import Red7Error, quote
from .message import _

OPPONENTS = ("moth", "owl", "otter", "frog", "bee", "fox", "cardinal")
"""Weakest first."""

COLOUR_OF: dict[str, Colour] = dict(zip(OPPONENTS, reversed(COLOURS), strict=True))
"""From the moth's violet to the cardinal's red."""

RATING_OF = dict(zip(OPPONENTS, (800, 928, 1089, 1213, 1334, 1463, 1590), strict=True))
"""On the Elo scale, from two-player standard games. `python -m bench.bots.ladder` measures them."""

LEVELS = {"easy": "moth", "medium": "frog", "hard": "bee", "expert": "cardinal"}
"""A level is another name for an opponent."""

OWN_BOT = "own"
"""Marks the seat of a user's bot. Its code is in no record, so no bot can be made from this name."""

SERVED_BOT = "served-bot.json"
"""Where `red7 serve --bot` offers the bot's files."""


def check_level(level: object) -> str:
    """Refuse anything but the name of an opponent or a level."""
    if not isinstance(level, str) or (level not in OPPONENTS and level not in LEVELS):
        names = ", ".join((*OPPONENTS, *LEVELS))
        raise Red7Error(_("{text} is not a bot level: use one of {names}.", text=quote(level), names=names))
    return level


def opponent_of(level: str | None) -> str | None:
    """The opponent that a seat's level stands for; None for a person or a user's bot."""
    return level if level in OPPONENTS else LEVELS.get(level or "")
