"""Who sits where, and under what name."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from ..deck import fresh_seed
from ..game import Game
from ..rules import Rules, check_player_count, parse_rules
from ..setup import Player, Setup, unnamed_players
from ..text import tidy

DEFAULT_LEVEL = "medium"
_BOT_NAMES = ("Wren", "Otter", "Lynx", "Moth")


def seat_players(levels: Sequence[str | None], names: Sequence[str] = ()) -> tuple[Player, ...]:
    """Seat people (None) and bots, naming those who gave no name and telling namesakes apart."""
    check_player_count(len(levels))
    bots = iter(_BOT_NAMES)
    players: list[Player] = []
    for seat, level in enumerate(levels):
        default = next(bots) if level else "You" if levels.count(None) == 1 else f"Player {seat + 1}"
        name = (tidy(names[seat]) if seat < len(names) and not level else "") or default
        taken = any(player.name == name for player in players)
        players.append(Player(f"{name} {seat + 1}" if taken else name, level))
    return tuple(players)


def deal(rules: Rules, players: tuple[Player, ...], seed: int | None = None) -> Game:
    """A new game for seated players."""
    return Game.begin(Setup(rules, players, fresh_seed() if seed is None else seed))


def seated(game: Game) -> Game:
    """A game that a program made names nobody, so seat one person against bots."""
    count = len(game.setup.players)
    if game.setup.players != unnamed_players(count):
        return game
    players = seat_players([None] + [DEFAULT_LEVEL] * (count - 1))
    return replace(game, setup=replace(game.setup, players=players))


def deal_from_form(fields: Mapping[str, str]) -> Game:
    """The game that the start screen's fields describe."""
    seats = range(int(fields["players"]))
    levels = [None if fields[f"seat{seat}"] == "person" else fields[f"seat{seat}"] for seat in seats]
    deck: Literal["bank", "carry"] = "bank" if "bank" in fields else "carry"
    custom = Rules("scoring" in fields, deck, "draw" in fields, "actions" in fields)
    players = seat_players(levels, [fields[f"name{seat}"] for seat in seats])
    return deal(custom if fields["rules"] == "custom" else parse_rules(fields["rules"]), players)
