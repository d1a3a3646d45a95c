"""Long jobs, done a few milliseconds at a time so that a page never freezes."""

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")
_Shown = TypeVar("_Shown")

Work = Generator[None, None, _T]
"""A job that yields None wherever it can pause, and returns its result."""


def showing(progress: _Shown, work: Work[_T]) -> Generator[_Shown, None, _T]:
    """The same job, yielding a value at each pause."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: _T = done.value
            return result
        yield progress


def finish(work: Work[_T]) -> _T:
    """Do a whole job at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: _T = done.value
            return result
