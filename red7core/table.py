"""Where all 49 cards are, and how they move: dealing, drawing, scoring and clearing away."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import takewhile

from .cards import NO_CARDS, Card, Cards, Colour
from .deck import Deck
from .events import Drew, Event, RoundBegan, RoundWon, Shuffled
from .moves import Kind, Move
from .rules import CARDS_DEALT, Rules
from .turn import Turn, with_seat
from .winning import counting


@dataclass(frozen=True, slots=True)
class Table:
    """The whole table, hidden cards included. A seat is shown only its `View` of it."""

    rules: Rules
    round: int
    scores: tuple[int, ...]
    hands: tuple[Cards, ...]
    palettes: tuple[Cards, ...]
    deck: Deck
    remembered: tuple[Cards, ...]
    """For each seat, the cards that it saw go to the used pile."""
    to_move: int = 0
    rule: Colour = Colour.RED
    out: frozenset[int] = frozenset()
    canvas: tuple[Card, ...] = ()
    banked: Cards = NO_CARDS
    exposed: Cards = NO_CARDS
    """Cards that everyone saw go on the deck, and so can follow into a hand."""

    @property
    def seats(self) -> range:
        """Every seat, in or out."""
        return range(len(self.hands))

    @property
    def still_in(self) -> list[int]:
        """The seats that are not out of the round."""
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def live_palettes(self) -> tuple[Cards, ...]:
        """The palettes that count: empty for those who are out."""
        return tuple(NO_CARDS if seat in self.out else self.palettes[seat] for seat in self.seats)

    @property
    def known_top(self) -> tuple[Card, ...]:
        """The cards that everyone knows to be on top of the deck."""
        return tuple(takewhile(self.exposed.__contains__, self.deck.cards))

    def new_turn(self) -> Turn:
        """The turn of the seat to move, before its first move."""
        stock = len(self.deck.cards) + (len(self.deck.used) if self.rules.deck == "carry" else 0)
        seat = self.to_move
        return Turn(self.rules, seat, self.hands[seat], self.live_palettes, self.rule, stock, self.known_top)

    def round_began(self) -> RoundBegan:
        """Announce this table as the start of a round."""
        return RoundBegan(self.round, self.to_move, self.rule, self.palettes)

    def moving(self, move: Move, card: Card) -> Table:
        """Carry a card from the hand or palette that holds it to where the move sends it."""
        hands = tuple(hand - {card} for hand in self.hands)
        palettes = tuple(palette - {card} for palette in self.palettes)
        table = replace(self, hands=hands, palettes=palettes)
        if move.kind is Kind.PLAY:
            return replace(table, palettes=with_seat(palettes, self.to_move, palettes[self.to_move] | {card}))
        if move.kind is Kind.DISCARD:
            return replace(table, canvas=(*self.canvas, card), rule=card.colour)
        deck = replace(self.deck, cards=(card, *self.deck.cards))
        return replace(table, deck=deck, exposed=self.exposed | {card})

    def drawing(self) -> tuple[Table, Card, list[Event]]:
        """Give the top card to the seat to move."""
        table, (card,), events = self._taking(1)
        seat = self.to_move
        events.append(Drew(seat, card if card in self.exposed else None))
        return replace(table, hands=with_seat(self.hands, seat, self.hands[seat] | {card})), card, events

    def passing_on(self, *, survived: bool) -> Table:
        """Hand the turn to the next seat that is still in."""
        out = self.out if survived else self.out | {self.to_move}
        order = [*self.seats[self.to_move + 1 :], *self.seats]
        return replace(self, out=out, to_move=next(seat for seat in order if seat not in out))

    def scoring(self) -> tuple[Table, RoundWon]:
        """Score the round for the last player left."""
        (seat,) = self.still_in
        cards = counting(self.rule, self.palettes[seat])
        points = sum(card.number for card in cards) if self.rules.scoring else 0
        table = replace(self, scores=with_seat(self.scores, seat, self.scores[seat] + points))
        if self.rules.scoring and self.rules.deck == "bank":
            palettes = with_seat(self.palettes, seat, self.palettes[seat] - cards)
            table = replace(table, palettes=palettes, banked=self.banked | cards)
        return table, RoundWon(seat, self.rule, cards, points, table.scores)

    def can_deal(self) -> bool:
        """Whether the cards that are not banked are enough for another round."""
        cards = len(self._dealt_out()) + len(self.deck.cards) + len(self.deck.used)
        return cards >= CARDS_DEALT * len(self.seats)

    def dealing(self) -> tuple[Table, list[Event]]:
        """Clear the table and deal the next round: a card at a time from seat 0, the palettes last."""
        players = len(self.seats)
        table, cards, events = self._cleared()._taking(CARDS_DEALT * players)
        shares = [cards[seat::players] for seat in self.seats]
        highest = max(self.seats, key=lambda seat: shares[seat][-1])
        table = replace(
            table,
            round=self.round + 1,
            hands=tuple(frozenset(share[:-1]) for share in shares),
            palettes=tuple(frozenset(share[-1:]) for share in shares),
            to_move=(highest + 1) % players,
        )
        return table, [*events, table.round_began()]

    def dealing_again(self) -> tuple[Table, list[Event]]:
        """Shuffle every card that is not banked, and deal this round afresh."""
        deck = replace(self.deck, cards=(), used=self.deck.used.union(self.deck.cards))
        return replace(self, round=self.round - 1, deck=deck, exposed=NO_CARDS).dealing()

    def _dealt_out(self) -> Cards:
        return NO_CARDS.union(*self.hands, *self.palettes, self.canvas)

    def _cleared(self) -> Table:
        """Sweep the round's cards to the used pile; under `bank` the deck too, to be shuffled with them."""
        kept = self.deck.cards if self.rules.deck == "carry" else ()
        swept = self._dealt_out().union(self.deck.cards[len(kept) :])
        public = NO_CARDS.union(*self.palettes, self.canvas, self.exposed & swept)
        return replace(
            self,
            deck=replace(self.deck, cards=kept, used=self.deck.used | swept),
            remembered=tuple(self.remembered[seat] | public | self.hands[seat] for seat in self.seats),
            exposed=self.exposed - swept,
            rule=Colour.RED,
            out=frozenset(),
            canvas=(),
        )

    def _taking(self, count: int) -> tuple[Table, tuple[Card, ...], list[Event]]:
        cards, deck = self.deck.take(count)
        if deck.shuffles == self.deck.shuffles:
            return replace(self, deck=deck), cards, []
        forgetful = replace(self, deck=deck, remembered=(NO_CARDS,) * len(self.seats))
        return forgetful, cards, [Shuffled(dealt=len(self.deck.cards))]
