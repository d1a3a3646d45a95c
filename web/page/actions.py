"""Actions: what a click, a key or a drop asks for.

A button with `data-do="undo"` calls the method that is marked `@action("undo")`, with its `data-arg`.
"""

from collections.abc import Callable
from typing import Any, TypeVar

_Method = TypeVar("_Method", bound=Callable[[Any, str], None])
_methods: dict[tuple[str, str, str], str] = {}
"""The name of the method for each module, class and action."""


def action(name: str) -> Callable[[_Method], _Method]:
    """Mark a method as the one that carries out an action."""

    def mark(method: _Method) -> _Method:
        owner, _, method_name = method.__qualname__.rpartition(".")
        _methods[method.__module__, owner, name] = method_name
        return method

    return mark


def perform(name: str, argument: str, *owners: object) -> None:
    """Have the first owner that knows an action carry it out. One that nobody knows is a bug."""
    for owner in owners:
        for base in type(owner).__mro__:
            if method := _methods.get((base.__module__, base.__qualname__, name)):
                getattr(owner, method)(argument)
                return
    raise LookupError(f"Nothing on this screen handles the action {name!r}.")
