"""Who plays in the arena, and under what name."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..bots import BUILT_IN, bot, own
from ..errors import Red7Error, quote
from ..opponents import OWN_BOT, opponent_of
from ..setup import LONGEST_NAME, SEAT_LETTERS, Player


class Entrant(NamedTuple):
    """A bot in the arena."""

    name: str
    source: object
    """The bot itself, or a name to find it by. A user's code is imported only where the games are played."""

    def find(self, seed: int) -> object:
        """The bot for one game."""
        if not isinstance(self.source, str):
            return self.source
        return bot(self.source, seed) if self.source in BUILT_IN else own.find(self.source)

    def seated(self, seat: int) -> Player:
        """How a record names it."""
        level = self.source if isinstance(self.source, str) and opponent_of(self.source) else OWN_BOT
        return Player(f"{self.name[2 - LONGEST_NAME :]} {SEAT_LETTERS[seat]}", level)


def enter(bots: object) -> tuple[Entrant, ...]:
    """Check a list of bots, or a dict of them by name."""
    if isinstance(bots, str | bytes) or not isinstance(bots, Iterable):
        raise Red7Error(f"Bots come as a list, such as ['owl', 'fox'], not {quote(bots)}.")
    named = bots.items() if isinstance(bots, Mapping) else [(_name_of(each), each) for each in bots]
    entrants = tuple(Entrant(str(name), _anchored(source)) for name, source in named)
    if not entrants:
        raise Red7Error("The arena needs at least one bot.")
    for name, source in entrants:
        if not isinstance(source, str):
            own.check_bot(source, name)
        elif source not in BUILT_IN and ":" not in source:
            raise Red7Error(
                f"{quote(source)} is not a bot: use {', '.join(BUILT_IN)}, "
                "or your own as file.py:name or module:name."
            )
    return entrants


def _anchored(source: object) -> object:
    """A file's name as a whole path, so that a bot that changes the working folder is still found."""
    if not (isinstance(source, str) and ".py:" in source):
        return source
    path, attribute = own.split_name(source)
    return f"{Path(path).resolve()}:{attribute}"


def _name_of(source: object) -> str:
    name = source if isinstance(source, str) else getattr(source, "name", getattr(source, "__name__", None))
    return name if isinstance(name, str) else type(source).__name__
