"""`red7.game`: a copy of the current game's record, which programs may read and write.

The copy is written after the save, so it can fall behind. A note beside it therefore says which game is
current and what Red7 left in the copy. Any other text there is a program's.
"""

from ..game import Game
from .bookkeeping import Current
from .kinds import CURRENT, GAMES, MIRROR
from .saved import SavedGame, replay_record
from .store import Store, checksum


class Mirror:
    """The copy and its note."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def identity(self) -> str:
        """The current game's identity. Empty if there is no note, or a program has written the copy since."""
        note = CURRENT.load(self._store)
        return note.identity if note.mirror in ("", checksum(self._store.get(MIRROR) or "")) else ""

    def was_replaced(self) -> bool:
        """Whether the copy is known to be a program's. With no note, it may be a save that was cut short."""
        return bool(CURRENT.load(self._store).identity) and not self.identity()

    def game(self) -> Game | None:
        """The game in the copy. An unreadable one is set aside."""
        return self._store.read(MIRROR, replay_record)

    def show(self, saved: SavedGame, *, rewound: bool = False) -> None:
        """Make a game the current one. While its entry waits for room, only this tab knows."""
        store, entry = self._store, GAMES.prefix + saved.identity
        note = CURRENT.load(store)
        rewound = rewound or (note.rewound and note.identity == saved.identity)
        wanted = Current(saved.identity, checksum(saved.record), rewound)
        if note == wanted and store.get(MIRROR) == saved.record:
            return
        store.hold(MIRROR, until=entry)
        store.hold(CURRENT.key, until=entry)
        # The note is taken down while the copy is written, so that it never vouches for another copy.
        # If a newer version has written the note, the copy is left to that version too.
        may_copy = not store.is_newer(CURRENT.key) and store.try_set(CURRENT.key, "")
        if (
            may_copy
            and store.try_set(MIRROR, saved.record)
            and store.try_set(CURRENT.key, CURRENT.dumps(wanted))
        ):
            return
        if may_copy:
            store.try_set(MIRROR, "")  # There is no room for the copy, and none is better than an old one.
        CURRENT.save(store, wanted._replace(mirror=""))

    def clear(self) -> None:
        """Have no current game."""
        self._store.remove(MIRROR)
        self._store.remove(CURRENT.key)
