"""Finds a bot by its name: a level, a benchmark opponent, or a user's own as `module:name`."""

import importlib
import inspect
import random
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from red7core.bots import BUILT_IN, Bot, bot
from red7core.bots.base import last
from red7core.errors import Red7Error, quote
from red7core.moves import Move
from red7core.view import View

Player = Callable[[View], Iterable[Move | str]]
"""Gives the next moves of a turn: at least one."""


def load(name: str) -> Callable[[int], Player]:
    """A maker of the named player, which takes a seed and is called once for each game."""
    if name in BUILT_IN:
        return lambda seed: _whole_turns(bot(name, seed))
    found = _imported(name)
    return lambda seed: _own(found, seed)


def _whole_turns(player: Bot) -> Player:
    return lambda view: last(player.think(view))


def _own(found: Any, seed: int) -> Player:
    random.seed(seed)  # So that a bot that uses the `random` module plays the same games again.
    if inspect.isclass(found):
        found = found(**{"seed": seed} if "seed" in inspect.signature(found).parameters else {})
    choose = getattr(found, "choose", found)
    return lambda view: [choose(view)]


def _imported(name: str) -> Any:
    module_name, _, attribute = name.partition(":")
    if not (module_name and attribute):
        raise Red7Error(f"{quote(name)} is not a bot: use {', '.join(BUILT_IN)}, or your own as module:name.")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))  # As `python -m` would, but an installed command does not.
    try:
        module = importlib.import_module(module_name.removesuffix(".py"))
    except (Exception, SystemExit) as error:
        raise Red7Error(f"Cannot import {quote(module_name)}: {type(error).__name__}: {error}") from error
    if not hasattr(module, attribute):
        raise Red7Error(f"The module {quote(module_name)} has nothing named {quote(attribute)}.")
    found = getattr(module, attribute)
    if not callable(getattr(found, "choose", None if inspect.isclass(found) else found)):
        raise Red7Error(f"{quote(name)} is not a bot: it must be a function of a view, or have choose(view).")
    return found
