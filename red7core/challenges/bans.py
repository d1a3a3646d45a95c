"""What a challenge can forbid. Breaking a ban ends the try, but folding a round to avoid that does not."""

from collections.abc import Callable
from typing import NamedTuple

from ..message import Message, _
from .rounds import YOU, PlayedRound, PlayedTurn


class Ban(NamedTuple):
    """Something that must not happen in any round."""

    missed: Message
    """What the player is told when it has."""
    is_broken_in: Callable[[PlayedRound], bool]


def _no_turn(missed: Message, breaks: Callable[[PlayedTurn], bool]) -> Ban:
    return Ban(missed, lambda each: any(map(breaks, each.turns)))


DISCARDING_HIGH_CARDS = _no_turn(
    _("You discarded a 5, a 6 or a 7."), lambda turn: turn.discard is not None and turn.discard.number >= 5
)
KEEPING_THE_RULE = _no_turn(_("You left the rule as it was."), lambda turn: not turn.changed_rule)
TWO_CARDS = _no_turn(_("You spent two cards in one turn."), lambda turn: turn.spent > 1)
DISCARDING_WITHOUT_DRAW = _no_turn(
    _("You discarded without drawing."), lambda turn: turn.discard is not None and not turn.draws
)
SEVENS = _no_turn(
    _("You played a 7 to your palette."), lambda turn: any(card.number == 7 for card in turn.played)
)
ODD_CARDS = _no_turn(
    _("You played an odd card to your palette."), lambda turn: any(card.number % 2 for card in turn.played)
)
LOSING_A_ROUND = Ban(_("You lost a round."), lambda each: YOU in each.out)


def conceding(points: int) -> Ban:
    """No opponent may score so many points, or more, in one round."""
    return Ban(
        _("You let one round go for {number} or more.", number=points),
        lambda each: each.result is not None and not each.won and each.result.points >= points,
    )
