"""The one way to do work later: a task. The page is drawn when it ends, and an error in it is reported."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from time import perf_counter
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from .app import App

_T = TypeVar("_T")
_SLICE = 0.016  # Seconds: about a frame. A shorter slice would only stand waiting for the next.


class Task:
    """At most one piece of work at a time. Leaving the screen cancels it, unless it is `lasting`."""

    def __init__(self, app: App, *, lasting: bool = False) -> None:
        self._app = app
        self.lasting = lasting
        self._work: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        """Whether there is work under way."""
        return self._work is not None

    def start(self, work: Callable[[], Awaitable[None]]) -> None:
        """Begin once the current event has been handled, in place of any work under way."""

        async def guarded() -> None:
            with self._app.guard():
                try:
                    await work()
                finally:
                    if self._work is asyncio.current_task():
                        self.cancel()

        self.cancel()
        self._work = asyncio.ensure_future(guarded())
        self._app.tasks.add(self)

    def cancel(self) -> None:
        """Stop the work at its next pause."""
        if self._work and self._work is not asyncio.current_task():  # Work may start its own successor.
            self._work.cancel()
        self._work = None
        self._app.tasks.discard(self)


async def sliced(app: App, job: Iterable[_T]) -> AsyncIterator[_T]:
    """Do a long job, letting the browser paint and take input between slices."""
    due = perf_counter() + _SLICE
    for step in job:
        yield step
        if perf_counter() > due:
            await app.browser.next_frame()
            due = perf_counter() + _SLICE


async def last_of(app: App, job: Iterable[_T]) -> _T:
    """Do a long job in slices, and return its result."""
    return [step async for step in sliced(app, job)][-1]
