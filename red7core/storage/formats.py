"""Stored JSON. Every format is an object that states its version."""

import json
from datetime import datetime
from typing import Any

from ..errors import NewerVersionError, Red7Error
from ..message import _
from ..text import load_json


def read_json(text: str) -> object:
    """Parse JSON, or say where it is damaged."""
    try:
        return load_json(text)
    except json.JSONDecodeError as error:
        raise Red7Error(
            _("The data is damaged at line {line}, column {column}.", line=error.lineno, column=error.colno)
        ) from error
    except ValueError as error:  # A number of too many digits, or endless nesting.
        raise damaged() from error


def check_version(data: object, newest: int) -> dict[str, Any]:
    """Refuse anything but an object in a format that this release reads."""
    if not isinstance(data, dict) or type(data.get("version")) is not int or data["version"] < 1:
        raise damaged()
    if data["version"] > newest:
        raise NewerVersionError(_("The data is from a newer version of Red7."))
    return data


def timestamp(moment: datetime) -> str:
    """A moment in UTC as it is stored: ISO 8601, to the millisecond."""
    return f"{moment:%Y-%m-%dT%H:%M:%S.%f}"[:-3] + "Z"


def damaged() -> Red7Error:
    """The error for JSON that does not hold what its format promises."""
    return Red7Error(_("The data is damaged."))
