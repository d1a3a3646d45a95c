"""A game as it is kept: its record, whose it is, and a summary that spares replaying it."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any, NamedTuple

from ..game import Game
from ..record import dumps, loads
from ..rules import parse_rules
from ..setup import Player
from .store import checksum

_SEED = re.compile(r"^Seed: (.+)$", re.MULTILINE)

replay_record = lru_cache(maxsize=2)(loads)  # Opening a game asks for the same record several times.


class SavedGame(NamedTuple):
    """A game in the archive."""

    record: str
    started: str
    rules: str
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    round: int
    winners: tuple[int, ...]
    resigned: bool
    assisted: bool
    seats: tuple[int, ...]
    """The seats that the owner played: all people's at one device, one in a game between devices."""
    watched: bool = False
    """It is somebody else's game, and counts for nothing here."""
    handed_over: bool = False
    """A seat changed hands: it was taken up from a record, or went to a bot. It counts for nothing."""
    assisted_by: int = 0
    """If a shorter copy was already assisted, the length of that copy's `story`."""
    identity: str = ""
    """Its name on this device, in keys and routes. It stays the same as the game goes on."""

    @classmethod
    def of(
        cls, game: Game, seat: int | None = None, *, watched: bool = False, handed_over: bool = False
    ) -> SavedGame:
        """Summarise a game. With a seat, that one alone is the owner's."""
        setup, table = game.setup, game.table
        return cls(
            record=dumps(game),
            started=setup.started,
            rules=str(setup.rules),
            players=setup.players,
            scores=table.scores,
            round=table.round,
            winners=game.winners,
            resigned=game.resigned is not None,
            assisted=game.assisted,
            seats=() if watched else tuple(setup.people) if seat is None else (seat,),
            watched=watched,
            handed_over=handed_over or bool(setup.replaced),
        )

    @classmethod
    def read(cls, data: dict[str, Any]) -> SavedGame:
        """Read a stored entry. One that names no owner is the player's own."""
        players = tuple(Player(player["name"], player["level"]) for player in data["players"])
        people = [seat for seat, player in enumerate(players) if not player.level]
        return cls(
            record=str(data["record"]),
            started=str(data["started"]),
            rules=str(parse_rules(data["rules"])),
            players=players,
            scores=tuple(int(score) for score, _player in zip(data["scores"], players, strict=True)),
            round=int(data["round"]),
            winners=tuple(range(len(players)).index(seat) for seat in data["winners"]),
            resigned=bool(data["resigned"]),
            assisted=bool(data["assisted"]),
            seats=tuple(seat for seat in people if seat in data.get("seats", people)),
            watched=bool(data.get("watched")),
            handed_over=bool(data.get("handed_over")),
            assisted_by=int(data.get("assisted_by", 0)),
        )

    def write(self) -> dict[str, Any]:
        """As JSON data. The identity is left out, since it is the key."""
        entry = {name: value for name, value in self._asdict().items() if name != "identity"}
        # A tab of an older release takes a player with any other field for damage.
        players = [{"name": player.name, "level": player.level} for player in self.players]
        return entry | {"players": players}

    @property
    def own_play(self) -> bool:
        """Whether the game is the player's, with each seat played by the same hands from the deal on."""
        return not (self.watched or self.handed_over)

    @property
    def you(self) -> int | None:
        """The seat to call "you", if just one is the owner's."""
        return self.seats[0] if len(self.seats) == 1 else None

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people played, whoever they were."""
        return tuple(seat for seat, player in enumerate(self.players) if not player.level)

    @property
    def setup_text(self) -> str:
        """The record's settings. All copies of a game share them, however far each has been played."""
        return self.record.partition("\n\n")[0].removesuffix("\nAssisted: yes")

    @property
    def dealt_from(self) -> str:
        """The seed of its deal. Empty if it has none, or began from a set position."""
        seed = _SEED.search(self.setup_text)
        return seed[1] if seed and "\nPosition: " not in self.setup_text else ""

    @property
    def undated(self) -> str:
        """The record without its starting time."""
        return self.record.replace(f"Started: {self.started}\n", "", 1)

    @property
    def has_moves(self) -> bool:
        """Whether anybody has had a turn."""
        return any(word in self.story() for word in ("end", "draw"))

    @property
    def fingerprint(self) -> str:
        """The same on every device for the same game with the same moves, whatever its notes."""
        return f"{self.started}~{checksum(self.setup_text)}{checksum(' '.join(self.story()))}"

    def story(self) -> list[str]:
        """The words of the record's turns, without notes. A game that goes on only adds to them."""
        lines = self.record.partition("\n\n")[2].split("\n")
        return [word for line in lines for word in line.partition("#")[0].split()]

    def replayed(self) -> Game:
        """The game itself."""
        return replay_record(self.record)
