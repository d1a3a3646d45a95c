"""Is a player told a true weakness after three games, and does a graded turn have a theme?

    python -m bench.coach

Each flawed player plays Otter three times, and the three reviews are summed as Get better sums them.
Then the four weakest opponents are reviewed, under each preset and at each size of table.
"""

import argparse
from collections import Counter
from datetime import date
from itertools import product

import red7core as r7
from bench.coach.flawed import FLAWS, Flaw, against_otter
from red7core.coach.review import reviewing
from red7core.jobs import finish
from red7core.progress.reports import habit
from red7core.rules import PLAYER_COUNTS, PRESETS
from red7core.storage.reports import report_of
from red7core.storage.saved import SavedGame

FIRST_SEED = 5000
GAMES_A_TRIAL = 3


def biggest_leak(flaw: Flaw, trial: int) -> str | None:
    """The theme that Get better names after a flawed player's first three games."""
    first = FIRST_SEED + GAMES_A_TRIAL * trial
    games = [against_otter(flaw, seed) for seed in range(first, first + GAMES_A_TRIAL)]
    reports = [report_of(finish(reviewing(game, 0)), SavedGame.of(game), date.max) for game in games]
    return habit(reports)


def themes_of_weak_play(rules: str, players: int, seed: int) -> list[str | None]:
    """The theme of each graded turn of one seat, in a game between the four weakest opponents."""
    game = r7.Game.new(players, rules, seed)
    bots = [r7.bot(r7.OPPONENTS[(seed + seat) % 4], seed) for seat in range(players)]
    while not game.winners:
        game = game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return [point.theme for point in finish(reviewing(game, 0)).points if point.grade]


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--trials", type=int, default=10, help="sets of three games for each flaw")
    parser.add_argument("--games", type=int, default=8, help="games for each preset and size of table")
    args = parser.parse_args(arguments)
    for name, flaw in FLAWS.items() if args.trials else ():
        named = Counter(biggest_leak(flaw, trial) for trial in range(args.trials))
        right = named.pop(flaw.theme, 0)
        print(f"{name:34} {flaw.theme:14} {right} of {args.trials}; otherwise {dict(named)}", flush=True)
    for rules in PRESETS if args.games else ():
        tables = product(PLAYER_COUNTS, range(FIRST_SEED, FIRST_SEED + args.games))
        themes = [theme for players, seed in tables for theme in themes_of_weak_play(rules, players, seed)]
        print(
            f"{rules:9} {len(themes) - themes.count(None)} of {len(themes)} graded turns have a theme",
            flush=True,
        )


if __name__ == "__main__":
    main()
