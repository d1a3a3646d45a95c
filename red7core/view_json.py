"""A view as JSON text, and back. docs/library.md describes the format.

The text has one field for each of the view's, and a field's name says how it is read wherever it stands.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from typing import Any, TypeVar, get_args

from .cards import Card, Colour, check_distinct, parse_cards
from .errors import NewerVersionError, Red7Error, quote
from .events import Drew, Ending, Event, Obstacle, RoundBegan
from .moves import Move
from .rules import Rules, check_player_count, check_seat, parse_rules, write_rules
from .setup import Player
from .text import decode, load_json
from .view import View

VERSION = 2
"""Version 2 adds a target to the rules. A view without one is written as version 1."""
SIZE_LIMIT = 2_000_000
"""In characters or bytes. The view at the end of a long game takes about 30,000."""

_FORMAT = "red7 view"
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}
_LARGEST_COUNT = 1_000_000

_T = TypeVar("_T")
_Reader = Callable[[Any], Any]


def write_view(view: View) -> str:
    """Equal views give the same text."""
    data = {"format": _FORMAT, "version": 2 if view.rules.target else 1, **_plain_fields(view, "turn")}
    data["turn"] = view.turn and {"step": _plain(view.turn.step), "moves": _plain(view.turn.moves)}
    return json.dumps(data, separators=(",", ":"))


def read_view(text: object) -> View:
    """Refuse anything but a view that some game could show."""
    data = _parse(text)
    names = _read_field(data, "names", _list_of(_name))
    readers = _readers(check_player_count(len(names)))
    read = {field.name: _read_field(data, field.name, readers[field.name]) for field in fields(View)[:-1]}
    view = View(**read, turn=None)
    _check_places(view)
    # The rules themselves say how far the turn has come, from the moves among the events.
    replayed = view.sample(0).view(view.seat)
    said = json.loads(write_view(replayed))
    if replace(replayed, turn=None) != view or said["turn"] != data.get("turn"):
        raise Red7Error("No game can have led to this view.")
    return replayed


def _plain_fields(value: Any, *left_out: str) -> dict[str, object]:
    return {
        field.name: _plain(getattr(value, field.name))
        for field in fields(value)
        if field.name not in left_out
    }


def _plain(value: object) -> object:
    match value:
        case Card() | Move():
            return str(value)
        case Rules():
            return write_rules(value)
        case Enum():
            return value.name.lower()
        case frozenset():
            return [_plain(each) for each in sorted(value, reverse=True)]
        case tuple():
            return [_plain(each) for each in value]
    if type(value).__name__ in _EVENTS:
        return {"event": type(value).__name__, **_plain_fields(value)}
    return _plain_fields(value) if is_dataclass(value) else value


def _parse(text: object) -> Mapping[str, object]:
    if not isinstance(text, str | bytes):
        raise Red7Error(f"A view is read from JSON text, not {quote(text)}.")
    if len(text) > SIZE_LIMIT:
        raise Red7Error(f"This is too large to be a view: the limit is {SIZE_LIMIT:,} bytes.")
    try:
        data = load_json(text.removeprefix("\ufeff") if isinstance(text, str) else decode(text))
    except ValueError as error:
        raise Red7Error(f"The view is not valid JSON: {error}.") from error
    version = data.get("version") if isinstance(data, dict) and data.get("format") == _FORMAT else None
    if type(version) is not int or version < 1:
        raise Red7Error(f'This is not a view: one opens with {{"format": "{_FORMAT}", "version": 1.')
    if version > VERSION:
        raise NewerVersionError(
            f"This view is in format {quote(version)}, from a newer Red7; this one reads {VERSION}."
        )
    assert isinstance(data, dict)
    return data


def _readers(players: int) -> dict[str, _Reader]:
    """How to read each field of a view or an event, at a table of some size."""

    def seat(value: object) -> int:
        return check_seat(value, players)

    def cards(value: object) -> frozenset[Card]:
        return frozenset(parse_cards(value))

    def event(data: object) -> object:
        name = data.get("event") if isinstance(data, dict) else None
        if not (isinstance(data, dict) and isinstance(name, str) and name in _EVENTS):
            raise Red7Error(f"{quote(data)} is not an event.")
        kind = _EVENTS[name]
        return kind(*(_read_field(data, field.name, reader(kind, field.name)) for field in fields(kind)))

    def reader(kind: type, name: str) -> _Reader:
        return _optional(Card.parse) if (kind, name) == (Drew, "card") else readers[name]

    readers: dict[str, _Reader] = {
        **dict.fromkeys(("seat", "to_move", "first"), seat),
        **dict.fromkeys(("owner", "resigned"), _optional(seat)),
        **dict.fromkeys(("round", "deck_size", "used_size", "dealt", "points"), _count),
        **dict.fromkeys(("scores", "hand_sizes"), _list_of(_count, players)),
        **dict.fromkeys(("hand", "banked", "remembered", "palette", "cards"), cards),
        **dict.fromkeys(("palettes", "known_hands"), _list_of(cards, players)),
        **dict.fromkeys(("canvas", "known_top"), parse_cards),
        "names": _list_of(_name),
        "rules": lambda value: parse_rules(value).at_table(players),
        "rule": Colour.parse,
        "winners": _list_of(seat),
        "out": lambda value: frozenset(_list_of(seat)(value)),
        "events": _list_of(event),
        "card": Card.parse,
        "move": Move.parse,
        "survived": _flag,
        "obstacle": _member_of(Obstacle),
        "ending": _member_of(Ending),
    }
    return readers


def _read_field(data: Mapping[str, object], name: str, read: Callable[[object], _T]) -> _T:
    if name not in data:
        raise Red7Error(f"The field '{name}' is missing.")
    try:
        return read(data[name])
    except Red7Error as error:
        raise Red7Error(f"In '{name}': {error}") from error


def _check_places(view: View) -> None:
    """Refuse cards in two places, piles too small for their known cards, and a round that nobody can play."""
    others = [cards for seat, cards in enumerate(view.known_hands) if seat != view.seat]
    check_distinct(
        view.hand, view.canvas, view.banked, view.known_top, view.remembered, *view.palettes, *others
    )
    known = (view.known_top, view.remembered, *view.known_hands)
    sizes = (view.deck_size, view.used_size, *view.hand_sizes)
    if any(len(cards) > size for cards, size in zip(known, sizes, strict=True)):
        raise Red7Error("A pile is smaller than the cards that are known to be in it.")
    if len(view.hand) != view.hand_sizes[view.seat]:
        raise Red7Error("The hand and its size do not agree.")
    if not view.winners and (view.to_move in view.out or len(view.names) - len(view.out) < 2):
        raise Red7Error("The seat to move and one other must still be in the round.")
    if not any(isinstance(event, RoundBegan) for event in view.events):
        raise Red7Error("The events do not say how the round began.")


def _list_of(read: Callable[[object], _T], length: int | None = None) -> Callable[[object], tuple[_T, ...]]:
    def read_list(value: object) -> tuple[_T, ...]:
        if not isinstance(value, list) or length not in (None, len(value)):
            raise Red7Error(
                f"{quote(value)} is not a list{' with one entry for each seat' if length else ''}."
            )
        return tuple(map(read, value))

    return read_list


def _optional(read: _Reader) -> _Reader:
    return lambda value: None if value is None else read(value)


def _member_of(kind: type[Enum]) -> _Reader:
    def read_member(value: object) -> Enum:
        if not isinstance(value, str) or value.upper() not in kind.__members__:
            raise Red7Error(f"{quote(value)} is not one of {', '.join(kind.__members__).lower()}.")
        return kind[value.upper()]

    return read_member


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LARGEST_COUNT:
        raise Red7Error(f"{quote(value)} is not a whole number from 0 to {_LARGEST_COUNT:,}.")
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise Red7Error(f"{quote(value)} is not true or false.")
    return value


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise Red7Error(f"{quote(value)} is not a name.")
    return Player(value).name
