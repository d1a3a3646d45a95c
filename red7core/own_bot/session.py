"""The player's bot that is open in this tab. Its code is never stored, so a reload forgets it."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Callable, Coroutine
from enum import StrEnum, auto
from typing import Any, Protocol, TypeVar

from ..bots.own import read_answer
from ..errors import Red7Error
from ..message import _
from ..moves import Move
from ..text import tidy
from ..view import View

_T = TypeVar("_T")
_SECONDS_TO_IMPORT = 30
_GRACE_SECONDS = 3
"""How long after its time a bot is left to stop by itself, with a traceback, before its sandbox is ended."""
_LONGEST_REPLY = 100_000
_REPLY_FIELDS = {"bots": list, "moves": str, "note": str, "failure": str, "detail": str}


class Sandbox(Protocol):
    """Where a bot's code runs, out of reach of everything else. `worker` lists the requests."""

    def ask(self, request: str) -> Awaitable[str]:
        """Send a request, and wait for its reply. The empty request waits until Python has started."""

    def end(self) -> None:
        """Stop the bot, whatever it is doing. A request that is waiting gets the empty reply."""


class Failure(StrEnum):
    """What a bot did wrong."""

    RAISED = auto()
    ILLEGAL = auto()
    LATE = auto()
    STOPPED = auto()


class BotFailedError(Exception):
    """A request came to nothing."""

    def __init__(self, failure: Failure, detail: str = "") -> None:
        super().__init__(failure, detail)
        self.failure = failure
        self.detail = detail
        """Python's own words, such as a traceback."""


class Session:
    """The files that the player has opened, and the sandbox that runs them."""

    def __init__(self, start_sandbox: Callable[[], Awaitable[Sandbox]]) -> None:
        self.bots: list[str] = []
        """The bots in the files, each as `file.py:name` or `module:name`."""
        self.chosen = ""
        self.seconds = 10
        """How long it may think about a turn."""
        self.table = {"opponent": "frog", "players": "2", "rules": "standard"}
        """The game to seat it in, as the form has it."""
        self.games: set[str] = set()
        """The games that the player has seated it in, by when they started. It plays no other unasked."""
        self.failure: BotFailedError | None = None
        self._opening: dict[str, object] = {}
        self._start_sandbox = start_sandbox
        self._sandbox: Sandbox | None = None
        self._one_at_a_time = asyncio.Lock()

    async def open(self, files: dict[str, str], name: str = "") -> None:
        """Run some files, given in base64, in a new sandbox. `name` picks one of their bots."""
        self._end()  # Now, as its bot may be thinking and so holding up the queue.
        self.bots, self.failure, self._opening = [], None, {"open": files, "name": name}
        await self._in_turn(self._restart())

    async def turn(self, view: View, player: str) -> tuple[Move, ...]:
        """The bot's moves for a view. Each `player` gets a bot of its own, if the bot is a class."""

        async def ask() -> dict[str, Any]:
            if not self._sandbox:
                await self._restart()
            request = {"view": view.to_json(), "bot": self.chosen, "player": player}
            return await self._ask(request, self.seconds)

        reply = await self._in_turn(ask())
        *moves, last = read_answer(reply.get("moves", ""), view)
        return (*moves, Move(last.kind, last.card, tidy(reply.get("note", ""))))

    async def _in_turn(self, work: Coroutine[object, None, _T]) -> _T:
        """Work goes on if its caller gives up, so that no reply is taken for that of a later request."""

        async def queued() -> _T:
            async with self._one_at_a_time:
                return await work

        task = asyncio.ensure_future(queued())
        task.add_done_callback(lambda done: done.exception())  # A failure that nobody waits for is no news.
        return await asyncio.shield(task)

    async def _restart(self) -> None:
        self._end()
        self._sandbox = await self._start_sandbox()
        try:
            _read_reply(await self._sandbox.ask(""))  # With no time limit, as a slow device takes long.
            self.bots = list(map(str, (await self._ask(self._opening, _SECONDS_TO_IMPORT)).get("bots", [])))
        except BotFailedError:
            self._end()
            raise
        if not self.bots:
            raise Red7Error(_("There is no bot in these files. A bot is a function like choose(view)."))
        self.chosen = self.chosen if self.chosen in self.bots else self.bots[0]

    async def _ask(self, request: dict[str, Any], seconds: float) -> dict[str, Any]:
        if not self._sandbox:  # Other files were opened meanwhile.
            raise BotFailedError(Failure.STOPPED)
        asking = self._sandbox.ask(json.dumps(request | {"seconds": seconds}))
        try:
            return _read_reply(await asyncio.wait_for(asking, seconds + _GRACE_SECONDS))
        except TimeoutError:
            self._end()
            raise BotFailedError(Failure.LATE) from None
        except BotFailedError as error:
            if error.failure is Failure.STOPPED:
                self._end()
            raise

    def _end(self) -> None:
        if self._sandbox:
            self._sandbox.end()
        self._sandbox = None


def _read_reply(text: str) -> dict[str, Any]:
    """A bot can send what it likes in place of the worker, so nothing in a reply is taken on trust."""
    try:
        reply = dict(json.loads(text[:_LONGEST_REPLY]))
        failure = Failure(reply["failure"]) if "failure" in reply else None
    except (ValueError, TypeError, RecursionError):
        raise BotFailedError(Failure.STOPPED) from None
    if any(type(value) is not _REPLY_FIELDS.get(field) for field, value in reply.items()):
        raise BotFailedError(Failure.STOPPED)
    if failure:
        raise BotFailedError(failure, reply.get("detail", ""))
    return reply
