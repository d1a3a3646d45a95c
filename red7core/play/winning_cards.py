"""Which cards can still win a turn, judged only from what the player can see."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from ..cards import COLOURS, Card
from ..moves import Kind, Move
from ..turn import Step, Turn


class Mark(StrEnum):
    """How a card can win the turn."""

    PLAY = "play"
    RULE = "rule"
    EITHER = "either"
    COMBO = "combo"
    LUCK = "luck"


def can_win(turn: Turn) -> bool:
    """Whether some way to go on ends the turn winning, without counting on an unseen card."""
    return any(_wins(end) for end in _after_actions(turn))


def may_be_saved(turn: Turn) -> bool:
    """Whether a 3 could draw an unseen card whose colour would win as the rule."""
    return any(end.blind and any(map(end.wins_under, COLOURS)) for end in _after_actions(turn))


def can_discard_later(turn: Turn, discard: Move) -> bool:
    """Whether a discard is legal now, or would be after some play."""
    return any(end.allows(discard) for end in _after_actions(turn))


@lru_cache(maxsize=4)  # Once a turn, and not for every card that is picked up.
def marks(turn: Turn, held: Move | None = None) -> Mapping[Card, Mark]:
    """The hand's winning cards, given a discard that was made first."""
    found = {card: _mark_under(turn, card, held) if held else _mark(turn, card) for card in turn.hand}
    return {card: mark for card, mark in found.items() if mark}


def _mark_under(turn: Turn, card: Card, held: Move) -> Mark | None:
    play = Move(Kind.PLAY, card)
    return Mark.PLAY if turn.allows(play) and can_discard_later(turn.after(play), held) else None


def _mark(turn: Turn, card: Card) -> Mark | None:
    play, discard = Move(Kind.PLAY, card), Move(Kind.DISCARD, card)
    if not turn.allows(play):
        return Mark.RULE if turn.allows(discard) else None
    played = turn.after(play)
    if any(end.survives for end in _after_actions(played)):
        return Mark.EITHER if turn.allows(discard) else Mark.PLAY
    if turn.allows(discard):
        return Mark.RULE
    if can_win(played) or (turn.step is Step.OPEN and can_discard_later(turn, discard)):
        return Mark.COMBO
    return Mark.LUCK if may_be_saved(played) else None


def _wins(turn: Turn) -> bool:
    return turn.survives or any(turn.allows(Move(Kind.DISCARD, card)) for card in turn.hand)


def _after_actions(turn: Turn) -> frozenset[Turn]:
    """Every state that plays and their actions can reach in which no action is pending."""
    # Forgetting all but the last move merges the orders of a chain of 5s, which are factorially many.
    return _reachable(replace(turn, moves=turn.moves[-1:]) if len(turn.moves) > 1 else turn)


@lru_cache(maxsize=512)
def _reachable(turn: Turn) -> frozenset[Turn]:
    if turn.step in (Step.PLAYED, Step.DISCARDED):
        return frozenset([turn])
    if turn.step is Step.OPEN:
        plays = (Move(Kind.PLAY, card) for card in turn.hand)
        return frozenset([turn]).union(*(_after_actions(turn.after(play)) for play in plays))
    return frozenset().union(*(_after_actions(turn.after(move)) for move in turn.legal_moves()))
