"""The seven rules on bit masks, for search. A property test holds them to `red7core.winning`.

mask      a set of cards as an int, with the bit of each card's rank
rule      a colour's rank, from violet (0) to red (6); a card's is its rank modulo 7
strength  qualifying cards as one int that orders palettes: their number, then the highest of them
bar       the strength to beat
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from ...cards import COLOURS, Colour

RULES = range(7)
VIOLET, INDIGO, BLUE, GREEN, YELLOW, ORANGE, RED = RULES
ALL = (1 << 49) - 1
OF_COLOUR = tuple(ALL // 127 << rule for rule in RULES)
OF_NUMBER = tuple(127 << 7 * below for below in range(7))
"""Counted from 0: the first is the 1s."""
COUNT = 64
"""What each qualifying card adds to a strength. The rest is the highest card's rank plus one."""

_EVEN = OF_NUMBER[1] | OF_NUMBER[3] | OF_NUMBER[5]
_LOW = OF_NUMBER[0] | OF_NUMBER[1] | OF_NUMBER[2]
_CACHED = 1024  # Palettes: enough for one turn's search, and small enough to be full after a game or two.


def mask_of(cards: Iterable[int]) -> int:
    """The mask of some cards."""
    return sum(1 << card for card in cards)


def cards_of(mask: int) -> Iterator[int]:
    """The ranks in a mask, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def rule_of(colour: Colour) -> int:
    """A colour's rank."""
    return RED - COLOURS.index(colour)


def _worth(cards: int) -> int:
    return cards.bit_count() * COUNT + cards.bit_length()


def _highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def _largest_group(groups: tuple[int, ...]) -> Callable[[int], int]:
    group_of = [next(group for group in groups if group >> card & 1) for card in range(49)]

    def largest(palette: int) -> int:
        best = size = 0
        while palette:  # From the highest card down, so the first of two equal groups is the one to keep.
            cards = palette & group_of[palette.bit_length() - 1]
            palette ^= cards
            if cards.bit_count() > size:
                best, size = cards, cards.bit_count()
        return best

    return largest


def _different_colours(palette: int) -> int:
    found = 0
    while palette:
        card = palette.bit_length() - 1
        found |= 1 << card
        palette ^= palette & OF_COLOUR[card % 7]
    return found


def _longest_run(palette: int) -> int:
    best = run = above = 0
    while palette:
        card = palette.bit_length() - 1
        number = card // 7
        run = run | 1 << card if number + 1 == above else 1 << card
        if run.bit_count() > best.bit_count():
            best = run
        palette ^= palette & OF_NUMBER[number]
        above = number
    return best


QUALIFYING: tuple[Callable[[int], int], ...] = (
    _LOW.__and__,
    _longest_run,
    _different_colours,
    _EVEN.__and__,
    _largest_group(OF_COLOUR),
    _largest_group(OF_NUMBER),
    _highest,
)
"""For each rule, the qualifying cards of a palette."""


def _strength_by(qualifying: Callable[[int], int]) -> Callable[[int], int]:
    @lru_cache(2 * _CACHED)
    def strength(palette: int) -> int:
        cards = qualifying(palette)
        return cards.bit_count() * COUNT + cards.bit_length()

    return strength


STRENGTH = tuple(map(_strength_by, QUALIFYING))
"""For each rule, the strength of a palette."""


def face_value(cards: int) -> int:
    """The sum of some cards' numbers."""
    total = 0
    while cards:  # Each shift lowers every card by one number, so a card is counted as often as its number.
        total += cards.bit_count()
        cards >>= 7
    return total


@lru_cache(_CACHED)
def strengths(palette: int) -> tuple[int, ...]:
    """A palette's strength under each rule."""
    return tuple([_worth(qualifying(palette)) for qualifying in QUALIFYING])


@lru_cache(_CACHED)
def points(palette: int) -> tuple[int, ...]:
    """What a palette would score under each rule."""
    return tuple([face_value(qualifying(palette)) for qualifying in QUALIFYING])


@lru_cache(_CACHED)
def _growth(palette: int) -> tuple[list[tuple[int, int]], ...]:
    """For each rule, pairs of cards and a floor: playing one of the cards gives at least that strength."""

    def joining(*groups: int) -> list[tuple[int, int]]:
        floors: dict[int, int] = {}
        for group in groups:
            floor = _worth(palette & group) + COUNT
            floors[floor] = floors.get(floor, 0) | group
        return [(cards, floor) for floor, cards in floors.items()]

    runs = []
    for number, cards in enumerate(OF_NUMBER):
        low = high = number
        while low > 0 and palette & OF_NUMBER[low - 1]:
            low -= 1
        while high < 6 and palette & OF_NUMBER[high + 1]:
            high += 1
        runs.append((cards, (high - low + 1) * COUNT + (palette & OF_NUMBER[high]).bit_length()))
    now = strengths(palette)
    held = sum([colour for colour in OF_COLOUR if palette & colour])
    colours = [(held, now[BLUE]), (ALL ^ held, now[BLUE] + COUNT)]
    highest = [(ALL, now[RED] or COUNT)]
    return joining(_LOW), runs, colours, joining(_EVEN), joining(*OF_COLOUR), joining(*OF_NUMBER), highest


def beaters(rule: int, palette: int, bar: int) -> int:
    """The cards that, played to a palette, leave it stronger than a bar. All do, if it already is."""
    if strengths(palette)[rule] > bar:
        return ALL
    found, top = 0, bar % COUNT
    for cards, floor in _growth(palette)[rule]:
        if floor > bar:
            found |= cards
        elif floor >= bar - top:
            found |= cards >> top << top
    return found


def builders(rule: int, palette: int) -> int:
    """The cards that would add a qualifying card to a palette; under red, that would be its highest."""
    now = strengths(palette)[rule]
    return beaters(rule, palette, now if rule == RED else now - now % COUNT + 49)


def reach(rule: int, palette: int, hand: int) -> int:
    """The greatest strength that one card of a hand can give a palette."""
    best = strengths(palette)[rule]
    for cards, floor in _growth(palette)[rule]:
        if cards & hand:
            best = max(best, floor, floor - floor % COUNT + (cards & hand).bit_length())
    return best


def bars(palettes: tuple[int, ...]) -> tuple[int, ...]:
    """The strength to beat under each rule, against some palettes."""
    return strengths(palettes[0]) if len(palettes) == 1 else tuple(map(max, *map(strengths, palettes)))


@lru_cache(_CACHED)
def winning_discards(palettes: tuple[int, ...]) -> int:
    """The cards of every colour under whose rule the first of the palettes is winning."""
    contests = zip(OF_COLOUR, strengths(palettes[0]), bars(palettes[1:]), strict=True)
    return sum([colour for colour, own, bar in contests if own > bar])
