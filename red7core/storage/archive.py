"""Every game played on this device.

The current game's record is under `red7.game`. Each game also has a key of its own, so that two tabs
never contend for one list, and it carries a summary, so that the list needs no replaying.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from ..errors import Red7Error
from ..game import Game
from ..language.words import listing
from ..play.seating import seated
from ..record import dumps, loads
from ..rules import parse_rules
from ..setup import Player
from .store import Store, read_versioned

CURRENT = "red7.game"
_FILED = "red7.games."
_VERSION = 1


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A game in the list."""

    started: str
    rules: str
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    round: int
    winners: tuple[int, ...]
    resigned: bool
    assisted: bool
    record: str

    @classmethod
    def of(cls, game: Game) -> SavedGame:
        """Summarise a game."""
        setup, table = game.setup, game.table
        state = table.scores, table.round, game.winners, game.resigned is not None, game.assisted
        return cls(setup.started, str(setup.rules), setup.players, *state, dumps(game))

    @classmethod
    def parse(cls, text: str) -> SavedGame:
        """Read what `Archive` stored."""
        data = read_versioned(text, "A game in the list", _VERSION)
        try:
            players = tuple(Player(**player) for player in data["players"])
            scores = tuple(int(score) for score, _ in zip(data["scores"], players, strict=True))
            winners = tuple(range(len(players)).index(seat) for seat in data["winners"])
            state = scores, int(data["round"]), winners, bool(data["resigned"]), bool(data["assisted"])
            return cls(
                str(data["started"]), str(parse_rules(data["rules"])), players, *state, str(data["record"])
            )
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            raise Red7Error("A game in the list is damaged.") from error

    @property
    def title(self) -> str:
        """Who played, with the scores of a game that counts them."""
        if not parse_rules(self.rules).scoring:
            return listing(player.name for player in self.players)
        return ", ".join(f"{player.name}: {n}" for player, n in zip(self.players, self.scores, strict=True))

    @property
    def outcome(self) -> str:
        """How the game stands or ended, and what kind of game it is."""
        winners = listing(self.players[seat].name for seat in self.winners)
        state = f"{winners} won{' by resignation' * self.resigned}" if winners else f"Round {self.round}"
        levels = listing(dict.fromkeys(player.level for player in self.players if player.level))
        return " · ".join(filter(None, (state, self.rules, levels, "assisted" * self.assisted)))


