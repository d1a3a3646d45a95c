"""The shapes of small stored things that only keep the page's place."""

from datetime import date
from typing import NamedTuple


class Current(NamedTuple):
    """The game that was saved last, by any tab."""

    identity: str = ""
    mirror: str = ""
    """The checksum of `red7.game` as Red7 left it. Any other text there was written by a program."""


class FriendsScore(NamedTuple):
    """The score in the last link to a daily deal that had one."""

    day: date | None = None
    score: int | None = None
