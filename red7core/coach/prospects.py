"""What a turn leaves its player with, counted from their view alone. Reasons are made of these facts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import reduce
from itertools import combinations
from math import comb
from typing import NamedTuple

from ..bots.base import own_turn
from ..bots.kernel.turns import Spot, Turns, spot_of, turn_order
from ..cards import Card, Cards
from ..jobs import result_of
from ..moves import DRAW, Move
from ..turn import Turn
from ..view import View
from ..winning import counting

FEW_UNSEEN = 16
"""Up to so many unseen cards, a person can go through them one by one."""


class Measure(Enum):
    """Something that a person can count at the table once a turn is over."""

    THREATS = auto()
    """Unseen cards that would put the next player ahead, with no second card from their hand."""
    KNOCKOUTS = auto()
    """The threats to which the hand has no answer."""
    HANDS = auto()
    """Those of the next player's possible hands that can stay in, where few cards are unseen."""
    CARDS_LEFT = auto()
    PALETTE = auto()
    RULES_KEPT = auto()
    """The colours in the hand under whose rule the player leads."""
    REPLIES = auto()
    """Cards in the hand that would add to the qualifying cards under this rule."""
    POINTS = auto()
    """What the palette scores if the round ends under this rule."""


class Figure(NamedTuple):
    """A figure, and the cards behind it."""

    number: int
    cards: Cards

    @classmethod
    def of(cls, cards: Iterable[Card]) -> Figure:
        """So many cards."""
        counted = frozenset(cards)
        return cls(len(counted), counted)


Prospects = dict[Measure, Figure]
"""The facts about a finished turn that stays in. A measure that says nothing in this position is left out."""


def out_of(view: View, measure: Measure) -> int:
    """The whole of which a measure is a share, or 1 if it is a plain number."""
    if measure is Measure.HANDS:
        return possible_hands(view)
    return len(view.unseen) if measure in (Measure.THREATS, Measure.KNOCKOUTS) else 1


def turn_after(view: View, moves: Iterable[Move]) -> Turn:
    """The viewer's turn after some more of its moves."""
    return reduce(Turn.after, moves, own_turn(view))


def points_of(turn: Turn, seat: int) -> Figure:
    """What a seat would score by winning the round as the table stands."""
    cards = frozenset(counting(turn.rule, turn.palettes[seat]))
    return Figure(sum(card.number for card in cards), cards)


def count_prospects(view: View, ended: Turn) -> Iterator[Prospects | None]:
    """A job that counts every measure for a finished turn."""
    draws = ended.blind or ended.moves[-1] == DRAW
    ways_out = frozenset(card for card in ended.hand if ended.wins_under(card.colour))
    lead = len(counting(ended.rule, ended.palette))
    replies = (card for card in ended.hand if len(counting(ended.rule, ended.palette | {card})) > lead)
    prospects = {
        Measure.CARDS_LEFT: Figure(len(ended.hand) + draws, ended.hand),
        Measure.PALETTE: Figure.of(ended.palette),
        Measure.RULES_KEPT: Figure(len({card.colour for card in ways_out}), ways_out),
        Measure.REPLIES: Figure.of(replies),
    }
    if view.rules.scoring:
        prospects[Measure.POINTS] = points_of(ended, view.seat)
    if view.unseen and view.hand_sizes[turn_order(view)[1]]:
        prospects |= yield from result_of(_count_unseen(view, ended, draws=draws))
    yield prospects


def possible_hands(view: View) -> int:
    """How many hands the next player could hold."""
    rival = turn_order(view)[1]
    return comb(len(view.unseen), view.hand_sizes[rival] - len(view.known_hands[rival]))


def _count_unseen(view: View, ended: Turn, *, draws: bool) -> Iterator[Prospects | None]:
    """A job that tries the unseen cards against a finished turn."""
    order, turns, spot = turn_order(view), Turns(view.rules), spot_of(view, ended)
    answers: dict[Card, list[Spot]] = {}
    for card in view.unseen:
        if found := [after for _moves, after in turns.opening(_next_player(spot, hand=1 << card))]:
            answers[card] = found
        yield None
    counts = {Measure.THREATS: Figure.of(answers)}
    # With a third player, an action or a new card, one cannot say what the hand could answer.
    if len(order) == 2 and not draws and not view.rules.actions:
        counts[Measure.KNOCKOUTS] = Figure.of(
            card
            for card, spots in answers.items()
            if not all(any(turns.opening(_next_player(each, spot.hand))) for each in spots)
        )
        yield None
    # Without the actions a turn uses at most two cards, so a hand is stuck unless it has one of these pairs.
    if len(view.unseen) <= FEW_UNSEEN and not view.rules.actions:
        harmless = [1 << card for card in view.unseen.difference(answers)]
        pairs = [
            pair
            for pair in map(sum, combinations(harmless, 2))
            if any(turns.opening(_next_player(spot, pair)))
        ]
        stuck = 0
        for hand in map(sum, combinations(harmless, view.hand_sizes[order[1]])):
            stuck += not any(hand & pair == pair for pair in pairs)
            yield None
        counts[Measure.HANDS] = Figure(possible_hands(view) - stuck, view.unseen)
    yield counts


def _next_player(spot: Spot, hand: int) -> Spot:
    """The same table as the next player's turn begins, with a given hand and nothing to draw."""
    return Spot(hand, (*spot.palettes[1:], spot.palettes[0]), spot.rule)
