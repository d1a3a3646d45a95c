"""Moves and their notation: `+R5`, `>O6`, `^B7`, `draw` and `end`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum

from .cards import Card
from .errors import Red7Error, quote
from .text import fold


class Kind(Enum):
    """What a move does. The value is its notation."""

    PLAY = "+"
    DISCARD = ">"
    TO_DECK = "^"
    DRAW = "draw"
    END = "end"


@dataclass(frozen=True, slots=True)
class Move:
    """One step of a turn."""

    kind: Kind
    card: Card | None = None
    note: str = field(default="", compare=False)
    """A remark for people. It goes into the record, and never into a view."""
    redeal: bool = field(default=False, compare=False)
    """The round was dealt again after this move, as it is when a game between devices loses a player."""

    @classmethod
    def parse(cls, move: object) -> Move:
        """Read one move's notation. A move passes through."""
        if isinstance(move, Move):
            return move
        moves = list(read_moves(move)) if isinstance(move, str) else []
        if len(moves) > 1:
            raise Red7Error(f"{quote(move)} is {len(moves)} moves: play them one at a time.")
        if not moves:
            raise _not_a_move(move)
        return moves[0]

    @property
    def closes_turn(self) -> bool:
        """Whether this is `end` or `draw`."""
        return self.card is None

    def __repr__(self) -> str:
        return f"{self.kind.value}{self.card or ''}"


END = Move(Kind.END)
DRAW = Move(Kind.DRAW)

# Spaces are optional wherever a sign makes the meaning plain, so `+ r5>o6, end` reads well.
_TOKEN = re.compile(r"(?P<sign>[+>^]) ?(?P<card>[a-z] ?\d(?!\d)|\w*)|[^ ,;+>^]+")


def read_moves(text: str) -> Iterator[Move]:
    """Read moves as people type them, one at a time, raising when a malformed one is reached."""
    for token in _TOKEN.finditer(fold(text)):
        if token["card"]:
            yield Move(Kind(token["sign"]), Card.parse(token["card"].replace(" ", "")))
        elif token[0] in ("end", "draw"):
            yield Move(Kind(token[0]))
        else:
            raise _not_a_move(token[0])


def notation(moves: Iterable[Move]) -> str:
    """Write moves as a line, such as `+R5 >O6 end`."""
    return " ".join(map(str, moves))


def _not_a_move(text: object) -> Red7Error:
    return Red7Error(
        f"{quote(text)} is not a move: write +R5 to play a card, >R5 to make it the rule, "
        "^R5 to put it on the deck, draw or end."
    )
