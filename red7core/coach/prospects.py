"""What a turn leaves its player with, counted from their view alone. Reasons are made of these facts."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from ..bots.base import own_turn
from ..bots.kernel.masks import OF_COLOUR, mask_of, rule_of, winning_discards
from ..bots.kernel.turns import turn_order
from ..cards import COLOURS, Card, Cards, Colour
from ..moves import DRAW, Kind, Move
from ..turn import Turn
from ..view import View
from ..winning import counting
from .work import Work


@dataclass(frozen=True, slots=True)
class Prospects:
    """The facts about a finished turn that stays in."""

    hand: Cards
    """Without a card earned by the discard."""
    draws: bool
    points: int
    """What the palette scores if the round ends under this rule."""
    leads: tuple[Colour, ...]
    """The rules under which the player leads."""
    threats: Cards
    """The unseen cards that would put the next player ahead, with no second card from their hand."""
    knockouts: Cards | None
    """The threats to which the hand has no answer; None where hidden cards or third players have a say."""

    @property
    def hand_size(self) -> int:
        """With a card earned by the discard."""
        return len(self.hand) + self.draws

    @property
    def reserves(self) -> tuple[Colour, ...]:
        """The rules in the hand under which the player leads."""
        return tuple(rule for rule in self.leads if any(card.colour is rule for card in self.hand))


def following(view: View, moves: Iterable[Move]) -> Turn:
    """The viewer's turn after some more of its moves."""
    return reduce(Turn.after, moves, own_turn(view))


def next_seat(view: View) -> int:
    """Who moves after the viewer."""
    return turn_order(view)[1]


def points_of(turn: Turn, seat: int) -> int:
    """What a seat would score by winning the round as the table stands."""
    return sum(card.number for card in counting(turn.rule, turn.palettes[seat]))


def weighing(view: View, ended: Turn) -> Work[Prospects]:
    """Try every unseen card against a finished turn."""
    draws = ended.moves[-1] == DRAW
    foreseeable = len(turn_order(view)) == 2 and not draws and not view.rules.actions
    threats, knockouts = set(), set()
    for card in view.unseen:
        for reply in _lone_replies(ended, next_seat(view), card):
            threats.add(card)
            if foreseeable and not _has_answer(ended, reply):
                knockouts.add(card)
            yield None
        yield None
    leads = tuple(filter(ended.wins_under, COLOURS))
    fatal = frozenset(knockouts) if foreseeable else None
    return Prospects(ended.hand, draws, points_of(ended, view.seat), leads, frozenset(threats), fatal)


def _lone_replies(ended: Turn, seat: int, card: Card) -> list[Turn]:
    """The winning turns of a seat that holds one card and draws no other."""
    turn = Turn(ended.rules, seat, frozenset([card]), ended.palettes, ended.rule, stock=0)
    if not turn.rules.actions:  # Two cases, at a fraction of the cost of listing them.
        replies = turn.after(Move(Kind.PLAY, card)), turn.after(Move(Kind.DISCARD, card))
        return [reply for reply in replies if reply.winning]
    return [reply for reply in turn.endings() if reply.survives]


def _has_answer(ended: Turn, reply: Turn) -> bool:
    """Whether the hand can take the lead back after a reply, in a game without actions."""
    hand = mask_of(ended.hand)
    own, rival = mask_of(ended.palette), mask_of(reply.palette)
    for played in (0, *(1 << card for card in ended.hand)):
        within_reach = OF_COLOUR[rule_of(reply.rule)] | (hand ^ played)
        if winning_discards((own | played, rival)) & within_reach:
            return True
    return False
