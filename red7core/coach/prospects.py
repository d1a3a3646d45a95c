"""What a turn leaves its player with, counted from their view alone. Reasons are made of these facts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from ..bots.base import own_turn
from ..bots.kernel.turns import Spot, Turns, spot_of, turn_order
from ..cards import Card, Cards
from ..moves import DRAW, Move
from ..turn import Turn
from ..view import View
from ..winning import counting


class Measure(Enum):
    """Something that a person can count at the table once a turn is over."""

    THREATS = auto()
    """Unseen cards that would put the next player ahead, with no second card from their hand."""
    KNOCKOUTS = auto()
    """The threats to which the hand has no answer."""
    CARDS_LEFT = auto()
    PALETTE = auto()
    RULES_KEPT = auto()
    """The colours in the hand under whose rule the player leads."""
    RESERVES = auto()
    """Cards in the hand that would add to the qualifying cards under this rule."""
    POINTS = auto()
    """What the palette scores if the round ends under this rule."""


class Count(NamedTuple):
    """A figure, and the cards behind it."""

    number: int
    cards: Cards

    @classmethod
    def of(cls, cards: Iterable[Card]) -> Count:
        """So many cards."""
        counted = frozenset(cards)
        return cls(len(counted), counted)


Prospects = dict[Measure, Count]
"""The facts about a finished turn that stays in. A measure that says nothing in this position is left out."""


def turn_after(view: View, moves: Iterable[Move]) -> Turn:
    """The viewer's turn after some more of its moves."""
    return reduce(Turn.after, moves, own_turn(view))


def points_of(turn: Turn, seat: int) -> Count:
    """What a seat would score by winning the round as the table stands."""
    cards = frozenset(counting(turn.rule, turn.palettes[seat]))
    return Count(sum(card.number for card in cards), cards)


def count_prospects(view: View, ended: Turn) -> Iterator[Prospects | None]:
    """A job that counts every measure for a finished turn."""
    draws = ended.moves[-1] == DRAW
    ways_out = frozenset(card for card in ended.hand if ended.wins_under(card.colour))
    lead = len(counting(ended.rule, ended.palette))
    reserves = (card for card in ended.hand if len(counting(ended.rule, ended.palette | {card})) > lead)
    prospects = {
        Measure.CARDS_LEFT: Count(len(ended.hand) + draws, ended.hand),
        Measure.PALETTE: Count.of(ended.palette),
        Measure.RULES_KEPT: Count(len({card.colour for card in ways_out}), ways_out),
        Measure.RESERVES: Count.of(reserves),
    }
    if view.rules.scoring:
        prospects[Measure.POINTS] = points_of(ended, view.seat)
    order = turn_order(view)
    if view.unseen and view.hand_sizes[order[1]]:
        # With a third player, an action or a new card, one cannot say what the hand could answer.
        foreseeable = len(order) == 2 and not draws and not view.rules.actions
        turns, spot = Turns(view.rules), spot_of(view, ended)
        threats, knockouts = [], []
        for card in view.unseen:
            replies = [after for _moves, after in turns.opening(_next_player(spot, hand=1 << card))]
            if replies:
                threats.append(card)
            if foreseeable and not all(any(turns.opening(_next_player(each, spot.hand))) for each in replies):
                knockouts.append(card)
            yield None
        prospects[Measure.THREATS] = Count.of(threats)
        if foreseeable:
            prospects[Measure.KNOCKOUTS] = Count.of(knockouts)
    yield prospects


def _next_player(spot: Spot, hand: int) -> Spot:
    """The same table as the next player's turn begins, with a given hand and nothing to draw."""
    return Spot(hand, (*spot.palettes[1:], spot.palettes[0]), spot.rule)
