"""The facts that a device holds about one table, by who said them."""

from bisect import insort
from collections import defaultdict
from typing import Any, TypeVar

from .facts import Fact, write_fact

_F = TypeVar("_F", bound=Fact)


class Ledger:
    """A set of facts that only grows. Its answers do not depend on the order in which they came."""

    def __init__(self) -> None:
        self.entries: list[tuple[str, Fact]] = []
        """Each author and fact, as they came, so that a reader can tell what is new."""
        self._held: set[tuple[str, Fact]] = set()
        self._index: defaultdict[tuple[type, str], dict[str, list[Any]]] = defaultdict(dict)

    def add(self, author: str, fact: Fact) -> None:
        """Take note of a fact, unless it is known."""
        if not self.holds(author, fact):
            self._held.add((author, fact))
            self.entries.append((author, fact))
            known = self._index[type(fact), getattr(fact, "at", "")].setdefault(author, [])
            insort(known, fact, key=write_fact)

    def holds(self, author: str, fact: Fact) -> bool:
        """Whether a key has said exactly this."""
        return (author, fact) in self._held

    def said(self, author: str, kind: type[_F], at: str = "") -> list[_F]:
        """One key's facts of a kind, about a mark if that kind has one."""
        return self._index.get((kind, at), {}).get(author, [])

    def by_anyone(self, kind: type[_F], at: str = "") -> list[tuple[str, _F]]:
        """Every key's facts of a kind, each with its author."""
        authors = sorted(self._index.get((kind, at), {}))
        return [(author, fact) for author in authors for fact in self.said(author, kind, at)]
