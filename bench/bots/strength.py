"""Play the matches whose results are in docs/bots.md, and print them as table rows.

    python -m bench.bots.strength [GROUP ...]

Each row is one `red7 arena` run. No deal of this seed was used in training or tuning.
"""

import argparse
import os

import red7core as r7

SEED = 7749

# The bot, its opponent, the number of players, the rules and the number of games.
GROUPS = {
    "expert": [
        ("expert", "monte-carlo", 2, "standard", 400),
        ("expert", "monte-carlo", 3, "standard", 300),
        ("expert", "monte-carlo", 4, "standard", 300),
        ("expert", "monte-carlo", 2, "quick", 3000),
        ("expert", "medium", 2, "advanced", 200),
        ("expert", "medium", 2, "actions", 200),
    ],
    "ladder": [
        ("medium", "easy", 2, "standard", 1000),
        ("medium", "cheapest", 2, "standard", 2000),
        ("hard", "medium", 2, "standard", 400),
        ("expert", "hard", 2, "standard", 400),
    ],
    "styles": [
        ("expert", "cheapest", 2, "standard", 200),
        ("expert", "random", 2, "standard", 200),
    ],
    "benchmarks": [
        ("cheapest", "random", 2, "standard", 1000),
        ("monte-carlo", "cheapest", 2, "quick", 2000),
        ("monte-carlo", "cheapest", 2, "standard", 400),
        ("monte-carlo", "random", 2, "standard", 200),
    ],
}


def row(bot: str, opponent: str, players: int, rules: str, games: int, jobs: int) -> str:
    result = r7.arena(
        [bot, opponent], players=players, rules=rules, games=games, seed=SEED, jobs=jobs, progress=True
    )
    score = result["results"][0]
    low, high = (100 * end for end in score["interval"])
    against = f"{['one', 'two', 'three'][players - 2]} `{opponent}`"
    return f"| `{bot}` | {against} | `{rules}` | {games:,} | {score['win_rate']:.1%} | {low:.1f}–{high:.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)}; all by default")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    if unknown := set(args.groups) - set(GROUPS):
        parser.error(f"there is no group named {min(unknown)}")
    for group in args.groups or GROUPS:
        for bot, opponent, players, rules, games in GROUPS[group]:
            print(row(bot, opponent, players, rules, games, args.jobs), flush=True)


if __name__ == "__main__":
    main()
