"""A user's bot: finding it by name, asking it for moves, and reading its answer.

The arena and the page's worker both use this, so a bot behaves the same in each.
"""

import importlib
import importlib.util
import inspect
import random
import sys
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any

from ..errors import Red7Error, quote
from ..jobs import finish
from ..moves import Move, notation, read_moves
from ..turn import Turn
from ..view import View
from .base import Bot, Moves

Chooser = Callable[[View], object]
"""A bot that is ready for one game. `read_answer` makes moves of what it returns."""

_MOST_MOVES = 50  # More than any turn has, so that an endless answer is cut short.


class BotImportError(Red7Error):
    """A bot's module is missing, or raised an error as it loaded. That error is its `__cause__`."""


def split_name(name: str) -> tuple[str, str]:
    """The two halves of `module:name` or `file.py:name`. A Windows path has a colon of its own."""
    source, _, attribute = name.rpartition(":")
    if not (source and attribute.isidentifier()):
        raise Red7Error(f"{quote(name)} is not a bot: name your own as file.py:name or module:name.")
    return source, attribute


def find(name: str) -> object:
    """The bot that `module:name` or `path/to/file.py:name` stands for."""
    source, attribute = split_name(name)
    module = load(source)
    if not hasattr(module, attribute):
        raise Red7Error(f"The module {quote(Path(source).name)} has nothing named {quote(attribute)}.")
    return check_bot(getattr(module, attribute), name)


def load(source: str) -> ModuleType:
    """Import a module, or a file by its path."""
    try:
        return _import_file(Path(source).resolve()) if source.endswith(".py") else _import_module(source)
    except (Exception, SystemExit) as error:
        raise BotImportError(
            f"Cannot import {quote(Path(source).name)}: {type(error).__name__}: {error}"
        ) from error


def is_bot(found: object) -> bool:
    """Whether this is a function, an object with `choose`, or a class of such objects."""
    return callable(getattr(found, "choose", None if inspect.isclass(found) else found))


def check_bot(found: object, name: str) -> object:
    """Refuse what cannot be asked for a move."""
    if not is_bot(found):
        raise Red7Error(f"{quote(name)} is not a bot: it must be a function of a view, or have choose(view).")
    return found


def start(found: Any, seed: int) -> Chooser:
    """Make a bot ready for a new game."""
    if type(found) is Bot:  # It would repeat its search for each move of a turn.
        return lambda view: finish(found.think(view))
    random.seed(seed)  # So that a bot that uses the `random` module plays the same games again.
    if inspect.isclass(found):
        found = found(**{"seed": seed} if "seed" in inspect.signature(found).parameters else {})
    choose: Chooser = getattr(found, "choose", found)
    return choose


def read_answer(answer: object, view: View) -> Moves:
    """The moves in a bot's answer: a move, several, their notation, a `Turn`, or a turn from `analyse`.

    They are well formed and belong to one turn. Whether they are legal is for the game to say.
    """
    if isinstance(answer, Turn):
        answer = answer.moves[len(view.turn.moves) if view.turn else 0 :]
    answer = getattr(answer, "moves", answer)
    if isinstance(answer, str):
        answer = read_moves(answer)
    several = islice(answer, _MOST_MOVES) if isinstance(answer, Iterable) else [answer]
    moves = tuple(map(_read_move, several))
    if not moves:
        raise Red7Error("An answer needs at least one move.")
    if any(move.closes_turn for move in moves[:-1]):
        raise Red7Error(f"'{notation(moves)}' goes on after the turn has closed.")
    return moves


def _read_move(move: object) -> Move:
    if not isinstance(move, Move):
        return Move.parse(move)
    read = Move.parse(str(move))  # A bot can build a move out of anything.
    return Move(read.kind, read.card, str(move.note))


def _import_module(name: str) -> ModuleType:
    search_first(Path.cwd())  # As `python -m` would, but an installed command does not.
    return importlib.import_module(name)


@cache
def _import_file(path: Path) -> ModuleType:
    """Run a file once, as a module that can import its neighbours."""
    search_first(path.parent)
    name = path.stem
    while name in sys.modules or name in sys.stdlib_module_names:  # Such as v1/bot.py against v2/bot.py.
        name += "_"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec
    assert spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def search_first(folder: Path) -> None:
    """Let modules be imported from a folder."""
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
