"""When the other side's turns are shown, and the seat of a bot that thinks at this device."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from ...bots import bot
from ...moves import Move
from ...opponents import RATING_OF, opponent_of
from ...play.match import Answer
from ...view import View
from ..tasks import Task, last_of

if TYPE_CHECKING:
    from ..app import App

Thinker = Callable[[View], Awaitable[tuple[Move, ...]]]


class Pacing:
    """Holds a turn back until the last has been seen, and while a dialog covers the table."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.skipping = asyncio.Event()
        """The player is out, and has asked for the rest of the round at once."""

    async def paced(self, thinking: Callable[[], Awaitable[tuple[Move, ...]]]) -> tuple[Move, ...]:
        """Work out a turn while the last cards are still moving, and return it when it may be shown."""
        app, clock = self._app, asyncio.get_running_loop().time
        due = clock() + app.preferences.pause
        await app.browser.next_frame()
        moves = await thinking()
        if moves and due > clock():
            with suppress(TimeoutError):
                await asyncio.wait_for(self.skipping.wait(), due - clock())
        await app.browser.next_frame()  # So that the last slice of thought and the drawing share no frame.
        await app.uncovered.wait()
        return moves


class BotSeat:
    """A seat whose turns are thought out here, at the table's pace."""

    def __init__(self, app: App, pacing: Pacing, think: Thinker) -> None:
        self._pacing, self._think = pacing, think
        self._task = Task(app)

    def ask(self, view: View, answer: Answer) -> None:
        async def move() -> None:
            answer(await self._pacing.paced(lambda: self._think(view)))

        self._task.start(move)

    def withdraw(self) -> None:
        self._task.cancel()


def opponent(app: App, level: str, seed: int) -> Thinker:
    """One of the seven. It thinks to the end however slow the device, or its rating would be untrue."""

    async def think(view: View) -> tuple[Move, ...]:
        if RATING_OF[opponent_of(level) or level] > RATING_OF["frog"]:  # These play by the network.
            await app.load_rest()
        return await last_of(app, bot(level, seed, plays_on=app.preferences.settings.plays_on).think(view))

    return think
