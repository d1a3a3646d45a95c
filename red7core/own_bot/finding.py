"""Finds the bots among all that a player's files define."""

import inspect
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ..bots.own import is_bot

USUAL_NAMES = ("choose", "bot")


def sources_in(path: Path) -> list[str]:
    """A Python file itself, or a wheel's modules. Those that are private or run a command are left out."""
    if path.suffix != ".whl":
        return [path.name] if path.suffix == ".py" else []
    with zipfile.ZipFile(path) as wheel:
        files = [name.removesuffix(".py") for name in wheel.namelist() if name.endswith(".py")]
    modules = [name.removesuffix("/__init__").split("/") for name in files]
    public = [parts for parts in modules if all(part.isidentifier() and part[0] != "_" for part in parts)]
    return [".".join(parts) for parts in sorted(public, key=len) if len(parts) <= 2]


def bots_in(module: ModuleType) -> list[str]:
    """The names of a module's bots, the likeliest first."""
    found = {name: thing for name, thing in vars(module).items() if _could_be_bot(name, thing, module)}
    helpers = {name for thing in found.values() for name in _used_by(thing)}

    def rank(name: str) -> tuple[bool, ...]:
        thing = found[name]
        is_ours = type(thing).__module__.startswith("red7core.")  # Such as frog = red7core.bot("frog").
        return name not in USUAL_NAMES, is_ours, name in helpers, not _takes_a_view(thing)

    return sorted(found, key=rank)


def _could_be_bot(name: str, thing: Any, module: ModuleType) -> bool:
    if name.startswith("_") or inspect.ismodule(thing) or not is_bot(thing):
        return False
    if inspect.isclass(thing):
        is_only_a_pattern = inspect.isabstract(thing) or getattr(thing, "_is_protocol", False)
        return not is_only_a_pattern and thing.__module__ != "red7core.bots.base"
    if hasattr(thing, "choose"):
        return True
    function = inspect.unwrap(thing)
    if not inspect.isfunction(function):
        return name in USUAL_NAMES
    is_imported = function.__module__ != module.__name__
    if is_imported and (name not in USUAL_NAMES or function.__module__ == "red7core.bots"):
        return False
    # The code is asked, since `inspect.signature` fails on an annotation whose name was never imported.
    required = function.__code__.co_argcount - len(function.__defaults__ or ())
    return required == 1 or (required == 0 and name in USUAL_NAMES)


def _takes_a_view(thing: Any) -> bool:
    """Whether it says so, unlike a function such as merit(end)."""
    function = inspect.unwrap(thing)
    return not inspect.isfunction(function) or function.__code__.co_varnames[:1] == ("view",)


def _used_by(thing: Any) -> Iterator[str]:
    """The names that a function calls on, or the classes that a class is built on."""
    if inspect.isclass(thing):
        yield from (base.__name__ for base in thing.__mro__[1:])
    elif inspect.isfunction(function := inspect.unwrap(thing)):
        yield from (name for name in _names_in(function.__code__) if name != function.__name__)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)
