"""Long work on the page's one thread: done in slices between frames, and cancelled at once."""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractContextManager
from time import perf_counter
from typing import TypeVar

_T = TypeVar("_T")
_SLICE = 0.008  # Seconds: half a frame.


async def sliced(steps: Iterator[_T]) -> AsyncIterator[_T]:
    """Run a generator, letting the browser draw and take input every few milliseconds."""
    due = perf_counter() + _SLICE
    for step in steps:
        yield step
        if perf_counter() > due:
            await asyncio.sleep(0)
            due = perf_counter() + _SLICE


async def last_of(steps: Iterator[_T], patience: float = math.inf) -> _T:
    """A generator's last value, or its latest once it has had so many seconds of work."""
    return [step async for step in sliced(_for_at_most(patience, steps))][-1]


def _for_at_most(seconds: float, steps: Iterator[_T]) -> Iterator[_T]:
    """Only the time inside the generator counts, so a tab that sleeps costs a bot nothing."""
    began = perf_counter()
    for step in steps:
        seconds -= perf_counter() - began
        yield step
        if seconds < 0:
            return
        began = perf_counter()


class Job:
    """At most one running task. Starting another cancels it."""

    def __init__(self, guard: Callable[[], AbstractContextManager[None]]) -> None:
        self._guard = guard
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        """Whether there is work under way."""
        return self._task is not None and not self._task.done()

    def start(self, work: Callable[[], Awaitable[None]]) -> None:
        """Begin once the current event has been handled."""

        async def guarded() -> None:
            with self._guard():
                await work()

        self.cancel()
        self._task = asyncio.ensure_future(guarded())

    def cancel(self) -> None:
        """Stop the work at its next pause."""
        if self._task:
            self._task.cancel()
        self._task = None
