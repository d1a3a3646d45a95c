"""The seat of a user's bot. When it cannot move, the game waits and the bot's own screen says why."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from time import perf_counter

from red7core import IllegalMoveError, Red7Error, View
from red7core.moves import notation
from red7core.opponents import SERVED_BOT
from red7core.play.match import Answer
from red7core.play.own_bot import name_at_table
from red7core.setup import Setup

from .. import parts
from ..app import App
from ..pacing import Pacing
from ..tasks import Task
from .session import SESSION
from .worker import BotFailedError, Failure


class OwnBotSeat:
    """Hands each view to the worker. `moved` is called after its turn."""

    def __init__(self, app: App, pacing: Pacing, setup: Setup, moved: Callable[[], None]) -> None:
        self._app, self._pacing, self._setup, self._moved = app, pacing, setup, moved
        self._task = Task(app.guard)

    def ask(self, view: View, answer: Answer) -> None:
        async def think() -> None:
            try:
                if await self._play(view, answer):
                    self._moved()
                    return
            except BotFailedError as failure:
                SESSION.failure = failure
            except Red7Error as error:  # Such as a lost connection while a new worker starts.
                SESSION.failure = BotFailedError(Failure.STOPPED, str(error))
            await self._pacing.uncovered.wait()
            self._app.go("own-bot:waiting", replace=True)

        self._task.start(think)

    def withdraw(self) -> None:
        self._task.cancel()

    async def _play(self, view: View, answer: Answer) -> bool:
        """False if this seat's bot is not the one that is open."""
        asked, started = perf_counter(), self._setup.started
        if not SESSION.bots and parts.has(SERVED_BOT):
            with suppress(Red7Error):  # The bot's screen will try again, and say what is wrong.
                await SESSION.open_served()
        same_name = view.names[view.seat].startswith(name_at_table(SESSION.chosen))
        if not (SESSION.bots and (same_name or started in SESSION.games or parts.has(SERVED_BOT))):
            return False
        moves = await SESSION.turn(view, player=f"{started} {view.seat}")
        await self._pacing.wait(asked)
        try:
            answer(moves)
        except IllegalMoveError as error:  # The worker cannot check what follows the draw of an unseen card.
            raise BotFailedError(Failure.ILLEGAL, f"It chose '{notation(moves)}'. {error}") from None
        return True
