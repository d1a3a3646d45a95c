"""Play the matches whose results are in docs/bots.md, and print them as table rows.

    python -m bench.bots.strength [MATCH ...]

No deal of this seed was used in training or tuning.
"""

import argparse
import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import red7core as r7
from red7core.bots.base import Bot, Chance, Moves
from red7core.bots.learned import expert

SEED = 7749
FIRST_MODEL = Path(__file__).with_name("first-model.bin")
"""The first release's model. With the actions, its expert is exactly this model at an effort of 0."""
SHORT = str(r7.Rules(target=15))


class Match(NamedTuple):
    opponent: str
    players: int
    rules: str
    games: int


MATCHES = {
    "two": Match("monte-carlo", 2, "standard", 2400),
    "three": Match("monte-carlo", 3, "standard", 600),
    "four": Match("monte-carlo", 4, "standard", 800),
    "actions": Match("first expert", 2, "actions", 300),
    "short": Match("expert playing for 40", 2, SHORT, 1000),
}


def expert_with(model: Path | None, effort: float) -> Bot:
    return Bot("expert", partial(expert, model=model, effort=effort), SEED)


def playing_for_40(view: r7.View, chance: Chance) -> Iterator[Moves]:
    """The expert, not told that the game has another target."""
    return expert(replace(view, rules=replace(view.rules, target=40)), chance)


OPPONENTS = {
    "first expert": expert_with(FIRST_MODEL, 0),
    "expert playing for 40": Bot("expert", playing_for_40, SEED),
}


def row(bot: Bot, match: Match, jobs: int) -> str:
    opponent, players, rules, games = match
    bots = {"expert": bot, opponent: OPPONENTS.get(opponent, opponent)}
    result = r7.arena(bots, players=players, rules=rules, games=games, seed=SEED, jobs=jobs, progress=True)
    score = result["results"][0]
    low, high = (100 * end for end in score["interval"])
    against = f"{['one', 'two', 'three'][players - 2]} `{opponent}`"
    return f"| {against} | `{rules}` | {result['games']:,} | {score['win_rate']:.1%} | {low:.1f}–{high:.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=f"{', '.join(MATCHES)}; all by default")
    parser.add_argument("--model", type=Path, help="a model to measure in place of the one that ships")
    parser.add_argument("--effort", type=float, default=1, help="a multiple of the usual playouts")
    parser.add_argument("--games", type=int, help="games in each match, for another width of interval")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    if unknown := set(args.matches) - set(MATCHES):
        parser.error(f"there is no match named {min(unknown)}")
    for name in args.matches or MATCHES:
        match = MATCHES[name]._replace(games=args.games or MATCHES[name].games)
        print(row(expert_with(args.model, args.effort), match, args.jobs), flush=True)


if __name__ == "__main__":
    main()
