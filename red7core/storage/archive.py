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
from .formats import timestamp
from .game_list import GameList, GameMerger
from .kinds import CURRENT, GAMES, MIRROR, SETTINGS
from .merging import continues
from .mirror import Mirror
from .results import can_have_a_result, end_time, is_owed_a_result, record_earlier_result, record_result
from .saved import SavedGame
from .store import Store, checksum

_WATCHING = "watching-"


class Archive:
    """Saves games so that none is lost or doubled, whatever another tab does meanwhile."""

    def __init__(
        self, store: Store, tab_store: Store, now: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self.store = store
        self.game_list = GameList(store)
        self._mirror = Mirror(store)
        self._watching = GameList(tab_store)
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

    @property
    def counts(self) -> bool:
        """Whether this tab's game can still earn something, which a hint or an undo would put an end to."""
        playing = self._playing
        return bool(playing and not playing.assisted and can_have_a_result(self.store, playing))

    def current(self) -> Game | None:
        """The game that was saved last, by any tab. An unreadable one is set aside."""
        saved = self.current_entry()
        return saved.replayed() if saved and self.readable(saved.identity) else None

    def current_entry(self) -> SavedGame | None:
        """The current game, without replaying it. One that a program has put in `red7.game` is listed."""
        if saved := self.game_list.get(self._mirror.identity()):
            return saved
        game = self._mirror.game()
        if not game:
            return None
        if not game.setup.started and not self._entry_of(game):
            saved = self._merge(SavedGame.of(self._dated(seated(game))))
            self._mirror.show(saved)
            return saved
        copies = self.own_copies(game)
        if copies and not self._mirror.was_replaced():
            return self._entry_of(game) or copies[0]  # Another tab is in the middle of saving it.
        return self._merge(SavedGame.of(game, handed_over=any(copy.handed_over for copy in copies)))

    def settle_current(self) -> None:
        """At the start, put `red7.game` and the current game's result in step with the list.

        A program may have written an earlier turn of a listed game there. Then both turns are listed.
        """
        saved = self.current_entry()
        game = None if self._mirror.identity() else self._mirror.game()
        if saved and game:
            written = SavedGame.of(game, handed_over=saved.handed_over)
            saved = self._entry_of(game) or self._merge(written)
            if self._mirror.was_replaced() and not continues(written, saved):
                self.game_list.put(saved := GameMerger(self.game_list).named(written))
                self._mirror.show(saved, rewound=True)
        if saved:
            self._record_result(saved)
            self._mirror.show(saved)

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
        self.game_list.put(saved)
        self._record_result(saved, game)
        self._take_up(saved)
        return game

    def changed_elsewhere(self) -> Game | None:
        """This tab's game as another tab has since saved it, if one has. If it was erased, save it again."""
        ours = self._playing
        if not ours:
            return None
        if (theirs := self.game_list.get(ours.identity)) and theirs.record == ours.record:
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
        return [copy for copy in GameMerger(self.game_list).copies(SavedGame.of(game)) if not copy.watched]

    def watch(self, game: Game) -> str:
        """An identity by which to look at a record. Nothing of the player's changes."""
        saved = SavedGame.of(game, watched=True)
        for copy in GameMerger(self.game_list).copies(saved):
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
        return self.game_list.games()

    def is_listed(self, identity: str) -> bool:
        """Whether an identity is that of a game in the list, and not of one that is only being watched."""
        return not identity.startswith(_WATCHING)

    def has_other_unsaved(self) -> bool:
        """Whether more than this tab's game is waiting for room in the storage."""
        own = {GAMES.prefix + self.identity, CURRENT.key, SETTINGS.key}
        return bool(set(self.store.unsaved()) - own)

    def delete(self, identity: str) -> None:
        """Remove a game for good. Its result stays, even if it came a moment ago and has none yet."""
        if (saved := self.game_list.get(identity)) and saved.winners and self.readable(identity):
            record_earlier_result(self.store, saved)
        if (current := self.current_entry()) and current.identity == identity:
            self._mirror.clear()
        self.game_list.remove(identity)

    def offer_to_resume(self) -> None:
        """Unless a game is under way, make the newest unfinished one the current game."""
        current = self.current_entry()
        if not current or current.winners:
            unfinished = (saved for saved in self.games() if not (saved.winners or saved.watched))
            if newest := next(unfinished, None):
                self._mirror.show(newest)

    def readable(self, identity: str) -> SavedGame | None:
        """A game in the list, unless its record cannot be replayed: then it is taken out of use."""
        saved = self.game_list.get(identity)
        try:
            return saved if saved and saved.replayed() else None
        except Red7Error as error:
            self.store.reject(GAMES.prefix + identity, error)
            return None

    def _merge(self, saved: SavedGame) -> SavedGame:
        result = GameMerger(self.game_list).merge(saved)
        assert result, "A game that may wait for room is always taken."
        return result

    def _take_up(self, saved: SavedGame) -> None:
        self._playing = saved
        self._mirror.show(saved)

    def _record_result(self, saved: SavedGame, game: Game | None = None) -> None:
        """Give the current game its result, if it has ended and has none."""
        if is_owed_a_result(self.store, saved) and (game or self.readable(saved.identity)):
            record_result(self.store, result_of(game or saved.replayed(), end_time(self.store, self._now())))

    def _put_back(self, saved: SavedGame) -> None:
        """Save a game that has vanished, unless the player deleted it. Once a turn, so tabs cannot fight."""
        if saved is not self._last_put_back and not self.game_list.was_deleted(saved.identity):
            self._last_put_back = saved
            self.store.erased = not self.store.is_newer(GAMES.prefix + saved.identity)
            self.game_list.put(saved)
            if not self.current_entry():
                self._mirror.show(saved)

    def _entry_of(self, game: Game) -> SavedGame | None:
        """The player's own entry that holds exactly this game."""
        record = dumps(game)
        return next((copy for copy in self.own_copies(game) if copy.record == record), None)

    def _dated(self, game: Game) -> Game:
        """The game with a starting time: the one that it got when it came before, or a new one."""
        undated = dumps(game) if game.moves else ""  # A fresh deal is a game of its own.
        for saved in self.games() if undated else ():
            if not saved.watched and saved.undated == undated:
                return replace(game, setup=replace(game.setup, started=saved.started))
        moment = self._now()
        while self.game_list.get(started := timestamp(moment)):
            moment += timedelta(milliseconds=1)
        return replace(game, setup=replace(game.setup, started=started))
