"""A palette's strengths under all seven rules, side by side in one int, so that one sum compares them all.

Each rule has a lane of twelve bits. The lane's top bit is its flag, which marks the answer to a comparison.
"""

from itertools import product

from .masks import BLUE, COUNT, GREEN, INDIGO, OF_COLOUR, OF_NUMBER, ORANGE, QUALIFYING, RED, RULES, YELLOW

WIDTH = 12
ONE = tuple(1 << WIDTH * rule for rule in RULES)
FLAG = tuple(one << WIDTH - 1 for one in ONE)
FLAGS = sum(FLAG)
FULL = FLAGS - sum(ONE)
"""Every lane as high as it can be without its flag. Added to any lanes, it flags those that are not zero."""
LANE = (1 << WIDTH) - 1
"""One lane's bits. `lanes % LANE` adds up all seven, just as a number modulo 9 adds up its digits."""

_LOW, _EVEN = sum(OF_NUMBER[:3]), sum(OF_NUMBER[1::2])
_REDS, _NOT_REDS = OF_COLOUR[RED], sum(OF_COLOUR[:RED])
_INDIGO, _BLUE, _GREEN, _YELLOW, _ORANGE, _RED = (
    WIDTH * rule for rule in (INDIGO, BLUE, GREEN, YELLOW, ORANGE, RED)
)


def _run(reds: int) -> tuple[int, int]:
    run = QUALIFYING[INDIGO](reds)
    return run.bit_count() * COUNT, OF_NUMBER[(run.bit_length() - 1) // 7]


_RUNS = {reds: _run(reds) for reds in map(sum, product(*[(0, _REDS & number) for number in OF_NUMBER]))}
"""For each set of numbers, written as red cards: the longest run's worth, and the cards of its top number."""


def higher(one: int, other: int) -> int:
    """The greater of each pair of lanes."""
    flags = (one + FULL - other) & FLAGS
    return other ^ (one ^ other) & (flags - (flags >> WIDTH - 1))


def grown(lanes: int, palette: int, card: int) -> int:
    """The lanes of a palette once a card is added, from those that it had before."""
    after = palette | 1 << card
    low, even, number, colour = after & _LOW, after & _EVEN, after & OF_NUMBER[card // 7], OF_COLOUR[card % 7]
    colours = (lanes >> _BLUE & LANE) // COUNT + (not palette & colour)
    colour &= after
    # Within each number, any card but the red one carries into the red one's bit.
    run, top = _RUNS[((after & _NOT_REDS) + _NOT_REDS | after) & _REDS]
    highest = after.bit_length()
    return higher(
        lanes,
        low.bit_count() * COUNT + low.bit_length()
        | run + (after & top).bit_length() << _INDIGO
        | colours * COUNT + highest << _BLUE
        | even.bit_count() * COUNT + even.bit_length() << _GREEN
        | colour.bit_count() * COUNT + colour.bit_length() << _YELLOW
        | number.bit_count() * COUNT + number.bit_length() << _ORANGE
        | COUNT + highest << _RED,
    )


class Lanes(dict[int, int]):
    """The lanes of each palette, worked out when first asked for."""

    def __init__(self) -> None:
        super().__init__({0: 0})

    def __missing__(self, palette: int) -> int:
        card = palette.bit_length() - 1
        rest = palette ^ 1 << card
        self[palette] = lanes = grown(self[rest], rest, card)
        return lanes
