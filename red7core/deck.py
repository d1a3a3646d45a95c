"""The deck and the used pile.

One seed gives one game in every release, so the arithmetic of `shuffled` must never change.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from random import Random, SystemRandom

from .cards import NO_CARDS, Card, Cards, parse_cards
from .errors import Red7Error, quote

_SEED_DIGITS = 100


def check_seed(seed: object) -> int:
    """Refuse anything but a whole number that a record can hold."""
    if type(seed) is not int or abs(seed) >= 10**_SEED_DIGITS:
        raise Red7Error(f"A seed is a whole number of at most {_SEED_DIGITS} digits, not {quote(seed)}.")
    return seed


def parse_seed(text: str) -> int:
    """Read a seed from a record or a link."""
    digits = text.removeprefix("-")
    return check_seed(int(text) if digits.isdecimal() and len(digits) <= _SEED_DIGITS else text)


def fresh_seed() -> int:
    """A seed that nobody chose, short enough to read aloud."""
    return SystemRandom().randrange(10**9)


def shuffled(cards: Iterable[Card], seed: int, number: int) -> tuple[Card, ...]:
    """Shuffle by the seed, the shuffle's number in the game and which cards there are, and nothing else."""
    random = Random(f"red7 {seed} {number}").random  # The one method that Python promises to keep stable.
    deck = sorted(cards)
    for last in range(len(deck) - 1, 0, -1):
        pick = int(random() * (last + 1))
        deck[last], deck[pick] = deck[pick], deck[last]
    return tuple(deck)


@dataclass(frozen=True, slots=True)
class Order:
    """How a shuffle came out, in a game that no seed dealt.

    >>> Order.parse("R7 b3? V1")
    R7 B3? V1
    """

    cards: tuple[Card, ...]
    """The top card first."""
    guessed: Cards = NO_CARDS
    """The cards whose place was never shown, because a player kept their part of the shuffle secret."""

    @classmethod
    def parse(cls, text: str) -> Order:
        """Read cards with spaces between them, and a question mark after each that is guessed."""
        words = text.split()
        cards = parse_cards(word.removesuffix("?") for word in words)
        return cls(cards, frozenset(card for card, word in zip(cards, words, strict=True) if "?" in word))

    def __repr__(self) -> str:
        return " ".join(f"{card}?" if card in self.guessed else str(card) for card in self.cards)

    @property
    def seed(self) -> int:
        """A number that stands for this order."""
        return int.from_bytes(sha256(bytes(self.cards)).digest())


@dataclass(frozen=True, slots=True)
class Deck:
    """The face-down cards in the middle of the table."""

    seed: int
    cards: tuple[Card, ...] = ()
    """The top card first."""
    used: Cards = NO_CARDS
    shuffles: int = 0
    orders: tuple[Order, ...] = ()
    """How the shuffles come out, in place of the seed's orders."""

    def reshuffled(self) -> Deck:
        """Shuffle the used pile together with whatever is left of the deck."""
        pile = self.used.union(self.cards)
        cards = self.orders[self.shuffles].cards if self.shuffles < len(self.orders) else ()
        if pile != set(cards):  # Even a game with orders needs the seed, once it is played on another way.
            cards = shuffled(pile, self.seed, self.shuffles)
        return replace(self, cards=cards, used=NO_CARDS, shuffles=self.shuffles + 1)

    def take(self, count: int) -> tuple[tuple[Card, ...], Deck]:
        """Take cards from the top, going on with the shuffled used pile if the deck runs out."""
        if count <= len(self.cards):
            return self.cards[:count], replace(self, cards=self.cards[count:])
        refill = replace(self, cards=()).reshuffled()
        missing = count - len(self.cards)
        return self.cards + refill.cards[:missing], replace(refill, cards=refill.cards[missing:])
