# What the loader offers to Python: see `handOver` in web/loader/start.js.

from collections.abc import Awaitable
from typing import Any

from js import Buffer, Null

build: Any
"""What `red7 build` says about this copy of the game."""
catalogue: Buffer | Null
"""The compiled catalogue of the player's language. English has none."""
locale: str

def change_language(code: str, fragment: str, /) -> None: ...
def install_rest() -> Awaitable[None]: ...
def import_module(name: str, /) -> Awaitable[Any]: ...
def run_script(name: str, /) -> Awaitable[None]: ...
def start_sandbox() -> Awaitable[Any]: ...
