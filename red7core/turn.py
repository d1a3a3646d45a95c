"""What a player may do in a turn.

A turn holds only what its player knows, so the game, the bots and the page all share this one
statement of the rules, and none of them can peek through it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeVar

from .cards import NO_CARDS, Card, Cards, Colour, highest_first
from .moves import DRAW, END, Kind, Move
from .rules import Rules
from .winning import winning_seat

_T = TypeVar("_T")


class Step(Enum):
    """How far a turn has come."""

    OPEN = auto()
    PLAY_AGAIN = auto()  # A 5 asks for another card.
    MOVE_OWN = auto()  # A 7 asks for a card of its own palette.
    TAKE = auto()  # A 1 asks for a card of an opponent's palette.
    PLAYED = auto()
    DISCARDED = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Turn:
    """A turn in progress, as its player sees it."""

    rules: Rules
    seat: int
    hand: Cards
    palettes: tuple[Cards, ...]
    """Empty for players who are out."""
    rule: Colour
    stock: int
    """How many cards could still be drawn."""
    known_top: tuple[Card, ...] = ()
    """The cards that everyone saw go on top of the deck, the top one first."""
    step: Step = Step.OPEN
    moves: tuple[Move, ...] = ()
    must_win: bool = False
    """A 1 took a card, so the turn may not end in a loss."""
    blind: bool = False
    """A 3 drew a card that is not known yet, and so is missing from `hand`."""

    @property
    def palette(self) -> Cards:
        """The player's own palette."""
        return self.palettes[self.seat]

    @property
    def winning(self) -> bool:
        """Whether the player is winning as things stand."""
        return self.wins_under(self.rule)

    @property
    def survives(self) -> bool:
        """Whether ending the turn now keeps the player in. Doing nothing never does."""
        return bool(self.moves) and self.moves != (END,) and self.winning

    @property
    def earned_draw(self) -> bool:
        """Whether the discard was higher than the palette's size, in a game with the draw."""
        discard = self.moves[-1].card if self.step is Step.DISCARDED else None
        return self.rules.draw and discard is not None and discard.number > len(self.palette)

    def wins_under(self, rule: Colour) -> bool:
        """Whether the player would be winning under a rule."""
        return winning_seat(rule, self.palettes) == self.seat

    def owner(self, card: Card) -> int | None:
        """The seat whose palette holds a card."""
        return next((seat for seat, palette in enumerate(self.palettes) if card in palette), None)

    def targets(self) -> Cards:
        """The cards within a 1's reach: those of other palettes no smaller than the player's."""
        reach = (palette for palette in self.palettes if len(palette) >= len(self.palette))
        return NO_CARDS.union(*reach) - self.palette

    def legal_moves(self) -> list[Move]:
        """Every legal next move: plays, discards, cards for the deck, then the closing moves."""
        hand, table = highest_first(self.hand), highest_first(NO_CARDS.union(*self.palettes))
        moves = [Move(kind, card) for kind in (Kind.PLAY, Kind.DISCARD) for card in hand]
        if self.step in (Step.MOVE_OWN, Step.TAKE):
            moves = [Move(kind, card) for kind in (Kind.DISCARD, Kind.TO_DECK) for card in table]
        return [move for move in (*moves, DRAW, END) if self.allows(move)]

    def allows(self, move: Move) -> bool:
        """Whether a move is legal now."""
        match self.step, move.kind, move.card:
            case Step.OPEN | Step.PLAY_AGAIN, Kind.PLAY, Card() as card:
                return card in self.hand
            case Step.OPEN | Step.PLAYED, Kind.DISCARD, Card() as card:
                return card in self.hand and self.wins_under(card.colour)
            case Step.MOVE_OWN, Kind.DISCARD | Kind.TO_DECK, Card() as card:
                movable = card in self.palette and card != self.moves[-1].card
                return movable and (move.kind is Kind.TO_DECK or self.after(move).winning)
            case Step.TAKE, Kind.TO_DECK, Card() as card:
                return card in self.targets() and self.after(move)._can_end_winning()
            case Step.DISCARDED, Kind.DRAW, None:
                return self.earned_draw and self.stock > 0
            case Step.OPEN | Step.PLAYED | Step.DISCARDED, Kind.END, None:
                return not self.must_win or self.winning
        return False

    def after(self, move: Move) -> Turn:
        """The turn after a move that it `allows`."""
        moves, card = (*self.moves, move), move.card
        if card is None:
            return replace(self, moves=moves, step=Step.OVER)
        hand = self.hand - {card}
        if move.kind is Kind.PLAY:
            palettes = with_seat(self.palettes, self.seat, self.palette | {card})
            played = replace(self, moves=moves, hand=hand, palettes=palettes, step=Step.PLAYED)
            return played._triggering(card) if self.rules.actions else played
        palettes = tuple(palette - {card} if card in palette else palette for palette in self.palettes)
        if move.kind is Kind.DISCARD:
            return replace(
                self, moves=moves, hand=hand, palettes=palettes, rule=card.colour, step=Step.DISCARDED
            )
        return replace(
            self,
            moves=moves,
            palettes=palettes,
            stock=self.stock + 1,
            known_top=(card, *self.known_top),
            step=Step.PLAYED,
            must_win=self.step is Step.TAKE,
        )

    def seeing(self, drawn: Card) -> Turn:
        """A blind turn, once the card that its 3 drew is known."""
        return replace(self, hand=self.hand | {drawn}, blind=False)

    def endings(self) -> Iterator[Turn]:
        """Every way to go on: to the end of the turn, or to a 3 that draws an unseen card."""
        if self.step is Step.OVER or self.blind:
            yield self
            return
        for move in self.legal_moves():
            yield from self.after(move).endings()

    def _triggering(self, card: Card) -> Turn:
        """Start the action of the card just played, or skip it if it cannot be carried out."""
        if card.number == 7 and len(self.palette) > 1:
            return replace(self, step=Step.MOVE_OWN)
        if card.number == 5 and self.hand:
            return replace(self, step=Step.PLAY_AGAIN)
        if card.number == 3 and self.stock:
            drawn, rest = self.known_top[:1], self.known_top[1:]
            hand = self.hand.union(drawn)
            return replace(self, hand=hand, stock=self.stock - 1, known_top=rest, blind=not drawn)
        if card.number == 1:
            taking = replace(self, step=Step.TAKE)
            if any(taking.allows(Move(Kind.TO_DECK, target)) for target in self.targets()):
                return taking
        return self

    def _can_end_winning(self) -> bool:
        return any(map(self.wins_under, {self.rule} | {card.colour for card in self.hand}))


def with_seat(values: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    """A per-seat tuple with one seat's value replaced."""
    return (*values[:seat], value, *values[seat + 1 :])
