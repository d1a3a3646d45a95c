"""The games of this device: the one in play, those in the list, and those that are only being watched."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from ..errors import Red7Error
from ..game import Game
from ..message import _
from ..play.seating import seated
from ..record import dumps
from .formats import timestamp
from .merging import continues
from .saved import SavedGame, replay_record
from .settings import SETTINGS
from .shelf import PREFIX, Filing, Shelf
from .store import Store, checksum

CURRENT = "red7.game"
"""The key of the current game's record. Programs read and write it too."""
_WATCHING = "watching-"


class Archive:
    """Saves games so that none is lost or doubled, whatever another tab does meanwhile."""

    def __init__(
        self, store: Store, tab_store: Store, now: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self.store = store
        self.shelf = Shelf(store)
        self._watching = Shelf(tab_store)
        """Games that are only looked at. They last through a reload, and go with the tab."""
        self._now = now
        self._playing: SavedGame | None = None
        """This tab's game, as this tab last saved or loaded it."""
        self._last_put_back: SavedGame | None = None

    @property
    def identity(self) -> str:
        """The identity of this tab's game."""
        return self._playing.identity if self._playing else ""

    def current(self) -> Game | None:
        """The game that was saved last, by any tab. An unreadable one is set aside."""
        return self.store.read(CURRENT, replay_record)

    def file_current(self) -> SavedGame | None:
        """The current game's entry. One is made if a program wrote `red7.game` alone."""
        if self._playing and self.store.get(CURRENT) == self._playing.record:
            saved = self.shelf.get(self.identity)
            if saved and saved.record == self._playing.record:
                return saved
        game = self.current()
        if not game:
            return None
        saved = self._entry_of(game) or self._file_written(game)
        self.store.hold(CURRENT, until=PREFIX + saved.identity)
        if self.store.recall(CURRENT) != saved.record:
            self.store.set(CURRENT, saved.record)
        return saved

    def resume(self, identity: str = "") -> Game | None:
        """Take up one of the player's own games in this tab, by default the current one."""
        current = self.file_current()
        saved = self._readable(identity) if identity else current
        if not saved or saved.watched:
            return None
        self._take_up(saved)
        return saved.replayed()

    def open(self, game: Game) -> Game:
        """Make a game this tab's and the current one. The one that it replaces stays in the list."""
        self.file_current()
        if not game.setup.started and not (game.moves and self._entry_of(game)):
            game = self._dated(game)
        saved = self.add(game)
        self._take_up(saved)
        return game if saved.record == dumps(game) else saved.replayed()

    def save(self, game: Game) -> Game:
        """Save this tab's game and return it; but if another tab moved first, return that tab's instead."""
        assert self._playing, "A game is opened or resumed before it is saved."
        if self.store.get(CURRENT) != self._playing.record:
            self.file_current()
        if newer := self.changed_elsewhere():
            return newer
        saved = SavedGame.of(game)._replace(identity=self.identity)
        assert saved.setup_text == self._playing.setup_text, "Saving must never replace another game."
        self.shelf.put(saved)
        self._take_up(saved)
        self._file_overtaken()
        return game

    def changed_elsewhere(self) -> Game | None:
        """This tab's game as another tab has since saved it, if one has. If it was erased, save it again."""
        ours = self._playing
        if not ours:
            return None
        theirs = self.shelf.get(ours.identity)
        self._file_overtaken()
        if theirs and theirs.record == ours.record:
            return None
        theirs = self._readable(ours.identity)
        if not theirs:
            self._put_back(ours)
            return None
        if not (continues(theirs, ours) or continues(ours, theirs)):
            self._merge(ours)  # The tabs have gone different ways: keep both.
        self._playing = theirs
        return theirs.replayed()

    def add(self, game: Game, seat: int | None = None) -> SavedGame:
        """Put a game in the list as the player's own. Give the seat if the others played elsewhere."""
        return self._merge(SavedGame.of(game, seat))

    def own_copies(self, game: Game) -> list[SavedGame]:
        """The player's own games with this one's settings and starting time."""
        return [copy for copy in Filing(self.shelf).copies(SavedGame.of(game)) if not copy.watched]

    def watch(self, game: Game) -> str:
        """An identity by which to look at a record. Nothing of the player's changes."""
        saved = SavedGame.of(game, watched=True)
        for copy in Filing(self.shelf).copies(saved):
            if copy.record == saved.record:
                return copy.identity
        saved = saved._replace(identity=_WATCHING + checksum(saved.record))
        self._watching.put(saved)
        return saved.identity

    def keep(self, identity: str) -> SavedGame:
        """Put a watched game in the list, still as somebody else's."""
        return self._merge(self.find(identity))

    def find(self, identity: str) -> SavedGame:
        """A game in the list, or one that is being watched."""
        saved = self._readable(identity) if self.is_listed(identity) else self._watching.get(identity)
        if not saved:
            raise Red7Error(_("That game is no longer in the list."))
        return saved

    def load(self, identity: str) -> Game:
        """The game that `find` finds, replayed."""
        return self.find(identity).replayed()

    def games(self, *, reread: bool = True) -> list[SavedGame]:
        """The list, newest first. Without `reread`, it trusts that the store was told of all changes."""
        found = list(map(self.shelf.get if reread else self.shelf.recall, self.shelf.identities()))
        if self._file_overtaken():
            return self.games(reread=False)
        return [saved for saved in found if saved]

    def is_listed(self, identity: str) -> bool:
        """Whether an identity is that of a game in the list, and not of one that is only being watched."""
        return not identity.startswith(_WATCHING)

    def has_other_unsaved(self) -> bool:
        """Whether more than this tab's game is waiting for room in the storage."""
        return bool(set(self.store.unsaved()) - {CURRENT, PREFIX + self.identity, SETTINGS})

    def delete(self, identity: str) -> None:
        """Remove a game for good."""
        saved = self.shelf.get(identity)
        if saved and self.store.get(CURRENT) == saved.record:
            self.store.remove(CURRENT)
        self.shelf.remove(identity)

    def merge(self, saved: SavedGame, filing: Filing, *, or_later: bool = True) -> SavedGame | None:
        """Merge a game into the list as `Filing.merge` does, and keep `red7.game` in step with it."""
        record = self.store.get(CURRENT)
        current = next((copy for copy in filing.copies(saved) if copy.record == record), None)
        result = filing.merge(saved, or_later=or_later)
        if current and (now := self.shelf.get(current.identity) or result) and now.record != record:
            self.store.set(CURRENT, now.record)
        return result

    def recover(self) -> None:
        """Take back the games that a tab of an older release set aside, not knowing their opponents."""
        for key, text in self.store.aside().items():
            try:
                saved = SavedGame.parse(text, "")
                saved.replayed()
            except Red7Error:
                continue
            if self.merge(saved, Filing(self.shelf), or_later=False):
                self.store.remove(key)

    def offer_to_resume(self) -> None:
        """Unless a game is under way, make the newest unfinished one the current game."""
        current = self.file_current()
        if not current or current.winners:
            unfinished = (saved for saved in self.games(reread=False) if not (saved.winners or saved.watched))
            if newest := next(unfinished, None):
                self.store.try_set(CURRENT, newest.record)

    def _merge(self, saved: SavedGame) -> SavedGame:
        result = self.merge(saved, Filing(self.shelf))
        assert result, "A game that may wait for room is always taken."
        return result

    def _take_up(self, saved: SavedGame) -> None:
        self._playing = saved
        if self.store.recall(CURRENT) != saved.record:
            self.store.set(CURRENT, saved.record)

    def _put_back(self, saved: SavedGame) -> None:
        """Save a game that has vanished, unless the player deleted it. Once a turn, so tabs cannot fight."""
        if saved is not self._last_put_back and not self.shelf.was_deleted(saved.identity):
            self._last_put_back, self.store.erased = saved, True
            self.shelf.put(saved)
            self.store.set(CURRENT, self.store.get(CURRENT) or saved.record)

    def _readable(self, identity: str) -> SavedGame | None:
        """A game in the list, unless its record cannot be replayed: then it is set aside."""
        saved = self.shelf.get(identity)
        replayed = saved and self.store.read(PREFIX + identity, lambda _text: saved.replayed())
        return saved if replayed else None

    def _entry_of(self, game: Game) -> SavedGame | None:
        """The player's own entry that holds exactly this game."""
        record = dumps(game)
        return next((copy for copy in self.own_copies(game) if copy.record == record), None)

    def _file_written(self, game: Game) -> SavedGame:
        """File a game that a program put in `red7.game`, at just the turn that it asks for."""
        game = game if game.setup.started else self._dated(seated(game))
        saved = SavedGame.of(game)
        if not any(continues(copy, saved) and not continues(saved, copy) for copy in self.own_copies(game)):
            return self._merge(saved)
        saved = self._entry_of(game) or Filing(self.shelf).named(saved)  # The later turn stays too.
        self.shelf.put(saved)
        return saved

    def _file_overtaken(self) -> bool:
        """Keep the games that waited for room while another tab saved its own copy. Say if there were any."""
        overtaken = [text for key, text in self.store.take_overtaken().items() if key.startswith(PREFIX)]
        for text in overtaken:
            self._merge(SavedGame.parse(text, ""))
        return bool(overtaken)

    def _dated(self, game: Game) -> Game:
        """The game with a starting time: the one that it got when it came before, or a new one."""
        undated = dumps(game) if game.moves else ""  # A fresh deal is a game of its own.
        for saved in self.games() if undated else ():
            if not saved.watched and saved.record.replace(f"Started: {saved.started}\n", "", 1) == undated:
                return replace(game, setup=replace(game.setup, started=saved.started))
        moment = self._now()
        while self.shelf.get(started := timestamp(moment)):
            moment += timedelta(milliseconds=1)
        return replace(game, setup=replace(game.setup, started=started))
