"""Long work on the page's one thread: done in slices between frames, and cancelled at once."""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, suppress
from time import perf_counter
from typing import TypeVar

from js import document, window
from pyodide.ffi import create_once_callable

from .parts import with_all_code

_T = TypeVar("_T")
_SLICE = 0.016  # Seconds: about a frame. A shorter slice would only stand waiting for the next.
_LATE_FRAME = 0.1


async def next_frame() -> None:
    """Wait until the page is drawn. Merely pausing would let a busy browser skip frames."""
    if document.hidden:  # No frames come, and timers are slow.
        await asyncio.sleep(0)
        return
    drawn = asyncio.Event()
    window.requestAnimationFrame(create_once_callable(lambda _: drawn.set()))
    with suppress(TimeoutError):  # The tab was hidden meanwhile.
        await asyncio.wait_for(drawn.wait(), _LATE_FRAME)


async def sliced(steps: Iterator[_T]) -> AsyncIterator[_T]:
    """Run a generator, letting the browser draw and take input between slices."""
    due = perf_counter() + _SLICE
    for step in steps:
        yield step
        if perf_counter() > due:
            await next_frame()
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


class Task:
    """At most one running task. Starting another cancels it."""

    def __init__(self, guard: Callable[[], AbstractContextManager[None]]) -> None:
        self._guard = guard
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        """Whether there is work under way."""
        return self._task is not None and not self._task.done()

    def start(self, work: Callable[[], Awaitable[None]]) -> None:
        """Begin once the current event has been handled. Work that must wait for code begins again."""

        async def guarded() -> None:
            with self._guard():
                await with_all_code(work)

        self.cancel()
        self._task = asyncio.ensure_future(guarded())

    def cancel(self) -> None:
        """Stop the work at its next pause."""
        if self._task and self._task is not asyncio.current_task():  # Work may start its own successor.
            self._task.cancel()
        self._task = None
