"""What players say to each other, and its text: a line for each fact, with tabs between its fields.

>>> read_page("red7 2\\nplayed\\t0123456789abcdef\\t+R5 end")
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

from ..cards import Card
from ..errors import NewerVersionError, Red7Error, quote
from ..message import _
from ..moves import Move, read_moves
from ..opponents import LEVELS, OPPONENTS
from ..play.form import PERSON, REMOTE
from ..rules import Rules, check_player_count, parse_rules
from ..text import tidy

VERSION = 2
PAGE_LIMIT = 2560
"""In bytes. Some relays take no more."""
CARDS_IN_A_PART = 25
"""A pass is sent in parts of so many cards, which fit on a page."""
LONGEST_NAME = 40
HOST_SEAT, GUEST_SEAT = PERSON, REMOTE

Point = str
"""A point of the curve: 33 bytes, in base64."""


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

    salt: str
    """A random number, which keeps relays from working out the table's code."""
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
class Face:
    """The face that a player goes by, beside their name."""

    face: str


@dataclass(frozen=True, slots=True)
class Left:
    """A player gives up their seat, to a bot if the game has begun. From the host, it closes a lobby."""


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
class CardKey:
    """The public half of a person's secret, and the proof that they hold the other half."""

    point: Point
    promise: Point
    answer: str


@dataclass(frozen=True, slots=True)
class Passed:
    """Part of a person's pass of the pile named `at`: two points for each card."""

    at: str
    part: int
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Shared:
    """A person's shares of some places in the pile named `at`, given when the game was at a mark."""

    at: str
    mark: str
    places: tuple[int, ...]
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Located:
    """Where a card that has gone on the deck lay among those of the shuffle named `at`."""

    at: str
    card: Card
    place: int


@dataclass(frozen=True, slots=True)
class Replaced:
    """A bot takes a person's seat, and the round is dealt again."""

    at: str
    seat: int


@dataclass(frozen=True, slots=True)
class Ousted:
    """A player has learnt that a bot has their seat. From then on, no late turn can win it back."""


@dataclass(frozen=True, slots=True)
class Resigned:
    """A player resigns."""


@dataclass(frozen=True, slots=True)
class Objected:
    """A player's device has met cards that cannot be. The game stops, to be checked."""

    mark: str
    heard: tuple[int, ...]
    """For each seat, how many of its keys, passes and shares the device held. The evidence is among them."""


@dataclass(frozen=True, slots=True)
class Revealed:
    """A person's secret, once they are done with it."""

    mark: str
    secret: str
    stopper: int | None
    """Whose resignation or objection they are answering, if any."""


@dataclass(frozen=True, slots=True)
class Reacted:
    """A player's reaction. Its number tells it from their earlier ones."""

    number: int
    reaction: Reaction


@dataclass(frozen=True, slots=True)
class Rematch:
    """A player has opened a new table for the same players."""

    code: str


@dataclass(frozen=True, slots=True)
class Withdrawn:
    """A player has closed the table that they opened for a rematch, so anyone may offer another."""

    code: str


@dataclass(frozen=True, slots=True)
class Declined:
    """A player turns down a rematch."""

    code: str


@dataclass(frozen=True, slots=True)
class Old:
    """A line about a table that had a dealer, which only migration.py understands."""

    line: str


Fact = (
    Opened
    | Joined
    | Face
    | Left
    | Began
    | Played
    | CardKey
    | Passed
    | Shared
    | Located
    | Replaced
    | Ousted
    | Resigned
    | Objected
    | Revealed
    | Reacted
    | Rematch
    | Withdrawn
    | Declined
    | Old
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
    lines = text.split("\n")[1:]
    if title[1] == "1":  # What the dealer said is left for migration.py to read.
        lines = [f"old\t{line}" if line.startswith(_DEALERS_FACTS) else line for line in lines]
        lines += ["old\tbegan" for line in lines if line.startswith("began")]
    return list(map(_read_fact, lines))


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


def _read_number(text: str) -> int:
    return int(_matching(r"\d{1,4}")(text))


def _read_place(text: str) -> int:
    return int(_matching(r"\d\d?")(text))


_read_mark = _matching("[0-9a-f]{16}")
_read_point = _matching("[0-9A-Za-z+/]{44}")
_read_hash = _matching("[0-9a-f]{64}")
_read_seat = _matching("[0-3]")
_DEALERS_FACTS = ("dealt", "shown", "refused", "replaced", "revealed")
_KINDS: dict[str, type[Fact]] = {kind.__name__.lower(): kind for kind in get_args(Fact)}
_READERS: dict[str, Callable[[str], Any]] = {
    "at": _read_mark,
    "answer": _read_hash,
    "card": Card.parse,
    "code": _matching("[0-9a-f]{40}"),
    "face": _matching("[a-z-]{1,20}"),
    "heard": lambda text: tuple(map(_read_number, text.split(" "))),
    "keys": lambda text: tuple(map(_read_hash, text.split(" "))),
    "line": _matching("[ -~\t]{1,200}"),
    "mark": _read_mark,
    "moves": lambda text: tuple(read_moves(_matching(r"[^ ].{0,99}")(text))),
    "name": short_name,
    "names": lambda text: tuple(map(short_name, text.split("\t"))),
    "number": _read_number,
    "part": lambda text: int(_matching("[01]")(text)),
    "place": _read_place,
    "places": lambda text: tuple(map(_read_place, text.split(" "))),
    "point": _read_point,
    "points": lambda text: tuple(map(_read_point, text.split(" "))),
    "promise": _read_point,
    "reaction": Reaction,
    "rules": parse_rules,
    "salt": _read_hash,
    "seat": lambda text: int(_read_seat(text)),
    "seats": lambda text: check_seats(text.split(" ")),
    "secret": _read_hash,
    "stopper": lambda text: int(_read_seat(text)) if text else None,
    "time": _read_time,
}
"""How to read a field, by its name."""
