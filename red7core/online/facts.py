"""What players say to each other, and its text: a line for each fact, with tabs between its fields.

>>> read_page("red7 1\\nplayed\\t0123456789abcdef\\t+R5 end")
[Played(at='0123456789abcdef', moves=(+R5, end))]
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
from typing import Any, get_args

from ..cards import Card, parse_cards
from ..errors import NewerVersionError, Red7Error, quote
from ..message import _
from ..moves import Move, read_moves
from ..opponents import LEVELS, OPPONENTS
from ..play.form import PERSON, REMOTE
from ..rules import Rules, check_player_count, parse_rules
from ..text import tidy

VERSION = 1
PAGE_LIMIT = 2560
"""In bytes. Some relays take no more."""
LONGEST_NAME = 40
HOST_SEAT, GUEST_SEAT = PERSON, REMOTE


class Reaction(StrEnum):
    """All that players can say in words."""

    HELLO = "hello"
    NICE = "nice"
    OUCH = "ouch"
    THINKING = "thinking"
    THANKS = "thanks"
    GOOD_GAME = "good-game"


@dataclass(frozen=True, slots=True)
class Opened:
    """The host's terms."""

    commitment: str
    """The hash of the host's part of the seed."""
    rules: Rules
    seats: tuple[str, ...]
    """For each seat: `person` for the host, `remote` for a guest, or a bot's level."""
    name: str


@dataclass(frozen=True, slots=True)
class Joined:
    """A guest asks for a seat."""

    time: str
    name: str


@dataclass(frozen=True, slots=True)
class Left:
    """A guest gives up their seat, to a bot if the game has begun. The host closes the lobby."""


@dataclass(frozen=True, slots=True)
class Began:
    """The host seats the guests, in order, and so fixes the keys that may move."""

    time: str
    keys: tuple[str, ...]
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Played:
    """A turn, or as much of it as ends in a 3 that draws an unseen card."""

    at: str
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Replaced:
    """The host hands the seat to move to a bot."""

    at: str


@dataclass(frozen=True, slots=True)
class Dealt:
    """The host has dealt a round, whose palettes start with these cards, or a drawn card (with none)."""

    at: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Shown:
    """The host tells one guest their hand, or the card that they drew. Only those two can read it."""

    at: str
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Refused:
    """The host, who sees the hands, rejects the turn that would have led to this mark."""

    at: str


@dataclass(frozen=True, slots=True)
class Resigned:
    """A player resigns. The host then says at which point the game ended."""


@dataclass(frozen=True, slots=True)
class Revealed:
    """The host ends the game, and reveals their part of the seed."""

    at: str
    secret: str
    resigner: int | None


@dataclass(frozen=True, slots=True)
class Reacted:
    """A player's reaction. Its number tells it from their earlier ones."""

    number: int
    reaction: Reaction


@dataclass(frozen=True, slots=True)
class Rematch:
    """A player has opened a new table for the same company."""

    code: str


@dataclass(frozen=True, slots=True)
class Withdrawn:
    """A player has closed the table that they opened for a rematch, so anyone may offer another."""

    code: str


Fact = (
    Opened
    | Joined
    | Left
    | Began
    | Played
    | Replaced
    | Dealt
    | Shown
    | Refused
    | Resigned
    | Revealed
    | Reacted
    | Rematch
    | Withdrawn
)


def digest(*parts: str) -> str:
    """The SHA-256 of some lines, in hexadecimal."""
    return sha256("\n".join(parts).encode()).hexdigest()


def short_name(name: str) -> str:
    """A name as it may travel."""
    return tidy(tidy(name)[:LONGEST_NAME])


def check_seats(seats: Iterable[str]) -> tuple[str, ...]:
    """Refuse anything but one host, at least one guest, and bots that every device has."""
    seats = tuple(seats)
    check_player_count(len(seats))
    for seat in seats:
        if seat not in (HOST_SEAT, GUEST_SEAT, *OPPONENTS, *LEVELS):
            raise Red7Error(_("{seat} cannot sit at a table with friends.", seat=quote(seat)))
    if seats.count(HOST_SEAT) != 1 or GUEST_SEAT not in seats:
        raise Red7Error(_("A table with friends seats one person at this device, and at least one friend."))
    return seats


@lru_cache(maxsize=512)  # A page is written and read whole each time that it grows.
def write_fact(fact: Fact) -> str:
    """A fact's line."""
    values = (_write_field(field.name, getattr(fact, field.name)) for field in fields(fact))
    return "\t".join([type(fact).__name__.lower(), *values])


def write_page(facts: Iterable[Fact]) -> str:
    """Some facts, under the protocol's version."""
    return "\n".join([f"red7 {VERSION}", *map(write_fact, facts)])


def read_page(text: str, limit: int = PAGE_LIMIT) -> list[Fact]:
    """Read what another device wrote. Raises NewerVersionError, or Red7Error if any of it is malformed."""
    title = re.match(r"red7 ([1-9][0-9]{0,5})(?:\n|\Z)", text)
    if title and int(title[1]) > VERSION:
        raise NewerVersionError(f"This page is in version {title[1]} of the protocol.")
    if not title or len(text) > limit:
        raise Red7Error("This is not a page of facts.")
    return [_read_fact(line) for line in text.split("\n")[1:]]


@lru_cache(maxsize=512)
def _read_fact(line: str) -> Fact:
    try:
        kind = _KINDS[line.partition("\t")[0]]
        names = [field.name for field in fields(kind)]
        texts = line.split("\t", len(names))[1:]
        fact = kind(*(_READERS[name](text) for name, text in zip(names, texts, strict=True)))
    except (KeyError, ValueError) as error:
        raise Red7Error(f"{quote(line)} is not a fact.") from error
    if write_fact(fact) != line:  # With one spelling for each fact, every device works out the same marks.
        raise Red7Error(f"{quote(line)} is not spelt as this version spells it.")
    return fact


def _write_field(name: str, value: object) -> str:
    if isinstance(value, tuple):
        return ("\t" if name == "names" else " ").join(map(str, value))
    return "" if value is None else str(value)


def _matching(pattern: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(text)
        return text

    return read


def _read_time(text: str) -> str:
    datetime.fromisoformat(text)
    return _matching(r"2\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z")(text)


_read_hash = _matching("[0-9a-f]{64}")
_read_seat = _matching("[0-3]")
_KINDS: dict[str, type[Fact]] = {kind.__name__.lower(): kind for kind in get_args(Fact)}
_READERS: dict[str, Callable[[str], Any]] = {
    "at": _matching("[0-9a-f]{16}"),
    "cards": lambda text: parse_cards(text.split()),
    "code": _matching("[0-9a-f]{40}"),
    "commitment": _read_hash,
    "keys": lambda text: tuple(map(_read_hash, text.split(" "))),
    "moves": lambda text: tuple(read_moves(_matching(r"[^ ].{0,99}")(text))),
    "name": short_name,
    "names": lambda text: tuple(map(short_name, text.split("\t"))),
    "number": lambda text: int(_matching(r"\d{1,4}")(text)),
    "reaction": Reaction,
    "resigner": lambda text: int(_read_seat(text)) if text else None,
    "rules": parse_rules,
    "seat": lambda text: int(_read_seat(text)),
    "seats": lambda text: check_seats(text.split(" ")),
    "secret": _read_hash,
    "time": _read_time,
}
"""How to read a field, by its name."""
