"""When the other side's turns are shown, and the seat of a bot that thinks on the page's own thread."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter

from red7core.bots import Bot
from red7core.play.match import Answer
from red7core.view import View

from .app import App
from .tasks import Task, last_of, next_frame

_PATIENCE = 4.0
"""The seconds of thinking after which a slow device takes a bot's best turn so far."""


class Pacing:
    """Holds a turn back until the last has been seen, and while a dialog covers the table."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.uncovered = asyncio.Event()
        self.skipping = asyncio.Event()
        """The player is out, and has asked for the rest of the round at once."""

    async def wait(self, since: float) -> None:
        """Wait until a turn that was asked for at some moment of `perf_counter` may be shown."""
        if (pause := self._app.preferences.pause - (perf_counter() - since)) > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.skipping.wait(), pause)
        await self.uncovered.wait()


class BotSeat:
    """Thinks during the pause, while the last cards are still moving. `moved` is called after its turn."""

    def __init__(
        self, app: App, pacing: Pacing, make_bot: Callable[[], Bot], moved: Callable[[], None]
    ) -> None:
        self._pacing, self._make_bot, self._moved = pacing, make_bot, moved
        self._task = Task(app.guard)

    def ask(self, view: View, answer: Answer) -> None:
        async def think() -> None:
            asked = perf_counter()
            await next_frame()
            moves = await last_of(self._make_bot().think(view), _PATIENCE)
            await self._pacing.wait(asked)
            await next_frame()  # So that the last slice of thought and the drawing do not share a frame.
            answer(moves)
            self._moved()

        self._task.start(think)

    def withdraw(self) -> None:
        self._task.cancel()
