"""What a turn leaves its player with, counted from their view alone. Reasons are made of these facts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce

from ..bots.base import own_turn
from ..bots.kernel.turns import Spot, Turns, spot_of, turn_order
from ..cards import COLOURS, Cards, Colour
from ..moves import DRAW, Move
from ..turn import Turn
from ..view import View
from ..winning import counting


@dataclass(frozen=True, slots=True)
class Prospects:
    """The facts about a finished turn that stays in."""

    hand: Cards
    """Without a card that the discard earned, which has not been seen yet."""
    cards_left: int
    """With that card."""
    points: int
    """What the palette scores if the round ends under this rule."""
    rules_led: tuple[Colour, ...]
    threats: int
    """How many unseen cards would put the next player ahead, with no second card from their hand."""
    knockouts: int | None
    """How many of those the hand could not answer. None where hidden cards or third players have a say."""

    @property
    def rules_kept(self) -> tuple[Colour, ...]:
        """The rules in the hand under which the player leads."""
        return tuple(rule for rule in self.rules_led if any(card.colour is rule for card in self.hand))


def turn_after(view: View, moves: Iterable[Move]) -> Turn:
    """The viewer's turn after some more of its moves."""
    return reduce(Turn.after, moves, own_turn(view))


def points_of(turn: Turn, seat: int) -> int:
    """What a seat would score by winning the round as the table stands."""
    return sum(card.number for card in counting(turn.rule, turn.palettes[seat]))


def count_prospects(view: View, ended: Turn) -> Iterator[Prospects | None]:
    """A job that tries every unseen card against a finished turn."""
    draws = ended.moves[-1] == DRAW
    foreseeable = len(turn_order(view)) == 2 and not draws and not view.rules.actions
    turns, spot = Turns(view.rules), spot_of(view, ended)
    threats = knockouts = 0
    for card in view.unseen:
        replies = [after for _moves, after in turns.opening(_next_player(spot, hand=1 << card))]
        threats += bool(replies)
        if foreseeable:
            knockouts += not all(any(turns.opening(_next_player(reply, spot.hand))) for reply in replies)
        yield None
    yield Prospects(
        hand=ended.hand,
        cards_left=len(ended.hand) + draws,
        points=points_of(ended, view.seat),
        rules_led=tuple(filter(ended.wins_under, COLOURS)),
        threats=threats,
        knockouts=knockouts if foreseeable else None,
    )


def _next_player(spot: Spot, hand: int) -> Spot:
    """The same table as the next player's turn begins, with a given hand and nothing to draw."""
    return Spot(hand, (*spot.palettes[1:], spot.palettes[0]), spot.rule)
