"""The browser's storage, made safe to rely on: it may be full, blocked, or erased by another page."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar
from zlib import crc32

from ..errors import Red7Error
from ..message import Text

_T = TypeVar("_T")
_OURS = "red7."
_ASIDE = "red7.aside."


class Storage(Protocol):
    """Text by key. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


def checksum(text: str) -> str:
    """Eight characters that tell a text from others."""
    return f"{crc32(text.encode(errors='replace')):08x}"


class Store:
    """Storage that never raises. What it cannot write waits in memory, and is tried again."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._known: dict[str, str] = {}
        """What the storage held under each key when this tab last looked."""
        self._waiting: dict[str, str] = {}
        """What could not be written yet, oldest first. The empty text stands for a removal."""
        self._held: dict[str, str] = {}
        """Keys that must not be overwritten yet, each with the waiting key that holds its copy."""
        self._overtaken: dict[str, str] = {}
        self.trouble: Text = ""
        """Why something was last set aside."""
        self.last_set_aside = ""
        self.written: set[str] = set()
        """The keys that this tab has saved."""
        self.erased = False
        """Another page has erased saves, and the player has not been told yet."""

    @property
    def saving(self) -> bool:
        """Whether everything has reached the storage."""
        return not self._waiting

    def unsaved(self) -> list[str]:
        """The keys that are waiting for room."""
        return list(self._waiting)

    def get(self, key: str) -> str | None:
        """The text under a key."""
        self._look(key)
        return self.recall(key)

    def recall(self, key: str) -> str | None:
        """The text under a key as this tab last saw it, without asking the storage again."""
        return self._waiting.get(key, self._known.get(key)) or None

    def set(self, key: str, value: str) -> None:
        """Put text under a key, now or as soon as there is room."""
        if not self.try_set(key, value):
            self._look(key)
            self._waiting[key] = value

    def try_set(self, key: str, value: str) -> bool:
        """Put text under a key now or not at all, and say which."""
        if not self._write(key, value):
            return False
        self._catch_up()
        return True

    def remove(self, key: str) -> None:
        """Forget a key."""
        if key not in self._known:
            self._waiting.pop(key, None)  # It may never have reached a storage that is blocked.
        if not self.try_set(key, "") and key in self._known:
            self._waiting[key] = ""

    def hold(self, key: str, *, until: str) -> None:
        """Leave a key as it is in the storage until another, which holds its copy, has been written."""
        if until in self._waiting:
            self._held[key] = until

    def keys(self, prefix: str) -> list[str]:
        """The keys with a prefix, in order."""
        keys = set(self._waiting)
        with suppress(OSError):
            keys.update(self._storage.keys())
        return sorted(key for key in keys if key.startswith(prefix) and self._waiting.get(key) != "")

    def read(self, key: str, parse: Callable[[str], _T]) -> _T | None:
        """Parse what is under a key. If that fails, set it aside, where nothing will overwrite it."""
        text = self.get(key)
        try:
            return parse(text) if text else None
        except Red7Error as error:
            self.hold(key, until=self.set_aside(text or "", error.message))
            self.remove(key)
            return None

    def set_aside(self, text: str, trouble: Text = "") -> str:
        """Keep unreadable text, and return its key."""
        if trouble:
            self.trouble, self.last_set_aside = trouble, text
        key = _ASIDE + checksum(text)
        self.set(key, text)
        return key

    def aside(self) -> dict[str, str]:
        """Everything that was set aside, by key."""
        return {key: self.get(key) or "" for key in self.aside_keys()}

    def aside_keys(self) -> list[str]:
        """The keys of everything that was set aside."""
        return self.keys(_ASIDE)

    def take_overtaken(self) -> dict[str, str]:
        """What was still waiting when another tab wrote to the same key, and so will never be written."""
        overtaken, self._overtaken = self._overtaken, {}
        return overtaken

    def changed_elsewhere(self, key: str | None) -> None:
        """Note that another page changed a key, or with None, cleared the storage.

        Red7 never clears it, so that was another site on the same host. All that this tab knows is put back.
        """
        if key is None:
            known, self._known = self._known, {}
            self._waiting = known | self._waiting
            self.erased = self.erased or bool(known)
            self._catch_up()
        elif key.startswith(_OURS):
            self._look(key)

    def _look(self, key: str) -> None:
        """Read a key from the storage. If another tab has written it, what waits here gives way."""
        try:
            text = self._storage.get(key)
        except OSError:
            return
        if not text:
            self._known.pop(key, None)
        elif text != self._known.get(key):
            self._known[key] = text
            if (unwritten := self._waiting.pop(key, "")) not in ("", text):
                self._overtaken[key] = unwritten

    def _write(self, key: str, value: str) -> bool:
        if self._held.get(key) in self._waiting:
            return False
        try:
            if value:
                self._storage.set(key, value)
                self._known[key] = value
                self.written.add(key)
            else:
                self._storage.remove(key)
                self._known.pop(key, None)
        except OSError:
            return False
        self._waiting.pop(key, None)
        self._held.pop(key, None)
        return True

    def _catch_up(self) -> None:
        """Write what is waiting. Stopping at the first failure keeps a full storage cheap."""
        while self._waiting:
            key = next(iter(self._waiting))
            if self._held.get(key) in self._waiting:
                key = self._held[key]
            self._look(key)
            if key in self._waiting and not self._write(key, self._waiting[key]):
                return
