"""Turns a match's deals into figures, and shows them."""

import sys
import time
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, variance
from typing import TypedDict

from red7core.cli.arena.match import Deal, Match

VERSION = 1
_Z = 1.959964  # Standard errors on each side of a 95% interval.
_BAR = 30


class TurnTimes(TypedDict):
    mean: float
    median: float
    p95: float


class Score(TypedDict):
    bot: str
    wins: float
    win_rate: float
    interval: list[float]
    turns: int
    turn_ms: TurnTimes


class Summary(TypedDict):
    version: int
    rules: str
    players: int
    games: int
    deals: int
    seed: int
    results: list[Score]


def interval(shares: Sequence[float], games_a_deal: int) -> tuple[float, float]:
    """A 95% interval for a win rate, from the share of each deal's games that were won.

    One deal's games are not independent, so this is Wilson's interval for as many independent games as would
    vary as much. A deal won outright and one lost outright are added, so that a short or one-sided match
    does not look more certain than it is.
    """
    rate, padded = fmean(shares), [*shares, 0.0, 1.0]
    worth = fmean(padded) * (1 - fmean(padded)) / variance(padded)
    games = len(shares) * max(worth, 1.0) if len(shares) > games_a_deal else len(shares)
    spread = _Z * sqrt(rate * (1 - rate) / games + (_Z / games) ** 2 / 4)
    centre, scale = rate + _Z**2 / games / 2, 1 + _Z**2 / games
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)


def summary(match: Match, deals: Sequence[Deal]) -> Summary:
    players = len(match.bots)
    results: list[Score] = []
    for index, name in enumerate(match.bots):
        wins = [deal.wins[index] for deal in deals]
        times = sorted(1000 * seconds for deal in deals for seconds in deal.turn_seconds[index])
        results.append(
            {
                "bot": name,
                "wins": round(sum(wins), 3),
                "win_rate": round(sum(wins) / match.games, 4),
                "interval": [round(end, 4) for end in interval([won / players for won in wins], players)],
                "turns": len(times),
                "turn_ms": _turn_times(times or [0.0]),
            }
        )
    return {
        "version": VERSION,
        "rules": str(match.rules),
        "players": players,
        "games": match.games,
        "deals": match.deals,
        "seed": match.seed,
        "results": results,
    }


def _turn_times(ordered: list[float]) -> TurnTimes:
    median, p95 = ordered[len(ordered) // 2], ordered[len(ordered) * 95 // 100]
    return {"mean": round(fmean(ordered), 3), "median": round(median, 3), "p95": round(p95, 3)}


def table(result: Summary) -> str:
    width = max(len(score["bot"]) for score in result["results"])
    lines = [
        "{games} games of {rules} for {players}, each deal played from every seat, seed {seed}".format(
            **result
        ),
        "",
        f"{'':{width}}  {'wins':>8}  {'rate':>6}  {'95% interval':>14}  ms a turn: median    95th",
    ]
    for score in result["results"]:
        (low, high), times = score["interval"], score["turn_ms"]
        lines.append(
            f"{score['bot']:{width}}  {round(score['wins'], 1):8g}  {score['win_rate']:6.1%}"
            f"  {f'{low:.1%} - {high:.1%}':>14}  {times['median']:17.1f}  {times['p95']:6.1f}"
        )
    return "\n".join(lines)


def progress(deals: Iterator[Deal], match: Match) -> Iterator[Deal]:
    """Pass the deals on, and keep a bar up to date if stderr is a terminal."""
    if not sys.stderr.isatty():
        yield from deals
        return
    started = time.monotonic()
    try:
        _draw_bar(0, match, "")
        for done, deal in enumerate(deals, 1):
            left = (time.monotonic() - started) * (match.deals - done) / done
            _draw_bar(done, match, f", {left:.0f} s left")
            yield deal
    finally:
        print(f"\r{'':79}\r", end="", file=sys.stderr, flush=True)


def _draw_bar(done: int, match: Match, remark: str) -> None:
    bar = ("#" * (_BAR * done // match.deals)).ljust(_BAR, "-")
    line = f"[{bar}] {done * len(match.bots)} of {match.games} games{remark}"
    print(f"\r{line:79}", end="", file=sys.stderr, flush=True)
