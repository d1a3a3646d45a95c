"""The 49 cards."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum

from .errors import Red7Error, quote
from .text import fold


class Colour(StrEnum):
    """A card's colour, and so also a rule. Listed from the highest to the lowest."""

    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    INDIGO = "indigo"
    VIOLET = "violet"

    @classmethod
    def parse(cls, name: object) -> Colour:
        """Read a colour's name, in any letter case."""
        if isinstance(name, str) and fold(name) in COLOURS:
            return cls(fold(name))
        raise Red7Error(f"{quote(name)} is not a rule: use one of {', '.join(COLOURS)}.")


COLOURS = tuple(Colour)
NUMBERS = range(1, 8)


class Card(int):
    """A card, as its rank from 0 (V1) to 48 (R7), so that a higher card compares greater."""

    __slots__ = ()

    @classmethod
    def parse(cls, text: object) -> Card:
        """Read a card's notation, such as `R7`, in any letter case. A card passes through."""
        if isinstance(text, Card):
            return text
        if isinstance(text, str) and (folded := fold(text)) in _BY_NOTATION:
            return _BY_NOTATION[folded]
        raise Red7Error(
            f"{quote(text)} is not a card: write a colour's letter (R, O, Y, G, B, I or V) "
            "and a number from 1 to 7, like R7."
        )

    @property
    def number(self) -> int:
        """From 1 to 7."""
        return self // 7 + 1

    @property
    def colour(self) -> Colour:
        """The colour, which is also the rule that discarding this card sets."""
        return COLOURS[6 - self % 7]

    @property
    def name(self) -> str:
        """The card in words, such as `red 7`."""
        return f"{self.colour} {self.number}"

    def __repr__(self) -> str:
        return f"{self.colour[0].upper()}{self.number}"

    def __format__(self, spec: str) -> str:
        return format(repr(self), spec)  # An int would show its rank.

    def __bool__(self) -> bool:
        return True  # The violet 1 is rank 0, yet as much a card as any other.


Cards = frozenset[Card]

NO_CARDS: Cards = frozenset()
ALL_CARDS: Cards = frozenset(map(Card, range(49)))
_BY_NOTATION = {str(card).lower(): card for card in ALL_CARDS}


def parse_cards(cards: object) -> tuple[Card, ...]:
    """Read a list of distinct cards, keeping its order."""
    if isinstance(cards, str | bytes | dict) or not isinstance(cards, Iterable):
        raise Red7Error(f"{quote(cards)} is not a list of cards, like ['R7', 'B3'].")
    parsed = tuple(map(Card.parse, cards))
    check_distinct(parsed)
    return parsed


def check_distinct(*piles: Iterable[Card]) -> None:
    """Refuse piles in which any card appears twice."""
    seen: set[Card] = set()
    for pile in piles:
        for card in pile:
            if card in seen:
                raise Red7Error(f"{card} is listed twice, but there is only one of each card.")
            seen.add(card)


def highest_first(cards: Iterable[Card]) -> list[Card]:
    """Sort cards by rank."""
    return sorted(cards, reverse=True)
