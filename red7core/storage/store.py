"""The browser's storage, made safe to rely on: it may be full, blocked, or hold what we cannot read."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol, TypeVar
from zlib import crc32

from ..errors import NewerVersionError, Red7Error

_T = TypeVar("_T")
_ASIDE = "red7.aside."
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[][{}]')


class Storage(Protocol):
    """Text by key. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Store:
    """Storage that never raises. What it cannot write waits in memory, and is tried again."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._waiting: dict[str, str] = {}
        self._beneath: dict[str, str | None] = {}
        """What the storage held under each waiting key when it began to wait."""
        self._overtaken: dict[str, str] = {}
        self.trouble = ""
        """Why something was last set aside."""
        self.last_set_aside = ""

    @property
    def saving(self) -> bool:
        """Whether everything has reached the storage."""
        return not self._waiting

    def get(self, key: str) -> str | None:
        """The text under a key."""
        self._give_way()
        return self._waiting[key] if key in self._waiting else self._stored(key)

    def set(self, key: str, value: str) -> None:
        """Put text under a key."""
        self._give_way()
        self._waiting.pop(key, None)  # It goes to the back of the queue.
        self._waiting[key] = value
        self._flush()

    def remove(self, key: str) -> None:
        """Forget a key."""
        self._waiting.pop(key, None)
        with suppress(OSError):
            self._storage.remove(key)
        self._give_way()
        self._flush()

    def keys(self, prefix: str) -> list[str]:
        """The keys with a prefix, in order."""
        keys = set(self._waiting)
        with suppress(OSError):
            keys.update(self._storage.keys())
        return sorted(key for key in keys if key.startswith(prefix))

    def read(self, key: str, parse: Callable[[str], _T]) -> _T | None:
        """Parse what is under a key. If that fails, set it aside, where nothing will overwrite it."""
        text = self.get(key)
        try:
            return parse(text) if text else None
        except Red7Error as error:
            if self.set_aside(text or "", str(error)):
                self.remove(key)
            return None

    def set_aside(self, text: str, trouble: str = "") -> bool:
        """Keep unreadable text, and say whether it has reached the storage."""
        if trouble:
            self.trouble, self.last_set_aside = trouble, text
        key = f"{_ASIDE}{crc32(text.encode(errors='replace')):08x}"
        self.set(key, text)
        return key not in self._waiting

    def aside(self) -> dict[str, str]:
        """Everything that was set aside, by key."""
        return {key: self.get(key) or "" for key in self.keys(_ASIDE)}

    def take_overtaken(self) -> dict[str, str]:
        """What was still waiting when another tab wrote to the same key, and so will never be written."""
        self._give_way()
        overtaken, self._overtaken = self._overtaken, {}
        return overtaken

    def _stored(self, key: str) -> str | None:
        with suppress(OSError):
            return self._storage.get(key)
        return None

    def _flush(self) -> None:
        """Write in order and stop at a failure, so that nothing is replaced before its copy is safe."""
        with suppress(OSError):
            for key in sorted(self._waiting, key=lambda key: not key.startswith(_ASIDE)):
                self._storage.set(key, self._waiting[key])
                del self._waiting[key]
        self._beneath = {key: self._stored(key) for key in self._waiting}

    def _give_way(self) -> None:
        for key in list(self._waiting):
            if self._stored(key) != self._beneath[key]:
                self._overtaken[key] = self._waiting.pop(key)


def read_versioned(text: str, what: str, version: int) -> dict[str, Any]:
    """Parse a JSON object that states its format's version."""
    try:
        data = json.loads(text) if _is_shallow(text) else None
    except json.JSONDecodeError as error:
        raise Red7Error(f"{what} is damaged at line {error.lineno}, column {error.colno}.") from error
    except ValueError:  # A number of too many digits.
        data = None
    return check_versioned(data, what, version)


def check_versioned(data: object, what: str, version: int) -> dict[str, Any]:
    """Refuse anything but an object in a format that this release reads."""
    if not isinstance(data, dict) or type(data.get("version")) is not int or data["version"] < 1:
        raise Red7Error(f"{what} is damaged.")
    if data["version"] > version:
        raise NewerVersionError(f"{what} is from a newer version of Red7.")
    return data


def _is_shallow(text: str) -> bool:
    """Whether the brackets outside strings nest little enough for the parser's stack."""
    depth = 0
    for token in _JSON_TOKEN.finditer(text):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(token[0], 0)
        if depth > 20:
            return False
    return True
