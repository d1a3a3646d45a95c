"""Who sits where, and under what name."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from zlib import crc32

from ..deck import fresh_seed
from ..game import Game
from ..opponents import opponent_of
from ..rules import Rules, check_player_count
from ..setup import LONGEST_NAME, Player, Setup, unnamed_players
from ..text import tidy

DEFAULT_LEVEL = "medium"
YOU = "You"
"""The stored name of a lone person who gave none. Stored names are English, and shown translated."""


def seat_players(levels: Sequence[str | None], names: Sequence[str] = ()) -> tuple[Player, ...]:
    """Seat people (None) and bots, naming those who gave no name and numbering namesakes."""
    check_player_count(len(levels))
    typed = {seat: tidy(name) for seat, name in enumerate(names[: len(levels)]) if not levels[seat]}
    wanted = [typed.get(seat) or _default_name(levels, seat) for seat in range(len(levels))]
    given: dict[int, str] = {}
    for seat in sorted(range(len(levels)), key=lambda seat: not typed.get(seat)):  # Typed names come first.
        taken = given.values()
        given[seat] = (
            _numbered(wanted[seat], [*taken, *wanted]) if _among(wanted[seat], taken) else wanted[seat]
        )
    return tuple(Player(given[seat], level) for seat, level in enumerate(levels))


def unnamed(seat: int) -> str:
    """The stored name of one of several people, if they gave none."""
    return f"Player {seat + 1}"


def deal(rules: Rules, players: tuple[Player, ...], seed: int | None = None) -> Game:
    """A new game for seated players."""
    return Game.begin(Setup(rules, players, fresh_seed() if seed is None else seed))


def bot_seed(setup: Setup, seat: int) -> int:
    """One deal meets the same bots everywhere, yet they never learn its seed."""
    return crc32(f"{setup.seed} {seat}".encode())


def seated(game: Game) -> Game:
    """Seat one person against bots in a record that a program made: it has no names and no starting time."""
    seats = len(game.setup.players)
    if game.setup.started or game.setup.players != unnamed_players(seats):
        return game
    players = seat_players([None] + [DEFAULT_LEVEL] * (seats - 1))
    return replace(game, setup=replace(game.setup, players=players))


def _default_name(levels: Sequence[str | None], seat: int) -> str:
    if level := levels[seat]:
        return (opponent_of(level) or "bot").capitalize()
    return YOU if levels.count(None) == 1 else unnamed(seat)


def _among(name: str, names: Iterable[str]) -> bool:
    return name.casefold() in map(str.casefold, names)


def _numbered(name: str, taken: Sequence[str]) -> str:
    """A name with the lowest number after it that makes it new."""
    numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(each for each in numbered if not _among(each, taken))
