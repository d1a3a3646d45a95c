"""What `bench.bots.speed` times. It runs unchanged in CPython and in Pyodide."""

import gc
import sys
import zlib
from collections.abc import Callable, Iterator
from itertools import count, islice, pairwise
from random import Random
from time import perf_counter

import red7core as r7
from red7core.bots.base import last
from red7core.bots.expert.belief import belief_about
from red7core.bots.expert.judge import Judge
from red7core.bots.kernel.masks import mask_of
from red7core.bots.kernel.playouts import hand_of, playout
from red7core.bots.kernel.turns import Spot, turn_order
from red7core.bots.simple import plans
from red7core.cards import Card, Cards, Colour
from red7core.moves import notation
from red7core.view import View
from red7core.winning import winning_seat

_DEALS = 50

_Imagined = tuple[View, Spot, Cards]
"""A view, where one of its turns leads, and a guess at the other hand."""


def views(rules: str, players: int) -> Iterator[View]:
    """The start of each turn in games between `medium` bots."""
    for seed in count():
        game, bot = r7.Game.new(players, rules, seed), r7.bot("medium", seed)
        while not game.winners:
            view = game.view(game.to_move)
            if not game.turn.moves:
                yield view
            game = game.play_all(last(bot.think(view)))


def plain_playout(hands: list[Cards], palettes: list[Cards], rule: Colour) -> int:
    """`monte-carlo`'s playout as one would first write it, on the engine's sets. Seat 1 is to move."""
    seat = 1
    while True:
        cards = sorted(hands[seat])
        turns: list[tuple[Card | None, Card | None]] = [(card, None) for card in cards]
        turns += [(None, card) for card in cards]
        turns += [
            pair for high in cards for low in cards if low < high for pair in ((low, high), (high, low))
        ]
        for play, discard in turns:
            tried = palettes.copy()
            tried[seat] = palettes[seat].union([play] if play else [])
            if winning_seat(discard.colour if discard else rule, tried) == seat:
                break
        else:
            return 1 - seat
        hands[seat] = hands[seat].difference([play, discard])
        palettes, rule, seat = tried, discard.colour if discard else rule, 1 - seat


def rates() -> dict[str, float]:
    """How many playouts and network forecasts are made a second, from the same two-player turns."""
    random = Random(1)
    cases: list[_Imagined] = []
    for view in islice(views("standard", 2), 60):
        ends, size = [plan.end for plan in plans(view)], view.hand_sizes[1 - view.seat]
        for _ in range(_DEALS):
            guess = frozenset(random.sample(sorted(view.unseen), size))
            cases += [(view, end, guess) for end in ends]
    piles = {mask: frozenset(Card(c) for c in range(49) if mask >> c & 1) for mask in _masks(cases)}
    colours = list(Colour)[::-1]

    def plain(_view: View, end: Spot, guess: Cards) -> Callable[[], object]:
        palettes = [piles[palette] for palette in end.palettes]
        return lambda: plain_playout([piles[end.hand], guess], palettes, colours[end.rule])

    def tight(_view: View, end: Spot, guess: Cards) -> Callable[[], object]:
        hands = [hand_of(end.hand), hand_of(mask_of(guess))]
        return lambda: playout(end, hands)

    def forecast(view: View, end: Spot, _guess: Cards) -> Callable[[], object]:
        order, judge = turn_order(view), Judge(view)
        setting = judge.setting(order, belief_about(view, order[1]))
        return lambda: judge.standing(order, setting, end)

    distinct = list({end: (view, end, guess) for view, end, guess in cases}.values())
    _rate([forecast(*case) for case in distinct])  # Packs the network's rows.
    return {
        "plain playouts": _rate([plain(*case) for case in cases[::23]]),
        "playouts": _rate([tight(*case) for case in cases]),
        "forecasts": _rate([forecast(*case) for case in distinct]),
    }


def _masks(cases: list[_Imagined]) -> set[int]:
    return {mask for _, end, _ in cases for mask in (end.hand, *end.palettes)}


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
            game = game.play_all(last(bot.think(game.view(game.to_move))))
        if seed in games:
            gc.collect()
            found.append(sys.getallocatedblocks())
    return found
