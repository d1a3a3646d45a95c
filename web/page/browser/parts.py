"""The parts of the game that the first turn does not wait for. Each raises Red7Error if it cannot be had."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, TypeVar

from js import fetch
from pyodide.ffi import JsException

import loader
from red7core import Red7Error
from red7core.opponents import SERVED_BOT

_T = TypeVar("_T")


async def ready() -> None:
    """Wait until all of the game's code can be imported. red7core/site/wheels.py lists what comes later."""
    await _explained(loader.install_rest())


async def script(name: str) -> None:
    """Run one of the site's libraries as a script of the page."""
    await _explained(loader.run_script(name))


async def module(name: str) -> Any:
    """Import one of the site's libraries as a JavaScript module."""
    return await _explained(loader.import_module(name))


async def start_sandbox() -> Any:
    """Start the sandbox for a player's bot: see web/loader/sandbox.js. The single file has none."""
    return await _explained(loader.start_sandbox())


async def served_bot() -> str:
    """The files that `red7 serve --bot` offers, as JSON. Empty if the server does not have them."""
    with suppress(JsException):
        response = await fetch(SERVED_BOT)
        if response.ok:
            return str(await response.text())
    return ""


async def _explained(loading: Awaitable[_T]) -> _T:
    try:
        return await loading
    except JsException as error:  # The loader has put the cause into the player's language.
        raise Red7Error(str(error).removeprefix("Error: ")) from error
