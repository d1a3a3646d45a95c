"""A hint on show, and how far the player has followed it."""

from __future__ import annotations

from typing import NamedTuple

from ..cards import Card
from ..message import Text
from ..moves import Move
from ..turn import Turn
from .draft import Draft


class Advice(NamedTuple):
    """What one press of Hint shows."""

    cards: frozenset[Card]
    heading: Text
    text: Text
    moves: tuple[Move, ...] = ()
    """The advised turn, once this press gives it away."""


class Guidance(NamedTuple):
    """A hint's presses, of which the last gives the whole turn, and the one that is on show."""

    start: Turn
    """Where the turn stood when the hint was found."""
    presses: tuple[Advice, ...]
    shown: int = 0

    @property
    def advice(self) -> Advice:
        """The press on show."""
        return self.presses[self.shown]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The advised turn, from the last new card that the player saw."""
        return self.presses[-1].moves

    def next_move(self, draft: Draft) -> Move | None:
        """The advised move that follows a half-built turn. None if that has left the advice."""
        if draft.start != self.start:
            return None
        made = [step for step in draft.steps if step != draft.held]
        to_make = [move for move in self.moves if move != draft.held]
        followed = (not draft.held or draft.held in self.moves) and to_make[: len(made)] == made
        return to_make[len(made)] if followed and len(made) < len(to_make) else None
