"""Find the seed that makes a challenge as hard as its place asks, and print it.

    python -m bench.challenges.deals [--tries N] [--jobs N] [CHALLENGE ...]

Ease is meant to fall evenly from the first challenge to the last. Each try goes to the deal that is most
likely to have the right ease, or to a new deal if none looks better than that.
"""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from math import comb

from red7core.challenges.challenge import Challenge
from red7core.challenges.opponents import CHALLENGES

from .players import STRONG, WEAK
from .rates import Rates, chosen_keys, parser_for

FIRST_EASE, LAST_EASE = 0.92, 0.06
FEWEST_TURNS, MOST_TURNS = 6, 30
"""Two to ten minutes, at twenty seconds a turn."""


def wanted_ease(key: str) -> float:
    return FIRST_EASE + (LAST_EASE - FIRST_EASE) * list(CHALLENGES).index(key) / (len(CHALLENGES) - 1)


def promise(rates: Rates, ease: float) -> float:
    """How much likelier a deal is to have this ease than an untried one.

    It must also be won soon, reward skill, and last a few minutes.
    """
    tries, wins = 2 * rates.tries, rates.wins.total()
    suits = FEWEST_TURNS < rates.turns < MOST_TURNS if wins else rates.tries < 2
    if not suits or rates.wins[WEAK] > rates.wins[STRONG]:
        return 0
    return (tries + 1) * comb(tries, wins) * ease**wins * (1 - ease) ** (tries - wins)


def find_deal(key: str, tries: int) -> tuple[int, Rates]:
    """The best seed that was found, and how the players did at it."""
    deals: dict[Challenge, Rates] = {}

    def fit(deal: Challenge) -> float:
        return promise(deals[deal], wanted_ease(key))

    for _ in range(tries):
        # The longer a deal has been tried, the nearer it has to be.
        hopeful = [deal for deal, rates in deals.items() if fit(deal) > rates.tries**0.25]
        deal = max(hopeful, key=fit) if hopeful else replace(CHALLENGES[key], seed=len(deals) + 1)
        deals.setdefault(deal, Rates()).try_again(deal, "deals")
    best = max(deals, key=lambda deal: (bool(deals[deal].wins), fit(deal)))
    return best.seed, deals[best]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--tries", type=int, default=400, help="over all deals (default 400)")
    args = parser.parse_args()
    keys = chosen_keys(args)
    with ProcessPoolExecutor(args.jobs) as pool:
        found = pool.map(partial(find_deal, tries=args.tries), keys)
        for key, (seed, rates) in zip(keys, found, strict=True):
            ease = f"ease {rates.ease:.0%} in {rates.tries} tries, for {wanted_ease(key):.0%}"
            print(f"{key}: seed={seed}, {ease}", flush=True)


if __name__ == "__main__":
    main()
