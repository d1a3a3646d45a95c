"""Plays one deal at one table: once from every seat, so that no bot is luckier than another."""

import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple

from ..bots import own
from ..bots.base import BotError
from ..errors import Red7Error, quote
from ..game import Game
from ..record import dumps
from ..rules import Rules
from ..setup import Setup
from .entrants import Entrant

Table = tuple[int, ...]
"""The entrants at one table, by their places in the list."""


class Deal(NamedTuple):
    """How the bots at one table did in one deal's games. Each list is in the table's order."""

    table: Table
    number: int
    wins: list[float]
    """A shared win is split."""
    turn_seconds: list[list[float]]
    records: list[str]


@dataclass(frozen=True)
class Tournament:
    """Everything that decides a result. Every table plays the same deals."""

    entrants: tuple[Entrant, ...]
    tables: tuple[Table, ...]
    rules: Rules
    deals: int
    seed: int
    keeps_records: bool

    def fixtures(self) -> list[tuple[int, Table]]:
        """Each deal's number with each table."""
        return list(product(range(self.deals), self.tables))

    def play_deal(self, fixture: tuple[int, Table]) -> Deal:
        """Play a deal's games at a table, moving everyone one seat along after each."""
        number, table = fixture
        count = len(table)
        chance = Random(f"arena {self.seed} {number}").random
        seed, *bot_seeds = (int(chance() * 10**9) for _ in range(1 + count))
        deal = Deal(table, number, [0.0] * count, [[] for _ in table], [])
        for shift in range(count):
            seating = [(seat - shift) % count for seat in range(count)]
            entrants = [self.entrants[table[place]] for place in seating]
            players = tuple(entrant.seated(seat) for seat, entrant in enumerate(entrants))
            game = Game.begin(Setup(self.rules, players, seed))
            game = _play_out(game, entrants, bot_seeds, [deal.turn_seconds[place] for place in seating])
            for seat in game.winners:
                deal.wins[seating[seat]] += 1 / len(game.winners)
            if self.keeps_records:
                deal.records.append(dumps(game))
        return deal


def _play_out(game: Game, entrants: list[Entrant], seeds: list[int], seconds: list[list[float]]) -> Game:
    choosers = []
    for entrant, seed in zip(entrants, seeds, strict=True):
        found = entrant.find(seed)
        with _blaming(entrant.name, game):
            choosers.append(own.start(found, seed))
    while not game.winners:
        seat = game.to_move
        if not game.turn.moves:
            seconds[seat].append(0.0)
        view, name, started = game.view(seat), entrants[seat].name, time.perf_counter()
        with _blaming(name, game):
            answer = choosers[seat](view)
        seconds[seat][-1] += time.perf_counter() - started
        with _blaming(name, game):  # Reading an answer runs the bot's code too, if it is a generator.
            try:
                game = game.play_all(own.read_answer(answer, view))
            except Red7Error as error:
                raise BotError(f"{name} chose {quote(answer)}. {error}", dumps(game)) from None
    return game


@contextmanager
def _blaming(name: str, game: Game) -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, BotError):
        raise
    except BaseException as error:
        raise BotError(
            f"{name} raised an error.\n\n{traceback.format_exc().rstrip()}", dumps(game)
        ) from error
