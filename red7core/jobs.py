"""Long jobs, such as a search, a review or an import.

A job is an iterator that does a few milliseconds of work for each value. Every value is its progress so
far, or None if it has nothing to show yet, and the last is its result. A page draws between values,
and cancels a job by dropping it.
"""

from collections import deque
from collections.abc import Generator, Iterable
from typing import TypeVar, cast

_T = TypeVar("_T")


def finish(job: Iterable[_T | None]) -> _T:
    """Do a whole job at once, and return its result."""
    return cast("_T", deque(job, maxlen=1)[0])


def result_of(job: Iterable[_T | None]) -> Generator[None, None, _T]:
    """Do a job inside another, pausing wherever it does: `hint = yield from result_of(hinting(view))`."""
    result = None
    for result in job:  # noqa: B007
        yield None
    return cast("_T", result)
