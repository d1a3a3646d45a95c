"""A small neural network in whole numbers, so that it gives the same answer on every machine.

A row of weights is packed into one big int, 32 bits to a weight, so that a single `+` or `*` in Python works
on the whole row.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from operator import getitem, mul
from struct import Struct

from ..kernel.masks import cards_of
from .features import Features
from .inputs import ABSENT, AMOUNTS, CHOICES, INPUTS, UNIT
from .logarithms import NAT

WEIGHT_ONE = 1024
"""A weight of 1, as stored."""
ZERO_BYTE = 128


class _Rows(dict[int, int]):
    """Some rows of a layer. Each is packed at its first use, which spreads the cost over the first turns."""

    def __init__(self, data: memoryview, width: int) -> None:
        super().__init__({ABSENT: 0})
        self._data, self._width = data, width
        self._zero = _repeated(ZERO_BYTE, width)

    def __missing__(self, row: int) -> int:
        stored = self._data[row * (self._width + 1) : (row + 1) * (self._width + 1)]
        lanes = bytearray(4 * self._width)
        lanes[::4] = stored[1:]
        self[row] = packed = (int.from_bytes(lanes, "little") - self._zero) * stored[0]
        return packed


class _Layer:
    def __init__(self, data: memoryview, inputs: int, width: int) -> None:
        self._data, self._width = data, width
        self.rows = self.starting_at(0)
        self.size = (inputs + 1) * (width + 1)
        self._bias = self.rows[inputs]
        self._signs, self._lanes = _repeated(1 << 31, width), Struct(f"<{width}i")

    def starting_at(self, row: int) -> _Rows:
        return _Rows(self._data[row * (self._width + 1) :], self._width)

    def unpack(self, total: int, one: int) -> tuple[int, ...]:
        """The lanes of a sum of rows, with the bias added. `one` is how an input of 1 was given."""
        # A negative lane has borrowed from the next one. Raising every lane by 2**31 undoes that, and the
        # xor then takes the 2**31 off each lane without borrowing.
        lanes = (total + self._bias * one + self._signs) ^ self._signs
        return self._lanes.unpack(lanes.to_bytes(4 * self._width, "little"))

    def feed(self, sums: Sequence[int], shift: int) -> tuple[int, ...]:
        """Pass on the positive sums of the layer before, shifted so that NAT stands for 1."""
        rows = self.rows
        return self.unpack(
            sum([rows[unit] * (value >> shift) for unit, value in enumerate(sums) if value > 0]), NAT
        )


class Network:
    """Turns the features of a spot into the log-odds of each result of the round."""

    def __init__(self, rows: bytes, widths: list[int]) -> None:
        data, sizes = memoryview(rows), [sum(INPUTS.values()), *widths]
        layers = []
        for inputs, width in pairwise(sizes):
            layers.append(_Layer(data, inputs, width))
            data = data[layers[-1].size :]
        self._first, self._second, self._third = layers
        *starts, first_card = accumulate(CHOICES.values(), initial=len(AMOUNTS))
        self._choices = [self._first.starting_at(start) for start in starts]
        self._piles = [self._first.starting_at(start) for start in range(first_card, sizes[0], 49)]

    def log_odds(self, features: Features) -> list[int]:
        """For each seat and each result of `judge.KNOTS`, a logarithm."""
        total = sum(map(getitem, self._choices, features.choices))
        for rows, pile in zip(self._piles, features.piles, strict=False):
            total += sum(map(rows.__getitem__, cards_of(pile)))
        inputs = [index for index, amount in enumerate(features.amounts) if amount]
        amounts = sum(map(mul, map(self._first.rows.__getitem__, inputs), filter(None, features.amounts)))
        wide = self._first.unpack(total * UNIT + amounts, UNIT)
        narrow = self._second.feed(wide, _bits(WEIGHT_ONE * UNIT // NAT))
        return [value // WEIGHT_ONE for value in self._third.feed(narrow, _bits(WEIGHT_ONE))]


def _bits(power_of_two: int) -> int:
    return power_of_two.bit_length() - 1


@cache
def _repeated(lane: int, width: int) -> int:
    return int.from_bytes(lane.to_bytes(4, "little") * width, "little")
