"""The seven rules, and who is winning under them.

Each rule picks the qualifying cards of a palette. Most qualifying cards wins, and a tie goes to the
highest of them.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from .cards import (
    COLOURS,
    NO_CARDS,
    NUMBERS,
    Card,
    Cards,
    Colour,
    check_distinct,
    highest_first,
    parse_cards,
)
from .errors import Red7Error, quote


def strength(cards: Cards) -> tuple[int, int]:
    """What qualifying cards are compared by: how many they are, then the highest."""
    return len(cards), max(cards, default=-1)


def _highest_card(palette: Cards) -> Cards:
    return frozenset(highest_first(palette)[:1])


def _most_of_one_number(palette: Cards) -> Cards:
    groups = (frozenset(card for card in palette if card.number == number) for number in NUMBERS)
    return max(groups, key=strength)


def _most_of_one_colour(palette: Cards) -> Cards:
    groups = (frozenset(card for card in palette if card.colour is colour) for colour in COLOURS)
    return max(groups, key=strength)


def _even_cards(palette: Cards) -> Cards:
    return frozenset(card for card in palette if card.number % 2 == 0)


def _different_colours(palette: Cards) -> Cards:
    return frozenset({card.colour: card for card in sorted(palette)}.values())


def _longest_run(palette: Cards) -> Cards:
    highest = {card.number: card for card in sorted(palette)}
    best = run = NO_CARDS
    for number in NUMBERS:
        run = run | {highest[number]} if number in highest else NO_CARDS
        best = max(best, run, key=strength)
    return best


def _cards_below_four(palette: Cards) -> Cards:
    return frozenset(card for card in palette if card.number < 4)


_RULES: dict[Colour, Callable[[Cards], Cards]] = {
    Colour.RED: _highest_card,
    Colour.ORANGE: _most_of_one_number,
    Colour.YELLOW: _most_of_one_colour,
    Colour.GREEN: _even_cards,
    Colour.BLUE: _different_colours,
    Colour.INDIGO: _longest_run,
    Colour.VIOLET: _cards_below_four,
}


@lru_cache(maxsize=2048)
def counting(rule: Colour, palette: Cards) -> Cards:
    """The qualifying cards of a palette."""
    return _RULES[rule](palette)


@lru_cache(maxsize=2048)
def _palette_strength(rule: Colour, palette: Cards) -> tuple[int, int]:
    return strength(counting(rule, palette))


def winning_seat(rule: Colour, palettes: Sequence[Cards]) -> int | None:
    """The seat whose palette is winning, or None if no card qualifies."""
    strengths = [_palette_strength(rule, palette) for palette in palettes]
    best = max(strengths, default=(0, -1))
    return strengths.index(best) if best[0] else None


def qualifying(rule: str, cards: Iterable[Card | str]) -> list[Card]:
    """The cards of one palette that count under a rule, highest first.

    >>> qualifying("green", ["R2", "B3", "V6"])
    [V6, R2]
    """
    return highest_first(counting(Colour.parse(rule), frozenset(parse_cards(cards))))


def leader(rule: str, palettes: Iterable[Iterable[Card | str]]) -> int | None:
    """The index of the winning palette, or None if no card qualifies.

    >>> leader("red", [["V7"], ["R6", "O6"]])
    0
    """
    if not isinstance(palettes, Iterable):
        raise Red7Error(f"{quote(palettes)} is not a list of palettes.")
    parsed = [frozenset(parse_cards(palette)) for palette in palettes]
    check_distinct(*parsed)
    return winning_seat(Colour.parse(rule), parsed)
