"""Measure what each principle of docs/strategy.md is worth, and print the guide's tables.

    python -m bench.bots.principles [TABLE ...]

No deal of this seed was used to tune the principles' marks.
"""

import argparse
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import red7core as r7
from red7core.bots.base import Bot
from red7core.bots.principles import Principle, principled
from red7core.jobs import finish

SEED = 7497
ALL = tuple(Principle)
MATCHES = [
    ("frog", 2, "standard"),
    ("bee", 2, "standard"),
    ("frog", 3, "standard"),
    ("frog", 4, "standard"),
    ("frog", 2, "advanced"),
    ("frog", 2, "actions"),
]


def knowing(principles: Iterable[Principle]) -> Bot:
    return Bot("principled", partial(principled, known=tuple(principles)), SEED)


def all_but(principle: Principle) -> list[Principle]:
    return [other for other in ALL if other is not principle]


def wins(bot: Bot, against: object, games: int, jobs: int, players: int = 2, rules: str = "standard") -> str:
    bots = {"bot": bot, "against": against}
    result = r7.arena(bots, players=players, rules=rules, games=games, seed=SEED, jobs=jobs, progress=True)
    score = result["results"][0]
    low, high = (100 * end for end in score["interval"])
    return f"{score['win_rate']:.1%} ({low:.1f}–{high:.1f})"


def alone(games: int, jobs: int) -> Iterator[str]:
    """Every other principle needs the first, so each is added to that."""
    yield "| Principle | Added to a simple bot, against that bot |"
    for principle in ALL:
        before = [] if principle is Principle.SPEND_LITTLE else [Principle.SPEND_LITTLE]
        yield f"| `{principle}` | {wins(knowing([*before, principle]), knowing(before), games, jobs)} |"


def worth(games: int, jobs: int) -> Iterator[str]:
    yield "| Principle | All seven, against the same bot without it |"
    for principle in ALL:
        yield f"| `{principle}` | {wins(knowing(ALL), knowing(all_but(principle)), games, jobs)} |"


def together(games: int, jobs: int) -> Iterator[str]:
    yield "| Against | Players | Rules | Games | Wins |"
    for index, (opponent, players, rules) in enumerate(MATCHES):
        count = games if index == 0 else max(games // 48, 1) * 12  # Twelve games suit every table size.
        rate = wins(knowing(ALL), opponent, count, jobs, players, rules)
        yield f"| `{opponent}` | {players} | `{rules}` | {count:,} | {rate} |"


def agreement(seed: int) -> Counter[tuple[Principle, bool]]:
    """In one of the expert's games: where a principle changes the bot's turn, whether the expert agrees."""
    game, agreed = r7.Game.new(seed=seed), Counter[tuple[Principle, bool]]()
    while not game.winners:
        view = game.view(game.to_move)
        options = r7.analyse(view)
        chances = {option.moves: option.game_chance for option in options}
        with_all = chances[finish(knowing(ALL).think(view))]
        for principle in ALL:
            if gain := with_all - chances[finish(knowing(all_but(principle)).think(view))]:
                agreed[principle, gain > 0] += 1
        game = game.play_all(options[0].moves)
    return agreed


def expert(games: int, jobs: int) -> Iterator[str]:
    count = max(games // 40, 1)
    yield f"| Principle | Turns that it changes, in {count} games | The expert prefers the change |"
    with ProcessPoolExecutor(jobs) as pool:
        agreed = sum(pool.map(agreement, range(SEED, SEED + count)), Counter[tuple[Principle, bool]]())
    for principle in ALL:
        turns = agreed[principle, True] + agreed[principle, False]
        yield f"| `{principle}` | {turns:,} | {agreed[principle, True] / max(turns, 1):.0%} |"


TABLES: dict[str, Callable[[int, int], Iterator[str]]] = {
    "alone": alone,
    "worth": worth,
    "together": together,
    "expert": expert,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(TABLES)}; all by default")
    parser.add_argument("--games", type=int, default=4000, help="in each main match (default 4000)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    if unknown := set(args.tables) - set(TABLES):
        parser.error(f"there is no table named {min(unknown)}")
    for name in args.tables or TABLES:
        for row in TABLES[name](args.games, args.jobs):
            print(row, flush=True)
        print()


if __name__ == "__main__":
    main()
