"""The browser's storage, made safe to rely on: it may be full, blocked, or changed by another page."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol, TypeVar
from zlib import crc32

from ..errors import NewerVersionError, Red7Error
from ..message import Text

_T = TypeVar("_T")
OURS = "red7."
ASIDE = "red7.aside."
BEHIND = "red7.behind."
"""While a key holds data of a newer version, this version uses the same key with this in front."""


class Storage(Protocol):
    """Text by key. Any call may raise OSError."""

    def get(self, key: str, /) -> str | None: ...
    def set(self, key: str, value: str, /) -> None: ...
    def remove(self, key: str, /) -> None: ...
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
        self._parsed: dict[str, tuple[str, Any]] = {}
        """The text that was last read under each key and what it says, so that it is parsed only once."""
        self._waiting: dict[str, str] = {}
        """What could not be written yet, oldest first. The empty text stands for a removal."""
        self._held: dict[str, str] = {}
        """Keys that must not be written yet, each with the waiting key that has to go first."""
        self._newer: set[str] = set()
        self._if_overwritten: dict[str, Callable[[], object]] = {}
        self._repairs: list[Callable[[], object]] = []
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

    @property
    def out_of_date(self) -> bool:
        """Whether this tab has met data that a newer version of Red7 stored."""
        return bool(self._newer)

    def unsaved(self) -> list[str]:
        """The keys that are waiting for room."""
        return list(self._waiting)

    def is_newer(self, key: str) -> bool:
        """Whether reading a key has shown it to hold data of a newer version."""
        return key in self._newer

    def get(self, key: str) -> str | None:
        """The text under a key."""
        self._look(self._place(key))
        return self._recall(key)

    def set(self, key: str, value: str, if_overwritten: Callable[[], object] | None = None) -> None:
        """Put text under a key, now or as soon as there is room.

        Another tab may write the key without having seen this text. `if_overwritten` can then merge the two.
        """
        place = self._place(key)
        if not self.try_set(key, value):
            self._look(place)
            self._waiting[place] = value
        if if_overwritten:
            self._if_overwritten[place] = if_overwritten

    def try_set(self, key: str, value: str) -> bool:
        """Put text under a key now or not at all, and say which."""
        if not self._write(self._place(key), value):
            return False
        self._write_waiting()
        return True

    def remove(self, key: str) -> None:
        """Forget a key."""
        key = self._place(key)
        self._parsed.pop(key, None)
        self._if_overwritten.pop(key, None)
        if key not in self._known:
            self._waiting.pop(key, None)  # It may never have reached a storage that is blocked.
        if not self.try_set(key, "") and key in self._known:
            self._waiting[key] = ""

    def hold(self, key: str, *, until: str) -> None:
        """Leave a key as it is in the storage until another has been written."""
        if self._place(until) in self._waiting:
            self._held[self._place(key)] = self._place(until)

    def keys(self, prefix: str) -> list[str]:
        """The keys with a prefix, in order."""
        keys = set(self._waiting)
        with suppress(OSError):
            keys.update(self._storage.keys())
        return sorted(key for key in keys if key.startswith(prefix) and self._waiting.get(key) != "")

    def read(self, key: str, parse: Callable[[str], _T], *, afresh: bool = True) -> _T | None:
        """Parse what is under a key. Damaged text is set aside, and newer data is left where it is.

        Unless `afresh`, a key that this tab knows is not read again: `changed_elsewhere` keeps it true.
        """
        text = (not afresh and self._recall(key)) or self.get(key)
        if not text:
            return None
        if key not in self._parsed or self._parsed[key][0] != text:
            try:
                self._parsed[key] = text, parse(text)
            except Red7Error as error:
                self.reject(key, error)
                return self.read(key, parse) if isinstance(error, NewerVersionError) else None
        value: _T = self._parsed[key][1]
        return value

    def reject(self, key: str, error: Red7Error) -> None:
        """Stop using what is under a key, without losing it."""
        if isinstance(error, NewerVersionError):
            self._newer.add(self._place(key))
        else:
            self.hold(key, until=self.set_aside(self._recall(key) or "", error.message))
            self.remove(key)

    def set_aside(self, text: str, trouble: Text = "") -> str:
        """Keep unreadable text, and return its key."""
        if trouble:
            self.trouble, self.last_set_aside = trouble, text
        key = ASIDE + checksum(text)
        self.set(key, text)
        return key

    def aside(self) -> dict[str, str]:
        """Everything that was set aside, by key."""
        return {key: self.get(key) or "" for key in self.keys(ASIDE)}

    def changed_elsewhere(self, key: str | None) -> None:
        """Note that another page changed a key, or with None, cleared the storage.

        Red7 never clears it, so that was another site on the same host. All that this tab knows is put back.
        """
        if key is None:
            known, self._known = self._known, {}
            self._waiting = known | self._waiting
            self.erased = self.erased or bool(known)
        elif key.startswith(OURS):
            self._look(key)
        self.repair()
        self._write_waiting()

    def repair(self) -> None:
        """Merge back what other tabs have been seen to overwrite."""
        while self._repairs:
            self._repairs.pop(0)()

    def _place(self, key: str) -> str:
        while key in self._newer:
            key = BEHIND + key
        return key

    def _recall(self, key: str) -> str | None:
        place = self._place(key)
        return self._waiting.get(place, self._known.get(place)) or None

    def _look(self, key: str) -> None:
        """Read a key from the storage. If another tab has written it, what waits here gives way."""
        try:
            text = self._storage.get(key)
        except OSError:
            return
        if (text or None) == self._known.get(key):
            return
        if text:
            self._known[key] = text
            self._waiting.pop(key, None)
        else:
            del self._known[key]
        # A newer tab clears what it has taken from behind a key, and may have missed the last write there.
        if (text or key.startswith(BEHIND)) and (repair := self._if_overwritten.pop(key, None)):
            self._repairs.append(repair)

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

    def _write_waiting(self) -> None:
        """Stopping at the first failure keeps a full storage cheap."""
        while self._waiting:
            key = next(iter(self._waiting))
            if self._held.get(key) in self._waiting:
                key = self._held[key]
            self._look(key)
            if key in self._waiting and not self._write(key, self._waiting[key]):
                return
