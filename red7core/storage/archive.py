"""The games of this device: the one in play, those in the list, and those that are only being watched."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from ..errors import Red7Error
from ..game import Game
from ..message import _
from ..play.seating import seated
from ..progress.results import result_of
from ..record import dumps
from .bookkeeping import Current
from .formats import timestamp
from .kinds import CURRENT, GAMES, MIRROR, SETTINGS
from .merging import continues
from .results import end_time, is_owed_a_result, record_earlier_result, record_result
from .saved import SavedGame, replay_record
from .shelf import Filing, Shelf
from .store import Store, checksum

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

    @property
    def playing(self) -> SavedGame | None:
        """This tab's game, as it was last saved."""
        return self._playing

    def current(self) -> Game | None:
        """The game that was saved last, by any tab. An unreadable one is set aside."""
        saved = self.current_entry()
        return saved.replayed() if saved and self.readable(saved.identity) else None

    def current_entry(self) -> SavedGame | None:
        """The current game, without replaying it. This is the one way in for what a program has written."""
        note, mirror = CURRENT.load(self.store), self.store.get(MIRROR) or ""
        as_left = note.mirror == checksum(mirror)
        saved = self.shelf.get(note.identity) if as_left else None
        if not saved and (game := self.store.read(MIRROR, replay_record)):
            saved = self._merge(SavedGame.of(game)) if as_left else self._file_written(game)
        if saved and (saved.record != mirror or not as_left):
            self._record_result(saved)
            self._make_current(saved)
        return saved

    def resume(self, identity: str = "") -> Game | None:
        """Take up one of the player's own games in this tab, by default the current one."""
        current = self.current_entry()
        saved = self.readable(identity or (current.identity if current else ""))
        if not saved or saved.watched:
            return None
        self._take_up(saved)
        return saved.replayed()

    def open(self, game: Game, *, handed_over: bool = False) -> Game:
        """Make a game this tab's and the current one. The one that it replaces stays in the list.

        Say `handed_over` if its turns so far come from a record or a replay: it will count for nothing.
        """
        self.current_entry()
        if not game.setup.started and not (game.moves and self._entry_of(game)):
            game = self._dated(game)
        saved = self._merge(SavedGame.of(game, handed_over=handed_over))
        self._take_up(saved)
        return game if saved.record == dumps(game) else saved.replayed()

    def save(self, game: Game) -> Game:
        """Save this tab's game and return it; but if another tab moved first, return that tab's instead.

        The game's entry is the save. Its result and `red7.game` follow, and can be worked out from it.
        """
        assert self._playing, "A game is opened or resumed before it is saved."
        if self.store.get(MIRROR) != self._playing.record:
            self.current_entry()
        if newer := self.changed_elsewhere():
            return newer
        saved = SavedGame.of(game, handed_over=self._playing.handed_over)._replace(identity=self.identity)
        assert saved.setup_text == self._playing.setup_text, "Saving must never replace another game."
        self.shelf.put(saved)
        self._record_result(saved, game)
        self._take_up(saved)
        return game

    def changed_elsewhere(self) -> Game | None:
        """This tab's game as another tab has since saved it, if one has. If it was erased, save it again."""
        ours = self._playing
        if not ours:
            return None
        if (theirs := self.shelf.get(ours.identity)) and theirs.record == ours.record:
            return None
        self.store.repair()
        theirs = self.readable(ours.identity)
        if not theirs:
            self._put_back(ours)
            return None
        if not (continues(theirs, ours) or continues(ours, theirs)):
            self._merge(ours)  # The tabs have gone different ways: keep both.
        self._playing = theirs
        return theirs.replayed() if theirs.record != ours.record else None

    def add(self, game: Game, seat: int | None = None) -> SavedGame:
        """Put a game in the list as the player's own. Give the seat if the others played elsewhere.

        If that seat went to a bot, the game is no longer the player's, and is listed as watched.
        """
        saved = self._merge(SavedGame.of(game, seat, watched=seat not in (None, *game.setup.people)))
        record_earlier_result(self.store, saved)
        return saved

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
        saved = self.readable(identity) if self.is_listed(identity) else self._watching.get(identity)
        if not saved:
            raise Red7Error(_("That game is no longer in the list."))
        return saved

    def load(self, identity: str) -> Game:
        """The game that `find` finds, replayed."""
        return self.find(identity).replayed()

    def games(self) -> list[SavedGame]:
        """The list, newest first."""
        return self.shelf.games()

    def is_listed(self, identity: str) -> bool:
        """Whether an identity is that of a game in the list, and not of one that is only being watched."""
        return not identity.startswith(_WATCHING)

    def has_other_unsaved(self) -> bool:
        """Whether more than this tab's game is waiting for room in the storage."""
        own = {GAMES.prefix + self.identity, CURRENT.key, SETTINGS.key}
        return bool(set(self.store.unsaved()) - own)

    def delete(self, identity: str) -> None:
        """Remove a game for good. Its result stays, even if it came a moment ago and has none yet."""
        if (saved := self.shelf.get(identity)) and saved.winners and self.readable(identity):
            record_earlier_result(self.store, saved)
        if (current := self.current_entry()) and current.identity == identity:
            self.store.remove(MIRROR)
            self.store.remove(CURRENT.key)
        self.shelf.remove(identity)

    def offer_to_resume(self) -> None:
        """Unless a game is under way, make the newest unfinished one the current game."""
        current = self.current_entry()
        if not current or current.winners:
            unfinished = (saved for saved in self.games() if not (saved.winners or saved.watched))
            if newest := next(unfinished, None):
                self._make_current(newest)

    def readable(self, identity: str) -> SavedGame | None:
        """A game in the list, unless its record cannot be replayed: then it is taken out of use."""
        saved = self.shelf.get(identity)
        try:
            return saved if saved and saved.replayed() else None
        except Red7Error as error:
            self.store.reject(GAMES.prefix + identity, error)
            return None

    def _merge(self, saved: SavedGame) -> SavedGame:
        result = Filing(self.shelf).merge(saved)
        assert result, "A game that may wait for room is always taken."
        return result

    def _take_up(self, saved: SavedGame) -> None:
        self._playing = saved
        self._make_current(saved)

    def _record_result(self, saved: SavedGame, game: Game | None = None) -> None:
        """Give the current game its result, if it has ended and has none."""
        if is_owed_a_result(self.store, saved) and (game or self.readable(saved.identity)):
            record_result(self.store, result_of(game or saved.replayed(), end_time(self.store, self._now())))

    def _make_current(self, saved: SavedGame) -> None:
        """Copy a game to `red7.game` once its entry is saved, and note that the copy is ours.

        Without the note, a copy that had fallen behind would pass for a program's game, and be listed too.
        """
        store, entry = self.store, GAMES.prefix + saved.identity
        store.hold(MIRROR, until=entry)
        store.hold(CURRENT.key, until=entry)
        note = CURRENT.dumps(Current(saved.identity, checksum(saved.record)))
        if not (store.try_set(MIRROR, saved.record) and store.try_set(CURRENT.key, note)):
            store.try_set(MIRROR, "")  # There is no room for the copy, and none is better than an old one.
            CURRENT.save(store, Current(saved.identity, checksum(store.get(MIRROR) or "")))

    def _put_back(self, saved: SavedGame) -> None:
        """Save a game that has vanished, unless the player deleted it. Once a turn, so tabs cannot fight."""
        if saved is not self._last_put_back and not self.shelf.was_deleted(saved.identity):
            self._last_put_back = saved
            self.store.erased = not self.store.is_newer(GAMES.prefix + saved.identity)
            self.shelf.put(saved)
            if not self.current_entry():
                self._make_current(saved)

    def _entry_of(self, game: Game) -> SavedGame | None:
        """The player's own entry that holds exactly this game."""
        record = dumps(game)
        return next((copy for copy in self.own_copies(game) if copy.record == record), None)

    def _file_written(self, game: Game) -> SavedGame:
        """File a game that a program put in `red7.game`, at just the turn that it asks for."""
        game = game if game.setup.started else self._dated(seated(game))
        if known := self._entry_of(game):
            return known
        copies = self.own_copies(game)
        saved = SavedGame.of(game, handed_over=any(copy.handed_over for copy in copies))
        if not any(continues(copy, saved) and not continues(saved, copy) for copy in copies):
            return self._merge(saved)
        saved = Filing(self.shelf).named(saved)  # The later turn stays too.
        self.shelf.put(saved)
        return saved

    def _dated(self, game: Game) -> Game:
        """The game with a starting time: the one that it got when it came before, or a new one."""
        undated = dumps(game) if game.moves else ""  # A fresh deal is a game of its own.
        for saved in self.games() if undated else ():
            if not saved.watched and saved.undated == undated:
                return replace(game, setup=replace(game.setup, started=saved.started))
        moment = self._now()
        while self.shelf.get(started := timestamp(moment)):
            moment += timedelta(milliseconds=1)
        return replace(game, setup=replace(game.setup, started=started))
