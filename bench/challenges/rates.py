"""Measure how often a weak and a strong player meet each challenge's goal, for docs/challenges.md.

    python -m bench.challenges.rates [--tries N] [--luck WORD] [--jobs N] [CHALLENGE ...]

A challenge is named by its key, such as `otter-4`, or by its opponent for all seven. The mean of the two
rates is its ease, which should fall from each challenge to the next.
"""

import argparse
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from red7core import Game, TurnEnded
from red7core.challenges.challenge import Challenge
from red7core.challenges.opponents import CHALLENGES
from red7core.challenges.rounds import YOU

from .players import STRONG, WEAK, Player, attempt


@dataclass
class Rates:
    """How the two players have done at one deal."""

    tries: int = 0
    """By each."""
    wins: Counter[Player] = field(default_factory=Counter)
    winning_turns: int = 0

    def try_again(self, challenge: Challenge, luck: str) -> None:
        for player in WEAK, STRONG:
            game = attempt(challenge, player, f"{luck} {self.tries}")
            if challenge.standing(game.events).met:
                self.wins[player] += 1
                self.winning_turns += own_turns(game)
        self.tries += 1

    def of(self, player: Player) -> float:
        return self.wins[player] / self.tries

    @property
    def ease(self) -> float:
        return self.wins.total() / (2 * self.tries)

    @property
    def turns(self) -> float:
        """The player's own turns in a try that succeeded, on average."""
        return self.winning_turns / max(self.wins.total(), 1)

    def __str__(self) -> str:
        return f"{self.of(WEAK):.0%} | {self.of(STRONG):.0%} | {self.ease:.0%} | {self.turns:.0f}"


def measure(key: str, tries: int, luck: str) -> Rates:
    rates = Rates()
    for _ in range(tries):
        rates.try_again(CHALLENGES[key], luck)
    return rates


def own_turns(game: Game) -> int:
    return sum(isinstance(event, TurnEnded) and event.seat == YOU for event in game.events)


def parser_for(description: str | None) -> argparse.ArgumentParser:
    """The arguments that all the commands about challenges take."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="CHALLENGE", type=_keys_of, help="by default, all")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    return parser


def chosen_keys(args: argparse.Namespace) -> list[str]:
    return [key for keys in args.names for key in keys] or list(CHALLENGES)


def _keys_of(name: str) -> list[str]:
    if keys := [key for key in CHALLENGES if name in (key, key.partition("-")[0])]:
        return keys
    raise argparse.ArgumentTypeError(f"there is no challenge {name}")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--tries", type=int, default=50, help="for each player (default 50)")
    parser.add_argument("--luck", default="rates", help="seeds the players' choices")
    args = parser.parse_args()
    keys = chosen_keys(args)
    with ProcessPoolExecutor(args.jobs) as pool:
        # The last challenges take longest, so they start first.
        measured = list(pool.map(partial(measure, tries=args.tries, luck=args.luck), keys[::-1]))[::-1]
    print("| Challenge | Name | Weak | Strong | Ease | Turns |\n|---|---|--:|--:|--:|--:|")
    for key, rates in zip(keys, measured, strict=True):
        print(f"| `{key}` | {CHALLENGES[key].name} | {rates} |")
    rises = [later.ease - earlier.ease for earlier, later in pairwise(measured) if later.ease > earlier.ease]
    print(f"\n{len(rises)} measured easier than the one before, by at most {max(rises, default=0):.1%}.")


if __name__ == "__main__":
    main()
