"""The file of all that self-play has learned. `tools/train.py` writes it.

A line of JSON, then a row of the network for each input, hidden unit and bias: a byte that gives the row's
scale, and a byte for each weight.
"""

import json
from functools import cache
from itertools import accumulate, repeat
from operator import mul
from pathlib import Path
from typing import NamedTuple

PATH = Path(__file__).with_name("model.bin")
VERSION = 1
NAT = 256
"""Logarithms are whole numbers, this many to a factor of e."""

_STEP = 0.9961013694701175  # exp(-1 / NAT). Each platform's `math.exp` rounds in its own way.
_DECAY = [int(value) + 1 for value in accumulate(repeat(_STEP, 14 * NAT), mul, initial=float(1 << 24))]


class Model(NamedTuple):
    """The file's contents."""

    layers: list[int]
    """The number of inputs, then the width of each layer."""
    clue_weights: list[int]
    race: list[list[int]]
    rows: bytes


@cache
def model() -> Model:
    """Read the file, once."""
    line, _, rows = PATH.read_bytes().partition(b"\n")
    header = json.loads(line)
    if header["version"] != VERSION:
        raise RuntimeError(f"{PATH} has version {header['version']}, but this code reads version {VERSION}.")
    return Model(header["layers"], header["clue_weights"], header["race"], rows)


def exponentials(logs: list[int]) -> list[int]:
    """Positive whole numbers in proportion to the exponentials of some logarithms."""
    top, floor = max(logs), len(_DECAY)
    return [_DECAY[top - log] if top - log < floor else 1 for log in logs]
