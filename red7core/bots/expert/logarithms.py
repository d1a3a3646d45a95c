"""Logarithms as whole numbers, so that every machine gets the same result."""

from itertools import accumulate, repeat
from operator import mul

NAT = 256
"""The logarithm of e."""

_STEP = 0.9961013694701175  # exp(-1 / NAT), written out since platforms round `math.exp` differently.
_DECAY = list(accumulate(repeat(_STEP, 14 * NAT), mul, initial=float(1 << 24)))


def exponentials(logs: list[int]) -> list[int]:
    """Positive whole numbers in proportion to the exponentials of some logarithms."""
    top, floor = max(logs), len(_DECAY)
    return [int(_DECAY[top - log]) + 1 if top - log < floor else 1 for log in logs]
