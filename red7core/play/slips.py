"""The moves that are worth a second thought, because they may put a player out and cannot be taken back."""

from enum import Enum, auto

from ..moves import END, Move
from .draft import Draft
from .winning_cards import can_win, may_be_saved


class Slip(Enum):
    """What a move throws away."""

    OUT_WITH_A_WIN = auto()
    OUT_WITH_A_WIN_BY_TAKING_BACK = auto()
    OUT_WITH_A_CHANCE = auto()
    WIN_LEFT_TO_LUCK = auto()
    WIN_LOST_BY_A_THREE = auto()
    CHANCE_LOST_BY_A_THREE = auto()


def slip_in(draft: Draft, move: Move) -> Slip | None:
    """Why a move may be a slip, if it may."""
    if draft.refusal_of(move):
        return None
    return _going_out(draft) if move == END else None if move.closes_turn else _drawing(draft, move)


def _going_out(draft: Draft) -> Slip | None:
    if draft.turn.survives:
        return None
    if can_win(draft.start):
        return Slip.OUT_WITH_A_WIN if can_win(draft.turn) else Slip.OUT_WITH_A_WIN_BY_TAKING_BACK
    return Slip.OUT_WITH_A_CHANCE if may_be_saved(draft.start) else None


def _drawing(draft: Draft, move: Move) -> Slip | None:
    played = draft.with_move(move).played
    if not played.blind or can_win(played):
        return None
    if can_win(draft.start):
        return Slip.WIN_LEFT_TO_LUCK if may_be_saved(played) else Slip.WIN_LOST_BY_A_THREE
    return Slip.CHANCE_LOST_BY_A_THREE if may_be_saved(draft.start) and not may_be_saved(played) else None
