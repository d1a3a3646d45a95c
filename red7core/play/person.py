"""The seat of a person at this device, who builds a turn a move at a time."""

from __future__ import annotations

from ..cards import Card
from ..moves import Move
from ..refusals import Refusal
from ..view import View
from .choice import Choice, choose
from .draft import Draft
from .match import Answer


class Person:
    """A seat that answers when its turn is closed, or when a 3 shows a new card."""

    def __init__(self) -> None:
        self.draft: Draft | None = None
        """None unless this person is being asked for a turn."""
        self.choice: Choice | None = None
        self.drawn: Card | None = None
        """The unseen card that a 3 has just drawn."""
        self._answer: Answer | None = None
        self._before_draw: Draft | None = None

    def ask(self, view: View, answer: Answer) -> None:
        assert view.turn
        self.draft, self.choice, self.drawn, self._answer = Draft(view.turn), None, None, answer
        earlier, self._before_draw = self._before_draw, None
        if earlier and earlier.played.moves == view.turn.moves:  # The same turn goes on, with the drawn card.
            self.drawn = next(iter(view.turn.hand - earlier.played.hand), None)
            self.draft = Draft(view.turn, (earlier.held,) if earlier.held else ())

    def withdraw(self) -> None:
        self.draft = self.choice = self._answer = None

    def choose(self, card: Card | None) -> None:
        """Pick up a card for the next move, or with None, put it down."""
        if self.draft:
            self.choice = choose(self.draft, card, self.choice) if card in self.draft.choices else None

    def make(self, move: Move) -> Refusal | None:
        """Add a move to the turn, or say why it is refused."""
        assert self.draft
        if refusal := self.draft.refusal_of(move):
            return refusal
        if move.closes_turn:
            self._submit((*self.draft.moves, move))
            return None
        self.draft, self.choice = self.draft.with_move(move), None
        if self.draft.played.blind:  # A card that has been seen cannot be unseen, so the play is settled.
            self._before_draw = self.draft
            self._submit(self.draft.played.moves[len(self.draft.start.moves) :])
        return None

    def take_back(self, *, everything: bool = False) -> None:
        """Take back the last move of the half-built turn, or all of it."""
        if self.draft:
            self.draft = Draft(self.draft.start) if everything else self.draft.without_last_move()
            self.choice = None

    def _submit(self, moves: tuple[Move, ...]) -> None:
        answer = self._answer
        assert answer
        self.withdraw()
        answer(moves)
