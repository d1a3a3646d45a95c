"""The user's bot that is open in this tab. Its code is never stored, so a reload forgets it."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Coroutine
from typing import Any, TypeVar

from js import fetch
from pyodide.ffi import JsException

from red7core import Move, Red7Error, View
from red7core.bots.own import read_answer
from red7core.message import _
from red7core.opponents import SERVED_BOT

from .. import parts
from .worker import BotFailedError, BotWorker

_T = TypeVar("_T")
_SECONDS_TO_IMPORT = 30


class Session:
    """The files that the player has opened, and the worker that runs them."""

    def __init__(self) -> None:
        self.bots: list[str] = []
        """The bots in the files, each as `file.py:name` or `module:name`."""
        self.chosen = ""
        self.seconds = 10
        """How long it may think about a turn."""
        self.games: set[str] = set()
        """The games that the player has seated it in, by when they started. It plays no other unasked."""
        self.failure: BotFailedError | None = None
        self._opening: dict[str, object] = {}
        self._worker: BotWorker | None = None
        self._one_at_a_time = asyncio.Lock()

    async def open(self, files: dict[str, str], name: str = "") -> None:
        """Run some files, given in base64, in a new worker. `name` picks one of their bots."""
        if self._worker:
            self._worker.end()  # Now, as its bot may be thinking and so holding up the queue.
        self.bots, self.failure, self._opening = [], None, {"open": files, "name": name}
        await self._in_turn(self._restart())

    async def open_served(self) -> None:
        """Open the bot that `red7 serve --bot` was given, as its file now stands."""
        try:
            served = json.loads(await (await fetch(SERVED_BOT)).text())
        except (JsException, ValueError):
            raise Red7Error(
                _("The server no longer has your bot. Start it again, or open the file here.")
            ) from None
        await self.open(served["files"], served["name"])

    async def turn(self, view: View, player: str) -> tuple[Move, ...]:
        """The bot's moves for a view. Each `player` gets a bot of its own, if the bot is a class."""
        reply = await self._in_turn(self._ask({"view": view.to_json(), "bot": self.chosen, "player": player}))
        *moves, last = read_answer(reply["moves"], view)
        return (*moves, Move(last.kind, last.card, reply["note"]))

    async def _in_turn(self, work: Coroutine[object, None, _T]) -> _T:
        """Work goes on if its caller gives up, so that no reply is taken for that of a later request."""

        async def queued() -> _T:
            async with self._one_at_a_time:
                return await work

        task = asyncio.ensure_future(queued())
        task.add_done_callback(lambda done: done.exception())  # A failure that nobody waits for is no news.
        return await asyncio.shield(task)

    async def _ask(self, request: dict[str, object]) -> dict[str, Any]:
        worker = self._worker if self._worker and not self._worker.ended else await self._restart()
        return await worker.ask(request, self.seconds)

    async def _restart(self) -> BotWorker:
        if self._worker:
            self._worker.end()
        worker = self._worker = BotWorker(await parts.url("bot-worker.js"))
        try:
            await worker.start()
            self.bots = (await worker.ask(self._opening, _SECONDS_TO_IMPORT))["bots"]
        except Exception:
            worker.end()
            raise
        if not self.bots:
            raise Red7Error(_("There is no bot in these files. A bot is a function like choose(view)."))
        self.chosen = self.chosen if self.chosen in self.bots else self.bots[0]
        return worker


SESSION = Session()
