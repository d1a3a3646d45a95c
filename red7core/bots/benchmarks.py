"""Three fixed opponents to measure against. They give up only when they have no winning turn."""

from collections.abc import Iterator

from ..view import View
from .base import Chance, Moves, Policy
from .kernel.masks import mask_of
from .kernel.playouts import Hand, hand_of, playout
from .kernel.turns import turn_order
from .simple import last_resort, least, plans

DEALS = 50


def random(view: View, chance: Chance) -> Iterator[Moves]:
    """Any winning turn, uniformly."""
    return least(view, lambda _: (chance(),))


def cheapest(view: View, _chance: Chance) -> Iterator[Moves]:
    """A play alone, else a discard alone, else both; with the lowest cards."""
    return least(view, lambda plan: plan.cost)


def monte_carlo(view: View, chance: Chance) -> Iterator[Moves]:
    """The turn that wins most of 50 imagined deals, each played out by `cheapest` in the basic game."""
    choices = sorted(plans(view), key=lambda plan: plan.cost)
    if len(choices) < 2:
        yield choices[0].moves if choices else last_resort(view)
        return
    pool = hand_of(mask_of(view.unseen.union(view.remembered, *view.known_hands) - view.hand))
    sizes = [view.hand_sizes[seat] for seat in turn_order(view)[1:]]
    own_hands = [hand_of(plan.end.hand) for plan in choices]
    wins = [0] * len(choices)
    for _ in range(DEALS):
        others = _deal(pool, sizes, chance)
        for index, plan in enumerate(choices):
            winner, _, _ = playout(plan.end, [own_hands[index], *others], mover_only=True)
            wins[index] += winner == 0
        yield choices[wins.index(max(wins))].moves


BENCHMARKS: dict[str, Policy] = {"random": random, "cheapest": cheapest, "monte-carlo": monte_carlo}


def _deal(pool: Hand, sizes: list[int], chance: Chance) -> list[Hand]:
    left = pool.copy()
    return [sorted([left.pop(int(chance() * len(left))) for _ in range(size)]) for size in sizes]
