"""Plays a match: each deal once from every seat, so that no bot is luckier than another."""

import signal
import sys
import time
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from random import Random

from red7core.cli.arena.players import load
from red7core.errors import Red7Error, quote
from red7core.game import Game
from red7core.record import dumps
from red7core.rules import Rules
from red7core.setup import LONGEST_NAME, SEAT_LETTERS, Player, Setup


class Fault(Exception):  # noqa: N818 - the bot is at fault, not the arena
    """A bot raised an error, or chose a move that cannot be played."""

    def __init__(self, message: str, record: str) -> None:
        super().__init__(message, record)
        self.message, self.record = message, record


@dataclass(frozen=True)
class Deal:
    """How each bot did in one deal's games."""

    wins: list[float]
    """A shared win is split."""
    turn_seconds: list[list[float]]


@dataclass(frozen=True)
class Match:
    """Everything that decides a result."""

    bots: tuple[str, ...]
    rules: Rules
    deals: int
    seed: int

    @property
    def games(self) -> int:
        return self.deals * len(self.bots)

    def play(self, jobs: int) -> Iterator[Deal]:
        """The deals in order, however many processes play them."""
        if min(jobs, self.deals) == 1:
            yield from map(self.play_deal, range(self.deals))
            return
        pool = ProcessPoolExecutor(min(jobs, self.deals), initializer=_leave_interrupts_to_parent)
        try:
            yield from pool.map(self.play_deal, range(self.deals))
        except BrokenProcessPool as error:
            raise Red7Error("A process playing the games died. Try --jobs 1 to see why.") from error
        finally:
            pool.shutdown(cancel_futures=True)

    def play_deal(self, number: int) -> Deal:
        count = len(self.bots)
        chance = Random(f"arena {self.seed} {number}").random
        seed, *bot_seeds = (int(chance() * 10**9) for _ in range(1 + count))
        deal = Deal([0.0] * count, [[] for _ in self.bots])
        for shift in range(count):
            seating = [(seat - shift) % count for seat in range(count)]
            names = [self.bots[index] for index in seating]
            players = (
                Player(f"{name[: LONGEST_NAME - 2]} {SEAT_LETTERS[seat]}") for seat, name in enumerate(names)
            )
            game = Game.begin(Setup(self.rules, tuple(players), seed))
            with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the JSON.
                game = _play_out(game, names, bot_seeds, [deal.turn_seconds[index] for index in seating])
            for seat in game.winners:
                deal.wins[seating[seat]] += 1 / len(game.winners)
        return deal


def _play_out(game: Game, names: list[str], seeds: list[int], turn_seconds: list[list[float]]) -> Game:
    players = []
    for name, seed in zip(names, seeds, strict=True):
        with _blaming(name, game):
            players.append(load(name)(seed))
    while not game.winners:
        seat = game.to_move
        if not game.turn.moves:
            turn_seconds[seat].append(0.0)
        view, started = game.view(seat), time.perf_counter()
        with _blaming(names[seat], game):
            moves = players[seat](view)
        turn_seconds[seat][-1] += time.perf_counter() - started
        for move in moves:
            try:
                game = game.play(move)
            except Red7Error as error:
                raise Fault(f"{names[seat]} chose {quote(move)}. {error}", dumps(game)) from None
    return game


@contextmanager
def _blaming(name: str, game: Game) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise Fault(f"{name} raised an error.\n\n{traceback.format_exc().rstrip()}", dumps(game)) from error


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
