"""The four weaker opponents. They look no further than this turn, but never miss a turn that wins."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..moves import Kind
from ..view import View
from .base import Chance, Moves, Policy, own_turn
from .kernel.masks import mask_of, rule_of, winning_discards
from .kernel.turns import Spot, Turns, giving_up, spot_of

_TURNS_A_SLICE = 16


class Cost(NamedTuple):
    """What a turn spends. Cheapest first: fewer cards, a play before a discard, then the lower cards."""

    cards: int
    discarded: int
    mask: int
    played_mask: int


class Plan(NamedTuple):
    """A turn that is sure to win, whatever a 3 in it may draw."""

    moves: Moves
    """As far as they can be played now."""
    whole: Moves
    end: Spot

    @property
    def cost(self) -> Cost:
        played = mask_of(move.card for move in self.whole if move.card and move.kind is Kind.PLAY)
        discarded = mask_of(move.card for move in self.whole if move.card and move.kind is Kind.DISCARD)
        return Cost((played | discarded).bit_count(), discarded.bit_count(), played | discarded, played)


def plans(view: View) -> Iterator[Plan]:
    """Every turn that is sure to win."""
    turn, turns = own_turn(view), Turns(view.rules)
    for moves, spot in turns.resuming(turn, spot_of(view, turn)):
        if spot.blind:
            for whole, end in turns.finishing(moves, spot._replace(blind=False)):
                yield Plan(moves, whole, end)
        else:
            yield Plan(moves, moves, spot)


def last_resort(view: View) -> Moves:
    """With no sure way to win: play a 3 for the card that it draws, or else go out."""
    turn = own_turn(view)
    for moves, _ in Turns(view.rules).resuming(turn, spot_of(view, turn)):
        return moves
    moves_out = giving_up(turn)
    assert moves_out, "a turn that cannot win can always be lost"
    return moves_out


def least(view: View, key: Callable[[Plan], tuple[float, ...]]) -> Iterator[Moves]:
    """The policy that takes the winning turn with the least key."""
    best: tuple[tuple[float, ...], Moves] | None = None
    for count, plan in enumerate(plans(view), 1):
        rank = key(plan)
        if best is None or rank < best[0]:
            best = rank, plan.moves
        if count % _TURNS_A_SLICE == 0:
            yield best[1]
    yield best[1] if best else last_resort(view)


def moth(view: View, chance: Chance) -> Iterator[Moves]:
    """Any winning turn, with only a slight leaning to spend one card rather than two."""
    return least(view, lambda plan: (chance() + plan.cost.cards / 10,))


def owl(view: View, chance: Chance) -> Iterator[Moves]:
    """Spend one card rather than two, and if it can be done, spend it on a new rule."""
    rule = rule_of(view.rule)
    return least(view, lambda plan: (chance() + plan.cost.cards + 0.35 * (plan.end.rule == rule),))


def otter(view: View, chance: Chance) -> Iterator[Moves]:
    """Collect cards in the palette, and mostly leave the rule alone for as long as that wins."""
    return least(view, lambda plan: (chance() + 0.6 * plan.cost.discarded,))


def frog(view: View, _chance: Chance) -> Iterator[Moves]:
    """Keep cards in hand, lead under many rules, and hold on to discards that would win next turn."""

    def key(plan: Plan) -> tuple[int, ...]:
        end = plan.end
        winners = winning_discards(end.palettes)
        held, rules_led = end.hand.bit_count() + end.unseen_draws, winners.bit_count() // 7
        return -(8 * held + rules_led + min((end.hand & winners).bit_count(), 2)), *plan.cost

    return least(view, key)


SHORT_SIGHTED: dict[str, Policy] = {"moth": moth, "owl": owl, "otter": otter, "frog": frog}
