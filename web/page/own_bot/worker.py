"""The page's end of the worker in which a user's bot runs. The other end is web/on-demand/bot_worker.py."""

from __future__ import annotations

import asyncio
import json
from enum import StrEnum, auto
from typing import Any

from js import Array, Worker
from pyodide.ffi import create_proxy

from .. import parts

_GRACE_SECONDS = 3
"""How long after its time a bot is left to stop by itself, with a traceback, before its worker is ended."""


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


class BotWorker:
    """One worker with one Python. Once `ended`, it takes no more requests."""

    def __init__(self, address: str) -> None:
        self.ended = False
        self._replies: asyncio.Queue[str] = asyncio.Queue()
        self._listeners = [
            create_proxy(lambda event: self._replies.put_nowait(event.data)),
            create_proxy(lambda _event: self.end()),
        ]
        self._worker = Worker.new(address, type="module")
        self._worker.onmessage, self._worker.onerror = self._listeners

    async def start(self) -> None:
        """Wait until its Python runs. This has no time limit, as it may be a long download."""
        python, source = await asyncio.gather(parts.python_for_worker(), parts.read("bot_worker.py"))
        await self._exchange(Array.of(python, source.decode()), None)

    async def ask(self, request: dict[str, object], seconds: float) -> dict[str, Any]:
        """Send a request, and wait for its reply. The caller sends one at a time."""
        return await self._exchange(json.dumps(request | {"seconds": seconds}), seconds + _GRACE_SECONDS)

    def end(self) -> None:
        """Stop the worker, whatever it is doing."""
        if not self.ended:
            self.ended = True
            self._worker.terminate()
            self._worker.onmessage = self._worker.onerror = None
            self._replies.put_nowait(json.dumps({"failure": Failure.STOPPED, "detail": ""}))

    async def _exchange(self, message: object, seconds: float | None) -> dict[str, Any]:
        self._worker.postMessage(message)
        try:
            reply: dict[str, Any] = json.loads(await asyncio.wait_for(self._replies.get(), seconds))
        except TimeoutError:
            self.end()
            raise BotFailedError(Failure.LATE) from None
        if "failure" not in reply:
            return reply
        if reply["failure"] == Failure.STOPPED:
            self.end()
        raise BotFailedError(Failure(reply["failure"]), reply["detail"])
