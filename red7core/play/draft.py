"""A half-built turn: made in either order, and open to take-back until it is confirmed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..cards import Card
from ..errors import IllegalMoveError
from ..language.words import shortfall
from ..moves import END, Kind, Move
from ..refusals import check
from ..turn import Step, Turn
from .winning_cards import can_discard_later


@dataclass(frozen=True)
class Draft:
    """The moves that a person has made since they last saw a new card."""

    start: Turn
    names: Sequence[str]
    steps: tuple[Move, ...] = ()
    """In the order that they were made, which may put the discard first."""

    @property
    def held(self) -> Move | None:
        """A discard made first. It waits, since the rules want any play before it."""
        first = self.steps[0] if self.steps and self.start.step is Step.OPEN else None
        return first if first and first.kind is Kind.DISCARD else None

    @cached_property
    def played(self) -> Turn:
        """The turn without the held discard."""
        turn = self.start
        for move in self.steps[bool(self.held) :]:
            turn = turn.after(move)
        return turn

    @cached_property
    def turn(self) -> Turn:
        """The turn in the rules' order, with the held discard once that is legal."""
        return self.played.after(self.held) if self.held and self.played.allows(self.held) else self.played

    @property
    def shown(self) -> Turn:
        """The table as the player has arranged it, legal yet or not."""
        return self.played.after(self.held) if self.held else self.played

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves for the game, in the rules' order."""
        return self.turn.moves[len(self.start.moves) :]

    @property
    def complete(self) -> bool:
        """Whether the turn wins and can go no further, so that there is nothing to ask."""
        nothing_to_add = self.played.step is not Step.OPEN or not self.turn.hand
        spent = self.turn.step is Step.DISCARDED or not self.turn.hand
        return nothing_to_add and spent and self.turn.survives and self.turn.legal_moves() == [END]

    def adding(self, move: Move) -> Draft:
        """Add a move of a card, or raise IllegalMoveError with the reason."""
        if self.held:
            self._check_under_held_rule(move, self.held)
        elif not (self._may_hold(move) and can_discard_later(self.played, move)):
            check(self.played, move, self.names)
        return replace(self, steps=(*self.steps, move))

    def closing(self, move: Move) -> tuple[Move, ...]:
        """The moves that close the turn with `end` or `draw`, or IllegalMoveError with the reason."""
        if self.held:
            check(self.played, self.held, self.names)
        check(self.turn, move, self.names)
        return (*self.moves, move)

    def taking_back(self) -> Draft:
        """Without the last move."""
        return replace(self, steps=self.steps[:-1])

    def choices(self) -> frozenset[Card]:
        """The cards that the next move could be made with."""
        if self.played.step in (Step.MOVE_OWN, Step.TAKE):
            return frozenset(
                move.card for move in self.played.legal_moves() if move.card and self._fits(move)
            )
        closed = self.played.step is Step.DISCARDED or (self.held and self.played.step is Step.PLAYED)
        return frozenset() if closed else self.shown.hand

    def _fits(self, move: Move) -> bool:
        return not self.held or can_discard_later(self.played.after(move), self.held)

    def _may_hold(self, move: Move) -> bool:
        return self.played.step is Step.OPEN and move.kind is Kind.DISCARD and move.card in self.played.hand

    def _check_under_held_rule(self, move: Move, held: Move) -> None:
        if move.kind is Kind.DISCARD:
            raise IllegalMoveError("You have already changed the rule this turn. Take that back first.")
        if move.card == held.card:
            raise IllegalMoveError("That card is already on the canvas. Take it back first.")
        check(self.played, move, self.names)
        after = self.played.after(move)
        if can_discard_later(after, held):
            return
        if after.step is Step.PLAYED:
            ruled = after.after(held)
            reason = shortfall(ruled.rule, ruled.palettes, ruled.seat, self.names)
            raise IllegalMoveError(f"That card would not win. {reason}")
        raise IllegalMoveError("After that card's action, the new rule would not leave you winning.")
