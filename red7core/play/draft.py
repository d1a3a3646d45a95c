"""A half-built turn: made in either order, and open to take-back until it is confirmed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ..cards import Card
from ..moves import END, Kind, Move
from ..refusals import Cause, Refusal, refusal_of
from ..turn import Step, Turn
from .winning_cards import can_discard_later


@dataclass(frozen=True)
class Draft:
    """The moves that a person has made since they last saw a new card."""

    start: Turn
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

    @cached_property
    def choices(self) -> frozenset[Card]:
        """The cards that the next move could be made with."""
        if self.played.step in (Step.MOVE_OWN, Step.TAKE):
            moves = self.played.legal_moves()
            return frozenset(move.card for move in moves if move.card and not self.refusal_of(move))
        closed = self.played.step is Step.DISCARDED or (self.held and self.played.step is Step.PLAYED)
        return frozenset() if closed else self.shown.hand

    def refusal_of(self, move: Move) -> Refusal | None:
        """Why a move cannot come next. None if it can."""
        if move.closes_turn:
            return (self.held and refusal_of(self.played, self.held)) or refusal_of(self.turn, move)
        if self.held:
            return self._refusal_under_held_rule(move, self.held)
        if self._may_hold(move) and can_discard_later(self.played, move):
            return None
        return refusal_of(self.played, move)

    def with_move(self, move: Move) -> Draft:
        """The draft with one more move of a card, which must not be refused."""
        return replace(self, steps=(*self.steps, move))

    def without_last_move(self) -> Draft:
        """The draft as it was a move ago."""
        return replace(self, steps=self.steps[:-1])

    def _may_hold(self, move: Move) -> bool:
        return self.played.step is Step.OPEN and move.kind is Kind.DISCARD and move.card in self.played.hand

    def _refusal_under_held_rule(self, move: Move, held: Move) -> Refusal | None:
        if move.kind is Kind.DISCARD:
            return Refusal(Cause.SECOND_RULE, self.played, move.card)
        if move.card == held.card:
            return Refusal(Cause.ALREADY_ON_CANVAS, self.played, move.card)
        if refusal := refusal_of(self.played, move):
            return refusal
        after = self.played.after(move)
        if can_discard_later(after, held):
            return None
        if after.step is Step.PLAYED:
            return Refusal(Cause.PLAY_LOSES, after.after(held), move.card)
        return Refusal(Cause.ACTION_LOSES, after, move.card)
