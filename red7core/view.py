"""What one seat may know.

A view is built by listing what may be known, so a new field of the table stays secret by default.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .cards import ALL_CARDS, NO_CARDS, Card, Cards, Colour
from .deck import check_seed, fresh_seed
from .events import Event
from .moves import Move
from .rules import Rules
from .table import Table
from .turn import Turn

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True, slots=True)
class View:
    """One seat's knowledge of a game. It is all that a bot ever gets."""

    seat: int
    names: tuple[str, ...]
    rules: Rules
    round: int
    scores: tuple[int, ...]
    to_move: int
    winners: tuple[int, ...]
    rule: Colour
    hand: Cards
    hand_sizes: tuple[int, ...]
    palettes: tuple[Cards, ...]
    """Including those of players who are out, which no longer count."""
    out: frozenset[int]
    canvas: tuple[Card, ...]
    banked: Cards
    deck_size: int
    used_size: int
    known_top: tuple[Card, ...]
    """The cards that everyone saw go on top of the deck, the top one first."""
    known_hands: tuple[Cards, ...]
    """For each seat, the cards that everyone saw it take from the top of the deck."""
    remembered: Cards
    """The cards that this seat saw go to the used pile since it was last shuffled."""
    events: tuple[Event, ...] = field(repr=False)
    """Everything that has happened in the open, in earlier rounds too."""
    turn: Turn | None = field(repr=False)
    """The turn in progress, if it is this seat's."""

    @property
    def target(self) -> int:
        """The score that wins a game with scoring."""
        return self.rules.target_for(len(self.scores))

    @property
    def live_palettes(self) -> tuple[Cards, ...]:
        """The palettes that count: empty for those who are out."""
        return tuple(NO_CARDS if seat in self.out else cards for seat, cards in enumerate(self.palettes))

    @property
    def unseen(self) -> Cards:
        """The cards that this seat cannot place: any of them may be in another hand."""
        known = (self.hand, self.canvas, self.banked, self.known_top, self.remembered)
        return ALL_CARDS.difference(*known, *self.palettes, *self.known_hands)

    def legal_moves(self) -> list[Move]:
        """Every legal next move; empty when it is not this seat's turn."""
        return self.turn.legal_moves() if self.turn else []

    def sample(self, seed: int | None = None) -> Game:
        """A game that would show this seat this same view, with the hidden cards dealt at random."""
        from .sampling import sample

        return sample(self, fresh_seed() if seed is None else check_seed(seed))

    def to_json(self) -> str:
        """The view as text, which `from_json` reads in this and every later release."""
        from .view_json import write_view

        return write_view(self)

    @staticmethod
    def from_json(text: str | bytes) -> View:
        """Read what `to_json` wrote. Raises Red7Error unless some game could show that view."""
        from .view_json import read_view

        return read_view(text)


def view_of(
    table: Table,
    seat: int,
    *,
    names: tuple[str, ...],
    winners: tuple[int, ...],
    events: tuple[Event, ...],
    turn: Turn | None,
) -> View:
    """Show a seat its share of the table."""
    return View(
        seat=seat,
        names=names,
        rules=table.rules,
        round=table.round,
        scores=table.scores,
        to_move=table.to_move,
        winners=winners,
        rule=table.rule,
        hand=table.hands[seat],
        hand_sizes=tuple(map(len, table.hands)),
        palettes=table.palettes,
        out=table.out,
        canvas=table.canvas,
        banked=table.banked,
        deck_size=len(table.deck.cards),
        used_size=len(table.deck.used),
        known_top=table.known_top,
        known_hands=tuple(hand & table.exposed for hand in table.hands),
        remembered=table.remembered[seat],
        events=events,
        turn=turn if turn and turn.seat == seat else None,
    )
