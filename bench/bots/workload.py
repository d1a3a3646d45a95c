"""What `bench.bots.speed` times. It runs unchanged in CPython and in Pyodide."""

import gc
import sys
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice, pairwise
from random import Random
from time import perf_counter

import red7core as r7
from red7core.bots.expert.belief import belief_about
from red7core.bots.expert.judge import Judge
from red7core.bots.expert.model import shipped_model
from red7core.bots.kernel.habits import Playouts
from red7core.bots.kernel.masks import cards_of
from red7core.bots.kernel.turns import turn_order
from red7core.bots.simple import plans
from red7core.jobs import finish
from red7core.moves import notation
from red7core.view import View

_DEALS = 50


def views(rules: str, players: int) -> Iterator[View]:
    """The start of each turn in games between `medium` bots."""
    for seed in count():
        game, bot = r7.Game.new(players, rules, seed), r7.bot("medium", seed)
        while not game.winners:
            view = game.view(game.to_move)
            if not game.turn.moves:
                yield view
            game = game.play_all(finish(bot.think(view)))


def rates() -> dict[str, float]:
    """How many playouts and network forecasts are made a second, from the same two-player turns."""
    random = Random(1)
    playouts: list[Callable[[], object]] = []
    forecasts: list[Callable[[], object]] = []
    for view in islice(views("standard", 2), 60):
        order, judge, ends = (
            turn_order(view),
            Judge(view, shipped_model()),
            [plan.end for plan in plans(view)],
        )
        setting = judge.setting(order, [belief_about(view, order[1])])
        forecasts += [partial(judge.standing, order, setting, end) for end in ends]
        player = Playouts()
        hands = {end: list(map(player.held, cards_of(end.hand))) for end in ends}
        for _ in range(_DEALS):
            guess = list(map(player.held, random.sample(sorted(view.unseen), view.hand_sizes[order[1]])))
            playouts += [partial(player.run, end, [own, guess], []) for end, own in hands.items()]
    _rate(forecasts)  # Unpacks the network's rows.
    return {"playouts": _rate(playouts), "forecasts": _rate(forecasts)}


def _rate(jobs: list[Callable[[], object]]) -> float:
    started = perf_counter()
    for job in jobs:
        job()
    return len(jobs) / (perf_counter() - started)


def turn_times(rules: str, players: int, turns: int) -> dict[str, float]:
    """The expert's milliseconds a turn and a slice, and a checksum of its choices and chances."""
    bot, times, slices, checksum = r7.bot("expert", 1), [], [], 0
    for view in islice(views(rules, players), turns):
        marks = [perf_counter()]
        for moves in bot.think(view):
            marks.append(perf_counter())
            choice = moves
        times.append(1000 * (marks[-1] - marks[0]))
        slices += [1000 * (end - start) for start, end in pairwise(marks)]
        checksum = zlib.crc32(notation(choice).encode(), checksum)
    checksum = zlib.crc32(repr(r7.analyse(view)).encode(), checksum)
    times.sort()
    slices.sort()
    return {
        "median": times[turns // 2],
        "p95": times[turns * 95 // 100],
        "slice p99": slices[len(slices) * 99 // 100],
        "longest slice": slices[-1],
        "checksum": checksum,
    }


def blocks_after(games: list[int]) -> list[int]:
    """How many blocks of memory are in use after some numbers of one-round games between experts."""
    found = []
    for seed in range(1, max(games) + 1):
        game, bot = r7.Game.new(2, "quick", seed), r7.bot("expert", seed)
        while not game.winners:
            game = game.play_all(finish(bot.think(game.view(game.to_move))))
        if seed in games:
            gc.collect()
            found.append(sys.getallocatedblocks())
    return found
