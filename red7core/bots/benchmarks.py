"""Three fixed opponents to measure against. They give up only when they have no winning turn."""

from collections.abc import Iterator

from ..view import View
from .base import Chance, Moves, Policy
from .masks import STRENGTH, cards_of, mask_of
from .simple import last_resort, least, plans
from .turns import Spot, turn_order

DEALS = 50

_Hand = list[tuple[int, int]]
"""Each card's bit and rule, lowest first."""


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
    pool = _hand(mask_of(view.unseen.union(view.remembered, *view.known_hands) - view.hand))
    sizes = [view.hand_sizes[seat] for seat in turn_order(view)[1:]]
    own_hands = [_hand(plan.end.hand) for plan in choices]
    wins = [0] * len(choices)
    for _ in range(DEALS):
        others = _deal(pool, sizes, chance)
        for index, plan in enumerate(choices):
            wins[index] += playout(plan.end, [own_hands[index], *others])
        yield choices[wins.index(max(wins))].moves


BENCHMARKS: dict[str, Policy] = {"random": random, "cheapest": cheapest, "monte-carlo": monte_carlo}


def playout(spot: Spot, dealt: list[_Hand]) -> bool:
    """Whether the player who has just moved wins the round, if everyone goes on as `cheapest` would."""
    hands, palettes, rule = [hand.copy() for hand in dealt], list(spot.palettes), spot.rule
    seat = 1
    while len(hands) > 1:
        seat %= len(hands)
        own = palettes.pop(seat)
        if after := _spend_cheapest(hands[seat], own, palettes, rule):
            own, rule = after
            palettes.insert(seat, own)
            seat += 1
        elif seat == 0:
            return False
        else:
            del hands[seat]
    return True


def _spend_cheapest(hand: _Hand, own: int, others: list[int], rule: int) -> tuple[int, int] | None:
    """Take the cheapest winning turn out of a hand, and return the palette and the rule that it leaves."""
    strength = STRENGTH[rule]
    bar = max(map(strength, others))
    for card in hand:
        if strength(own | card[0]) > bar:
            hand.remove(card)
            return own | card[0], rule
    bars = []
    for card in hand:
        strength = STRENGTH[card[1]]
        bars.append(max(map(strength, others)))
        if strength(own) > bars[-1]:
            hand.remove(card)
            return own, card[1]
    for high in range(1, len(hand)):
        for low in range(high):
            for played, discarded in ((low, high), (high, low)):
                palette, rule = own | hand[played][0], hand[discarded][1]
                if STRENGTH[rule](palette) > bars[discarded]:
                    del hand[high], hand[low]
                    return palette, rule
    return None


def _hand(cards: int) -> _Hand:
    return [(1 << card, card % 7) for card in cards_of(cards)]


def _deal(pool: _Hand, sizes: list[int], chance: Chance) -> list[_Hand]:
    left = pool.copy()
    return [sorted([left.pop(int(chance() * len(left))) for _ in range(size)]) for size in sizes]
