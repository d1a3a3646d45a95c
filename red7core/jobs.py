"""Long jobs, such as a search, a review or an import.

A job is an iterator that does a few milliseconds of work for each value. Every value is its progress so
far, and the last is its result. A page draws between values, and cancels a job by dropping it.
"""

from collections import deque
from collections.abc import Iterable
from typing import TypeVar

_T = TypeVar("_T")


def finish(job: Iterable[_T]) -> _T:
    """Do a whole job at once, and return its result."""
    return deque(job, maxlen=1)[0]
