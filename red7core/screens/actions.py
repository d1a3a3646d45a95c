"""What a click, a key or a drop asks for.

An action is a call of a model's `on_…` method. In markup it is written `data-do="next-round"`, with any
argument in `data-arg`, and that text is read as the type that the method declares.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple, ParamSpec, get_type_hints

_P = ParamSpec("_P")

Fields = dict[str, str]
"""The values of a form, by name. A switch that is off is absent."""


class ChosenFile(NamedTuple):
    """A file that the player has picked. Nothing of it is read until it is asked for."""

    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


Files = list[ChosenFile]


class Action(NamedTuple):
    """A method of the model that it was made for, and at most one argument."""

    method: Any
    arguments: tuple[object, ...] = ()

    @property
    def model(self) -> object:
        """The screen, or the part of one, that is to carry it out."""
        return self.method.__self__

    @property
    def name(self) -> str:
        """As `data-do` has it."""
        return str(self.method.__name__).removeprefix("on_").replace("_", "-")


def doing(method: Callable[_P, None], *arguments: _P.args, **_none: _P.kwargs) -> Action:
    """An action whose argument the type checker has seen: `doing(screen.on_step, 1)`."""
    return Action(method, arguments)


def read_action(models: Iterable[object], name: str, argument: object = "") -> Action | None:
    """The action of the first model that has one of this name. None if it was meant for none of them."""
    for model in models:
        if method := getattr(model, f"on_{name.replace('-', '_')}", None):
            return Action(method, tuple(_read(kind, argument) for kind in argument_types(method)))
    return None


def argument_types(method: Callable[..., None]) -> list[Any]:
    """What an action's method takes."""
    return [kind for name, kind in get_type_hints(method).items() if name != "return"]


def _read(kind: Any, argument: object) -> object:
    """Text as a number, an enum, or anything with a `parse`. A form's fields and a file are no text."""
    return getattr(kind, "parse", kind)(argument) if isinstance(argument, str) else argument
