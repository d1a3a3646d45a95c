"""The link to a table that was set up by hand. The format is described in docs/practice.md."""

import re

from ..cards import Cards, Colour, highest_first, parse_cards
from ..coach.layout import Layout, LayoutSeat
from ..errors import NewerVersionError, Red7Error
from ..message import _
from ..rules import parse_rules
from ..text import fold
from .store import checksum

_VERSION = "1"
_CARDS = r"(?:[a-z]\d){0,49}"
_FORMAT = re.compile(
    r"(?P<check>\w{4})\.(?P<body>"
    rf"(?P<rules>\w{{1,50}})\.(?P<rule>\w{{1,9}})\.hand(?P<hand>{_CARDS})\.seen(?P<seen>{_CARDS})"
    rf"(?P<seats>(?:\.\d{{1,3}}-{_CARDS}-[\dx]){{2,4}}))",
    re.ASCII,
)


def write_layout(layout: Layout) -> str:
    """A layout as the text that follows `?position=`."""
    parts = [
        str(layout.rules).replace("+", "_"),
        layout.rule.value,
        f"hand{_written(layout.hand)}",
        f"seen{_written(layout.seen)}",
        *map(_written_seat, layout.seats),
    ]
    body = ".".join(parts)
    return f"{_VERSION}.{_check(body)}.{body}"


def read_layout(text: str) -> Layout:
    """Read what `write_layout` wrote, in any letter case, and whatever punctuation follows it."""
    version, _dot, rest = fold(text).partition(".")
    if version.isdecimal() and version != _VERSION:
        raise NewerVersionError(_("The link is from a newer version of Red7."))
    found = _FORMAT.match(rest)
    # A link that has lost its last player would still be a table, so only the check can tell.
    if version != _VERSION or not found or found["check"] != _check(found["body"]):
        raise Red7Error(_("The link is damaged or cut short. Ask for the whole link again."))
    seats = (seat.split("-") for seat in found["seats"].split(".")[1:])
    return Layout(
        parse_rules(found["rules"].replace("_", "+")),
        Colour.parse(found["rule"]),
        tuple(
            LayoutSeat(_read(palette), int(score), None if hand_size == "x" else int(hand_size))
            for score, palette, hand_size in seats
        ),
        _read(found["hand"]),
        _read(found["seen"]),
    )


def _written_seat(seat: LayoutSeat) -> str:
    return f"{seat.score}-{_written(seat.palette)}-{'x' if seat.hand_size is None else seat.hand_size}"


def _written(cards: Cards) -> str:
    return "".join(map(str, highest_first(cards)))


def _read(cards: str) -> Cards:
    return frozenset(parse_cards(re.findall("..", cards)))


def _check(body: str) -> str:
    return checksum(body.lower())[:4]
