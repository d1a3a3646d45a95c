"""Where the face-down cards lie. This follows from the open play alone, so every device agrees on it.

Nobody says which slot a card that they play came from, for that would tell whether it was the one just drawn.
So a hand here keeps all its slots until the round ends, and the played ones are shuffled face down too.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..cards import Card
from ..rules import CARDS_DEALT
from ..turn import with_seat
from .facts import digest


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Which cards are to be shuffled, and by whom."""

    name: str
    since: str = field(compare=False)
    """The mark of the last replacement before it; empty if there was none."""
    cards: tuple[Slot | Card, ...] = field(compare=False, repr=False)
    strays: tuple[tuple[int, Card], ...] = field(compare=False)
    """Cards that went on the deck face up and stayed out of the used pile, each with the person who can
    say which slot it had. That slot is left out."""
    people: tuple[int, ...] = field(compare=False)
    """The seats whose keys lock the cards."""
    passers: tuple[int, ...] = field(compare=False)

    @property
    def size(self) -> int:
        """How many cards come out."""
        return len(self.cards) - len(self.strays)

    @property
    def slots(self) -> tuple[Slot, ...]:
        """The places in the deck that it makes, from the top."""
        return tuple(Slot(self, place) for place in range(self.size))

    @property
    def sources(self) -> list[Shuffle]:
        """The earlier shuffles whose slots go into this one."""
        return list(dict.fromkeys(each.shuffle for each in self.cards if isinstance(each, Slot)))


class Slot(NamedTuple):
    """A place in the deck that a shuffle makes, counted from the top."""

    shuffle: Shuffle
    place: int


class Claim(NamedTuple):
    """What the play has claimed: that a card is in one of some slots, or in none of them."""

    card: Card
    slots: tuple[Slot, ...]
    present: bool = True
    seat: int | None = None
    """The person who claimed it, if it did not come from opening the slot."""


@dataclass(frozen=True, slots=True)
class FaceDownLayout:
    """The face-down side of a table."""

    since: str
    """The mark of the last replacement, at which the cards got a new joint key; empty if there was none."""
    people: tuple[int, ...]
    keeper: int
    """The person whose device plays the bots, and so holds their hands."""
    hands: tuple[tuple[Slot | Card, ...], ...]
    """For each seat, all that it was dealt in this round, and the slots that it drew."""
    palettes: tuple[Slot, ...] = ()
    """For each seat, the card that it was dealt face up."""
    deck: tuple[Slot | Card, ...] = ()
    used: tuple[tuple[int, Slot | Card], ...] = ()
    """Each with the seat that had it."""
    strays: tuple[tuple[int, Card], ...] = ()
    shown: tuple[tuple[int, Card], ...] = ()
    """The cards that have come out of each seat's slots in this round."""
    shuffles: tuple[Shuffle, ...] = ()
    """All of the game's, in order."""

    def holder(self, seat: int) -> int:
        """The person who may see a seat's hand."""
        return seat if seat in self.people else self.keeper

    def slots(self, seat: int) -> tuple[Slot, ...]:
        """The face-down cards that a seat has had in this round."""
        return tuple(each for each in self.hands[seat] if isinstance(each, Slot))

    def showing(self, cards: Iterable[tuple[int, Card]]) -> FaceDownLayout:
        """Take note of cards that seats have turned face up."""
        return replace(self, shown=(*self.shown, *cards))

    def putting_back(self, card: Card) -> FaceDownLayout:
        """Put a card on top of the deck, face up."""
        return replace(self, deck=(card, *self.deck))

    def drawing(self, seat: int) -> FaceDownLayout:
        """Give the top card to a seat."""
        (top,), layout = self._taking(1, seat)
        hand = (*self.hands[seat], top) if isinstance(top, Slot) else self.hands[seat]
        return replace(layout, hands=with_seat(self.hands, seat, hand))

    def dealing_afresh(self, cards: Iterable[Card], first_passer: int) -> FaceDownLayout:
        """Deal a round from a new shuffle of cards that everybody knows."""
        pile = tuple((self.keeper, card) for card in sorted(cards))
        return replace(self, deck=(), used=pile, strays=())._dealing(first_passer)

    def dealing_on(self, first_passer: int) -> FaceDownLayout:
        """Sweep the round's cards to the used pile, and deal the next from what is left of the deck."""
        had = [(seat, each) for seat, hand in enumerate(self.hands) for each in (*hand, self.palettes[seat])]
        swept = [(seat, each) for seat, each in had if each not in self.deck]
        strays = [(self.holder(seat), card) for seat, card in self.shown if card in self.deck]
        return replace(self, used=(*self.used, *swept), strays=(*self.strays, *strays))._dealing(first_passer)

    def _dealing(self, first_passer: int) -> FaceDownLayout:
        """Deal in the engine's order: a card at a time from seat 0, the palettes last."""
        players = len(self.hands)
        cards, layout = self._taking(CARDS_DEALT * players, first_passer)
        hands = tuple(cards[seat:-players:players] for seat in range(players))
        # Only a 1 or a 7 puts a card on the deck, so the face-up ones never reach as far as the palettes.
        palettes = tuple(each for each in cards[-players:] if isinstance(each, Slot))
        return replace(layout, hands=hands, palettes=palettes, shown=())

    def _taking(self, count: int, first_passer: int) -> tuple[tuple[Slot | Card, ...], FaceDownLayout]:
        layout = self if count <= len(self.deck) else self._refilled(first_passer)
        return layout.deck[:count], replace(layout, deck=layout.deck[count:])

    def _refilled(self, first_passer: int) -> FaceDownLayout:
        """Put the shuffled used pile under the deck. The next two people to move make the passes."""
        seats = [*range(first_passer, len(self.hands)), *range(first_passer)]
        passers = tuple(dict.fromkeys(map(self.holder, seats)))[:2]
        cards = tuple(each for _seat, each in self.used)
        listed = [f"{each.shuffle.name}:{each.place}" if isinstance(each, Slot) else each for each in cards]
        parts = (self.since, len(self.shuffles), *passers, *listed, *(card for _seat, card in self.strays))
        name = digest(*map(str, parts))[:16]
        shuffle = Shuffle(name, self.since, cards, self.strays, self.people, passers)
        deck = (*self.deck, *shuffle.slots)
        return replace(self, deck=deck, used=(), strays=(), shuffles=(*self.shuffles, shuffle))
