"""The parts of the game that the first turn does not wait for.

The rest of the code arrives by itself, just after the first screen: red7core/site/split.py decides what that
is. A file in web/on-demand/, or a library for online play, is fetched only when it is asked for by its name.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pyodide.ffi import JsException

import loader
from red7core import Red7Error

_T = TypeVar("_T")
_REST = "the rest of the code"
_loads: dict[str, asyncio.Future[None]] = {}
_installing = asyncio.Lock()


async def ready() -> None:
    """Wait until all of the game's code can be imported."""
    await _once(_REST, lambda: _install(*loader.build.wheels.later))


def still_to_come(error: BaseException) -> bool:
    """Whether an error may mean only that some code has not arrived yet."""
    load = _loads.get(_REST)
    return isinstance(error, ImportError) and not (load and load.done() and not load.exception())


async def with_all_code(work: Callable[[], Awaitable[_T]]) -> _T:
    """Do some work now. If it needs code that is still on its way, wait for that and begin again."""
    try:
        return await work()
    except ImportError as error:
        if not still_to_come(error):
            raise
    await ready()
    return await work()


def has(name: str) -> bool:
    """Whether this copy of the game has a file."""
    return hasattr(loader.build.parts, name)


async def read(name: str) -> bytes:
    """A file's contents."""
    return (await _explained(loader.read(name))).to_bytes()


async def url(name: str) -> str:
    """The address of a script, for a worker."""
    return await _explained(loader.script_address(name))


async def script(name: str) -> None:
    """Run a script in the page, unless it has run already."""
    await _once(name, lambda: _explained(loader.run_script(name)))


async def install(package: str) -> None:
    """Have micropip install a library that the site carries, unless it has already."""
    await _once(package, lambda: _install(getattr(loader.build.wheels, package)))


async def python_for_worker() -> Any:
    """What a worker needs to start Python (`forWorker` in web/loader/python.js). Not in the single file."""
    return await _explained(loader.python_for_worker())


async def _install(*wheels: str) -> None:
    async with _installing:
        await _explained(loader.install(*wheels))


async def _once(name: str, load: Callable[[], Awaitable[None]]) -> None:
    """All who ask share one load. One that has failed is tried again."""
    if name not in _loads or (_loads[name].done() and _loads[name].exception()):
        _loads[name] = asyncio.ensure_future(load())
    await asyncio.shield(_loads[name])  # It goes on even if this caller is cancelled.


async def _explained(loading: Awaitable[_T]) -> _T:
    try:
        return await loading
    except JsException as error:  # The loader has put the cause into the player's language.
        raise Red7Error(str(error).removeprefix("Error: ")) from error
