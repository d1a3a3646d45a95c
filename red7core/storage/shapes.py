"""Turns a dataclass or a NamedTuple into JSON data and back, going by the types of its fields.

A field may be a `str`, `int`, `float`, `bool` or `date`, another such class, or one of `X | None`,
`tuple[X, ...]`, `tuple[X, Y]`, `frozenset[X]` and `dict[str, X]`. One with a default may be missing.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from datetime import date
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints


def to_data(value: Any) -> Any:
    """A value as JSON data."""
    if is_dataclass(value):
        return {field.name: to_data(getattr(value, field.name)) for field in fields(value)}
    if hasattr(value, "_asdict"):
        return to_data(value._asdict())
    if isinstance(value, dict):
        return {name: to_data(item) for name, item in value.items()}
    if isinstance(value, tuple | frozenset):
        return [to_data(item) for item in (value if isinstance(value, tuple) else sorted(value))]
    return value.isoformat() if isinstance(value, date) else value


@cache  # Working out a class's types takes far longer than reading one of a thousand results.
def reader(shape: Any) -> Callable[[Any], Any]:
    """The function that makes a value of this type from JSON data, or raises TypeError or ValueError."""
    container, parts = get_origin(shape), get_args(shape)
    if shape in (str, int, bool, dict):
        return lambda data: _only(shape, data)
    if shape is float:
        return lambda data: float(data) if type(data) is int else _only(float, data)
    if shape is date:
        return date.fromisoformat
    if container in (Union, UnionType):
        (present,) = (reader(part) for part in parts if part is not NoneType)
        return lambda data: None if data is None else present(data)
    if container is dict:
        return lambda data: {name: reader(parts[1])(item) for name, item in _only(dict, data).items()}
    if container is frozenset or ... in parts:
        return lambda data: container(map(reader(parts[0]), _only(list, data)))
    if container is tuple:
        return lambda data: tuple(reader(part)(item) for part, item in zip(parts, data, strict=True))
    readers = {name: reader(part) for name, part in get_type_hints(shape).items()}
    return lambda data: shape(
        **{name: readers[name](item) for name, item in _only(dict, data).items() if name in readers}
    )


def _only(wanted: type, data: Any) -> Any:
    if type(data) is not wanted:
        raise TypeError(f"{data!r} is not a {wanted.__name__}.")
    return data