class Archive:
    """Saves games so that none is ever lost, whatever another tab does meanwhile."""

    def __init__(self, store: Store, now: Callable[[], datetime] = lambda: datetime.now(UTC)) -> None:
        self.store = store
        self._now = now
        self._record = ""
        """The record of this tab's game, as this tab last saved or loaded it."""

    def current(self) -> Game | None:
        """The game that was saved last. An unreadable one is set aside."""
        return self.store.read(CURRENT, _replayed)

    def resume(self) -> Game | None:
        """Make the current game this tab's, filing it first if a program put it there."""
        game = self.current()
        if game is None:
            return None
        filed = self._filed(game.setup.started)
        if filed and filed.record != dumps(game) and not _continues(game, other := _replayed(filed.record)):
            self._file(SavedGame.of(self._stamped(other)))
        game = seated(game if game.setup.started else self._stamped(game))
        self._write(game)
        return game

    def open(self, game: Game) -> Game:
        """Make a game the current one. The one that it replaces stays in the list."""
        self._secure_current()
        game = self.add(game)
        self._write(game)
        return game

    def save(self, game: Game) -> Game:
        """Save this tab's game and return it; but if another tab moved first, return that tab's instead."""
        self._secure_current()
        if newer := self.changed_elsewhere(game):
            return newer
        self._write(game)
        return game

    def changed_elsewhere(self, game: Game) -> Game | None:
        """This tab's game as another tab has since saved it, if one has."""
        self._file_overtaken()
        filed = self._filed(game.setup.started)
        if not filed or filed.record == self._record:
            return None
        ours, theirs = _replayed(self._record), _replayed(filed.record)
        if not (_continues(theirs, ours) or _continues(ours, theirs)):
            self.add(ours)  # The tabs have gone different ways: keep both.
        self._record = filed.record
        return theirs

    def add(self, game: Game) -> Game:
        """Put a game in the list, and return it as it stands there. No other game is replaced."""
        game = seated(game)
        filed = self._filed(game.setup.started)
        other = _replayed(filed.record) if filed else None
        if filed and other and (merged := _merged(game, other)):
            game = merged
            if self.store.get(CURRENT) == filed.record:
                self.store.set(CURRENT, dumps(game))
        elif other or not game.setup.started:
            game = self._twin(game) or self._stamped(game)
        self._file(SavedGame.of(game))
        return game

    def games(self) -> list[SavedGame]:
        """The list, newest first."""
        self._file_overtaken()
        found = (self.store.read(key, SavedGame.parse) for key in reversed(self.store.keys(_FILED)))
        return [filed for filed in found if filed]

    def load(self, started: str) -> Game:
        """A game from the list."""
        filed = self._filed(started)
        if not filed:
            raise Red7Error("That game is no longer in the list.")
        return _replayed(filed.record)

    def delete(self, started: str) -> None:
        """Remove a game for good."""
        filed = self._filed(started)
        if filed and self.store.get(CURRENT) == filed.record:
            self.store.remove(CURRENT)
        self.store.remove(_FILED + started)

    def _filed(self, started: str) -> SavedGame | None:
        """A game's entry, if its record can be read too."""
        return self.store.read(_FILED + started, self._parse_whole) if started else None

    def _parse_whole(self, text: str) -> SavedGame:
        filed = SavedGame.parse(text)
        if filed.record != self._record:
            _replayed(filed.record)
        return filed

    def _secure_current(self) -> None:
        """Before `red7.game` is replaced, see that whatever is there now is kept."""
        if self.store.get(CURRENT) != self._record and (game := self.current()):
            self.add(game)

    def _file_overtaken(self) -> None:
        """Keep the games that could not be saved before another tab saved its own copy of them."""
        for key, text in self.store.take_overtaken().items():
            if key.startswith(_FILED):
                self.add(_replayed(SavedGame.parse(text).record))

    def _write(self, game: Game) -> None:
        filed = SavedGame.of(game)
        self._record = filed.record
        self.store.set(CURRENT, filed.record)
        self._file(filed)

    def _file(self, filed: SavedGame) -> None:
        entry = {"version": _VERSION, **asdict(filed)}
        self.store.set(_FILED + filed.started, json.dumps(entry, ensure_ascii=False))

    def _twin(self, game: Game) -> Game | None:
        """The game as an earlier import has already filed it, under another starting time."""
        for filed in self.games() if game.moves else ():  # A fresh deal is always a game of its own.
            twin = replace(game, setup=replace(game.setup, started=filed.started))
            if dumps(twin) == filed.record:
                return twin
        return None

    def _stamped(self, game: Game) -> Game:
        """The game with a starting time that no other in the list has."""
        moment = self._now()
        while self.store.get(_FILED + (started := f"{moment:%Y-%m-%dT%H:%M:%S.%f}"[:-3] + "Z")):
            moment += timedelta(milliseconds=1)
        return replace(game, setup=replace(game.setup, started=started))


_replayed = lru_cache(maxsize=2)(loads)  # One save may ask for the same record several times.


def _merged(new: Game, old: Game) -> Game | None:
    """The longer of two copies of one game, with the notes and marks of both. None if they have parted."""
    longer = new if _continues(new, old) else old if _continues(old, new) else None
    if not longer:
        return None
    shared = tuple(move if move.note else other for move, other in zip(new.moves, old.moves, strict=False))
    return replace(longer, moves=shared + longer.moves[len(shared) :], assisted=new.assisted or old.assisted)


def _continues(later: Game, earlier: Game) -> bool:
    """Whether one game is the other, or the other played further."""
    if later.setup != earlier.setup or later.moves[: len(earlier.moves)] != earlier.moves:
        return False
    return earlier.resigned is None or (later.resigned, later.moves) == (earlier.resigned, earlier.moves)
