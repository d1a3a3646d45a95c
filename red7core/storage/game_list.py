"""The list of games in the storage. Each has a key of its own, so two tabs never contend for one list."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count

from .kinds import DELETED, GAMES
from .merging import continues, merged
from .saved import SavedGame
from .store import Store, checksum

_DELETIONS_KEPT = 20


class GameList:
    """Games by identity.

    A game's identity is its starting time. If that is taken, by another ending or another game, the checksum
    of its settings and a number follow: `2026-01-31T18:30:00.000Z~5f3a90c1~1`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def identities(self) -> list[str]:
        """Those of all games, newest first. Games with no starting time come last."""
        return _newest_first(GAMES.names(self._store))

    def games(self) -> list[SavedGame]:
        """All that can be read, newest first."""
        games = GAMES.load_all(self._store)
        return [games[identity]._replace(identity=identity) for identity in _newest_first(games)]

    def get(self, identity: str) -> SavedGame | None:
        """A game as the storage has it now. An unreadable entry is set aside."""
        saved = GAMES.load(self._store, identity)
        return saved._replace(identity=identity) if saved else None

    def put(self, saved: SavedGame, *, or_later: bool = True) -> bool:
        """Write a game under its identity. If there is no room it waits, unless `or_later` is off."""
        key, text = GAMES.prefix + saved.identity, GAMES.dumps(saved)
        if not or_later:
            return self._store.try_set(key, text)
        self._store.set(key, text, if_overwritten=lambda: self._keep_both(saved))
        return True

    def remove(self, identity: str) -> None:
        """Delete a game, and leave word for a tab that has it open that this was meant."""
        GAMES.remove(self._store, identity)
        self._store.try_set(DELETED, " ".join([identity, *self._deleted()][:_DELETIONS_KEPT]))

    def was_deleted(self, identity: str) -> bool:
        """Whether a game that is missing was removed by us, and not by another site on this host."""
        return identity in self._deleted()

    def _deleted(self) -> list[str]:
        return (self._store.get(DELETED) or "").split()

    def _keep_both(self, ours: SavedGame) -> None:
        """Put back a game that another tab has overwritten, unless that tab only took turns back."""
        theirs = self.get(ours.identity)
        undone = theirs and theirs.assisted and continues(ours, theirs) and not ours.winners
        if not (undone or self.was_deleted(ours.identity)):
            GameMerger(self).merge(ours)


class GameMerger:
    """Puts games in the list, each among its copies. It lists the keys once, however many games follow."""

    def __init__(self, game_list: GameList) -> None:
        self._game_list = game_list
        self._numbered: dict[str, list[str]] = defaultdict(list)
        """The identities that end in a number, by what comes before it."""
        for identity in game_list.identities():
            self._numbered[identity.rpartition("~")[0]].append(identity)

    def copies(self, saved: SavedGame) -> list[SavedGame]:
        """The games in the list with the same settings and starting time."""
        found = map(self._game_list.get, [saved.started, *self._numbered[_stem(saved)]])
        return [copy for copy in found if copy and copy.setup_text == saved.setup_text]

    def merge(self, saved: SavedGame, *, or_later: bool = True) -> SavedGame | None:
        """Merge a game with its copies, and return the one that stands for it. None if there is no room."""
        before = self.copies(saved)
        first, *others = merged(before, saved)
        after = [first if first.identity else self.named(first), *others]
        if not all(self._game_list.put(copy, or_later=or_later) for copy in after if copy not in before):
            return None
        for identity in {copy.identity for copy in before} - {copy.identity for copy in after}:
            self._game_list.remove(identity)
        return after[0]

    def named(self, saved: SavedGame) -> SavedGame:
        """A game with an identity that no other has."""
        identity = next(each for each in _candidates(saved) if not self._game_list.get(each))
        if identity != saved.started and identity not in self._numbered[_stem(saved)]:
            self._numbered[_stem(saved)].append(identity)
        return saved._replace(identity=identity)


def _newest_first(identities: Iterable[str]) -> list[str]:
    return sorted(identities, key=lambda identity: (not identity.startswith("~"), identity), reverse=True)


def _stem(saved: SavedGame) -> str:
    return f"{saved.started}~{checksum(saved.setup_text)}"


def _candidates(saved: SavedGame) -> Iterator[str]:
    if saved.started:
        yield saved.started
    yield from (f"{_stem(saved)}~{number}" for number in count(1))
