"""Measure the seven opponents for docs/opponents.md: each step of the ladder, their ratings and their styles.

    python -m bench.bots.ladder [--games N] [--jobs N] [OPPONENT ...]

Each opponent plays two-player `standard` games against the one below it. The ratings add up those steps,
and its style is counted in the same games. No deal of this seed was used in training or tuning.
"""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import log10
from pathlib import Path
from tempfile import TemporaryDirectory

import red7core as r7
from red7core.opponents import RATING_OF

SEED = 4977


def habits(game: r7.Game) -> Iterator[tuple[int, str, int]]:
    """What each seat did in a game: the seat, a thing to count, and how much to add."""
    for before, after in pairwise(game.history()):
        if not before.turn.moves:
            start = before.turn
        for event in after.events[len(before.events) :]:
            if isinstance(event, r7.TurnEnded) and event.survived:
                yield event.seat, "turns", 1
                yield event.seat, "new rules", event.rule != start.rule
                yield event.seat, "two cards", len(before.turn.moves) > 1
            elif isinstance(event, r7.TurnEnded):
                yield event.seat, "rounds lost", 1
                yield event.seat, "given up", any(end.survives for end in start.endings())
            elif isinstance(event, r7.RoundWon):
                yield event.seat, "rounds won", 1
                yield event.seat, "points", event.points
                yield event.seat, "big scores", event.points >= 15


def style_row(name: str, count: Counter[str]) -> str:
    turns, won = count["turns"], count["rounds won"]
    return (
        f"| `{name}` | {count['new rules'] / turns:.0%} | {count['two cards'] / turns:.0%} "
        f"| {count['points'] / won:.1f} | {count['big scores'] / won:.0%} "
        f"| {count['given up'] / count['rounds lost']:.0%} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="OPPONENT", help="measure only the steps up to these")
    parser.add_argument("--games", type=int, default=1000, help="for each step (default 1000)")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    if unknown := set(args.names) - set(r7.OPPONENTS[1:]):
        parser.error(f"there is no step up to {min(unknown)}")

    ratings = dict(RATING_OF)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    print("| Opponent | Against | Games | Wins | 95% interval | Rating |")
    for below, name in pairwise(r7.OPPONENTS):
        if args.names and name not in args.names:
            continue
        with TemporaryDirectory() as folder:
            result = r7.arena(
                [name, below], games=args.games, seed=args.seed, jobs=args.jobs, records=folder, progress=True
            )
            for path in Path(folder).iterdir():
                game = r7.loads(path.read_bytes())
                for seat, what, amount in habits(game):
                    if (level := game.setup.players[seat].level or "") in (name, r7.OPPONENTS[0]):
                        counts[level][what] += amount
        rate, (low, high) = result["results"][0]["win_rate"], result["results"][0]["interval"]
        ratings[name] = ratings[below] + round(400 * log10(max(rate, 0.01) / max(1 - rate, 0.01)))
        print(
            f"| `{name}` | `{below}` | {result['games']:,} | {rate:.1%} "
            f"| {100 * low:.1f}–{100 * high:.1f} | {ratings[name]} |",
            flush=True,
        )
    print("\n| Opponent | Changes the rule | Spends two cards | Points a round won | 15 or more | Folds |")
    for name in r7.OPPONENTS:
        if name in counts:
            print(style_row(name, counts[name]))


if __name__ == "__main__":
    main()
