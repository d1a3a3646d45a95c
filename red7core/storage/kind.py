"""What a row of the table in `kinds.py` says, and how its things are read and written."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ..errors import NewerVersionError
from .formats import check_version, damaged, read_json
from .shapes import reader, to_data
from .store import OURS, Store

_T = TypeVar("_T")


class StoredKind(Generic[_T]):
    """A kind of stored thing. It is kept as a JSON object that states its version."""

    def __init__(
        self,
        name: str,
        shape: type[_T],
        *,
        version: int = 1,
        read: Callable[[dict[str, Any]], _T] | None = None,
        write: Callable[[_T], dict[str, Any]] = to_data,
        merge: Callable[[_T, _T], _T] | None = None,
        in_backups: bool = True,
        worth_keeping: bool = True,
        private: bool = False,
    ) -> None:
        self.name = name
        """Its key is `red7.<name>`, and this is its field in a backup."""
        self.shape: Any = shape
        """A dataclass or a NamedTuple, as `shapes.py` describes."""
        self.version = version
        self._read = read
        """Makes the value from JSON data, where checking the types of its fields is not enough."""
        self._write = write
        self.merge = merge
        """Makes one of two copies, the same in either order. Without it, the later save stands."""
        self.in_backups = in_backups
        self.worth_keeping = worth_keeping
        """Once one is saved, the browser is asked not to erase the site's storage."""
        self.private = private
        """Whoever has it can act as the player, so a backup that holds it says so."""

    def owns(self, key: str) -> bool:
        """Whether a key of the storage is of this kind."""
        raise NotImplementedError

    def from_data(self, data: object) -> _T:
        """Read JSON data, or raise Red7Error."""
        given = check_version(data, self.version)
        try:
            return (self._read or reader(self.shape))(given)
        except NewerVersionError:
            raise
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            raise damaged() from error

    def to_data(self, value: _T) -> dict[str, Any]:
        """A value as JSON data."""
        return {"version": self.version, **self._write(value)}

    def loads(self, text: str) -> _T:
        """Read stored text, or raise Red7Error."""
        return self.from_data(read_json(text))

    def dumps(self, value: _T) -> str:
        """A value as it is stored."""
        return json.dumps(self.to_data(value), ensure_ascii=False, separators=(",", ":"))

    def save_at(self, store: Store, key: str, value: _T) -> None:
        """Merge a value into what a key holds; and once more, should another tab overwrite it unseen."""
        stored = store.read(key, self.loads)
        if self.merge and stored is not None:
            value = self.merge(stored, value)
        if value != stored:
            again = (lambda: self.save_at(store, key, value)) if self.merge else None
            store.set(key, self.dumps(value), if_overwritten=again)


class One(StoredKind[_T]):
    """A thing of which a device has one. Each of its fields has a default."""

    @property
    def key(self) -> str:
        """Where it is stored."""
        return OURS + self.name

    def owns(self, key: str) -> bool:
        return key == self.key

    def load(self, store: Store) -> _T:
        """What is stored, or else the defaults."""
        stored = store.read(self.key, self.loads)
        value: _T = self.shape() if stored is None else stored
        return value

    def save(self, store: Store, value: _T) -> None:
        """Store a value, merged with the one that is there."""
        self.save_at(store, self.key, value)


class Many(StoredKind[_T]):
    """Things that are added to. Each has a name and a key of its own, so that no write can undo another."""

    @property
    def prefix(self) -> str:
        """What stands before a thing's name in its key."""
        return f"{OURS}{self.name}."

    def owns(self, key: str) -> bool:
        return key.startswith(self.prefix)

    def names(self, store: Store) -> list[str]:
        """The names of all, in order."""
        return [key.removeprefix(self.prefix) for key in store.keys(self.prefix)]

    def load(self, store: Store, name: str) -> _T | None:
        """One of them, if it is there and can be read."""
        return store.read(self.prefix + name, self.loads)

    def load_all(self, store: Store) -> dict[str, _T]:
        """All that can be read, by name. Only those that are new to this tab cost any reading."""
        found = {name: store.read(self.prefix + name, self.loads, afresh=False) for name in self.names(store)}
        return {name: value for name, value in found.items() if value is not None}

    def save(self, store: Store, name: str, value: _T) -> None:
        """Store one, merged with any of the same name."""
        self.save_at(store, self.prefix + name, value)

    def remove(self, store: Store, name: str) -> None:
        """Forget one."""
        store.remove(self.prefix + name)
