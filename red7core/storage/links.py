"""Links that carry a deal, a whole record or a puzzle. The formats are described in docs/records.md."""

import zlib
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..deck import parse_seed
from ..errors import NewerVersionError, Red7Error, quote
from ..game import Game
from ..opponents import check_level
from ..play.seating import DEFAULT_LEVEL, deal, seat_players
from ..record import SIZE_LIMIT, dumps, loads
from ..rules import Rules, check_player_count, parse_rules
from ..setup import Setup
from ..text import fold
from .settings import PAUSES

_DEAL_PARAMETERS = ("seed", "players", "rules", "bot", "seats")
_RECORD = "record="
_VERSION = "1"


@dataclass(frozen=True, slots=True)
class Invitation:
    """The game that a link asks for."""

    rules: Rules
    levels: tuple[str | None, ...]
    seed: int | None

    def matches(self, setup: Setup) -> bool:
        """Whether a game is the one asked for."""
        levels = tuple(player.level for player in setup.players)
        same_deal = self.seed in (None, setup.seed) and not setup.position
        return same_deal and (self.rules, self.levels) == (setup.rules, levels)

    def accept(self) -> Game:
        """Deal the game."""
        return deal(self.rules, seat_players(self.levels), self.seed)


def read_invitation(parameters: Mapping[str, str]) -> Invitation | None:
    """The game that a link's parameters describe, if they describe one."""
    given = {name: fold(parameters[name]) for name in _DEAL_PARAMETERS if name in parameters}
    if not given:
        return None
    count = given.get("players")
    players = None if count is None else check_player_count(int(count) if count in ("2", "3", "4") else count)
    if "seats" in given:
        levels = [None if seat.strip() == "person" else _level(seat) for seat in given["seats"].split(",")]
    else:
        bots = [_level(level) for level in given.get("bot", DEFAULT_LEVEL).split(",")]
        levels = [None, *bots * ((players or 2) - 1 if len(bots) == 1 else 1)]
    if players not in (None, check_player_count(len(levels))):
        raise Red7Error(f"It asks for {players} players, but its bots and seats make {len(levels)}.")
    seed = parse_seed(given["seed"]) if "seed" in given else None
    return Invitation(parse_rules(given.get("rules", "standard")), tuple(levels), seed)


def read_pace(parameters: Mapping[str, str]) -> str | None:
    """The pace that a link asks for, if any."""
    pace = fold(parameters["pace"]) if "pace" in parameters else None
    if pace is not None and pace not in PAUSES:
        raise Red7Error(f"{quote(pace)} is not a pace: use one of {', '.join(PAUSES)}.")
    return pace


def read_puzzle(text: str) -> tuple[str, int]:
    """A puzzle's grade and number, from a name like `easy-12`."""
    grade, _, number = fold(text).partition("-")
    if not (number.isdecimal() and len(number) < 10):
        raise Red7Error(f"{quote(text)} is not a puzzle: one is named by its grade and number.")
    return grade, int(number)


def deal_link(game: Game) -> str:
    """The end of a link that starts the same game afresh."""
    setup = game.setup
    if setup.position:
        return record_link(Game.begin(replace(setup, started="")))
    first, *others = levels = [player.level or "person" for player in setup.players]
    against_bots = first == "person" and "person" not in others
    seats = f"bot={','.join(others)}" if against_bots else f"seats={','.join(levels)}"
    return f"?seed={setup.seed}&players={len(levels)}&rules={setup.rules}&{seats}"


def record_link(game: Game) -> str:
    """The end of a link that holds a whole record. It is a fragment, so no server ever sees it."""
    packed = urlsafe_b64encode(zlib.compress(dumps(game).encode(), 9)).decode().rstrip("=")
    return f"#{_RECORD}{_VERSION}.{packed}"


def read_record_link(link: str) -> Game | None:
    """The game in a link that `record_link` made; None if it is no such link."""
    _, found, payload = link.partition(f"#{_RECORD}")
    if not found or "\n" in link.strip():
        return None
    version, _, packed = payload.strip().partition(".")
    if version.isdecimal() and version != _VERSION:
        raise NewerVersionError("Its record is from a newer version of Red7.")
    inflater = zlib.decompressobj()
    try:
        record = inflater.decompress(b64decode(f"{packed}===", b"-_"), SIZE_LIMIT + 1)
    except (ValueError, zlib.error):
        record = b""
    if not inflater.eof and len(record) <= SIZE_LIMIT:
        raise Red7Error("Its record is damaged or cut short. Ask for the whole link again.")
    return loads(record)


def _level(text: str) -> str:
    return check_level(text.strip())
