"""Find the seed that makes a challenge as hard as its place asks, and print it.

    python -m bench.challenges.deals [--tries N] [--jobs N] [CHALLENGE ...]

Ease is meant to fall evenly from the first challenge to the last. Each try goes to the deal that is most
likely to have the right ease, or to a new deal if none looks better than that.
"""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from math import comb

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


def find_deal(key: str, tries: int) -> Rates:
    fit = partial(promise, ease=wanted_ease(key))
    deals: list[Rates] = []
    for _ in range(tries):
        # The longer a deal has been tried, the nearer it has to be.
        if not (hopeful := [deal for deal in deals if fit(deal) > deal.tries**0.35]):
            hopeful = [Rates(replace(CHALLENGES[key], seed=len(deals) + 1))]
            deals += hopeful
        max(hopeful, key=fit).try_again("deals")
    return max((deal for deal in deals if deal.wins), key=fit, default=deals[0])


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--tries", type=int, default=400, help="over all deals (default 400)")
    args = parser.parse_args()
    keys = chosen_keys(args)
    with ProcessPoolExecutor(args.jobs) as pool:
        for key, deal in zip(keys, pool.map(partial(find_deal, tries=args.tries), keys), strict=True):
            found = f"ease {deal.ease:.0%} in {deal.tries} tries, for {wanted_ease(key):.0%}"
            print(f"{key}: seed={deal.challenge.seed}, {found}", flush=True)


if __name__ == "__main__":
    main()
