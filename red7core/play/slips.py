"""The moves that are worth a second thought, because they may put a player out and cannot be taken back."""

from dataclasses import dataclass

from ..errors import IllegalMoveError
from ..moves import END, Move
from .draft import Draft
from .winning_cards import can_win, may_be_saved


@dataclass(frozen=True, slots=True)
class Slip:
    """A question to ask before a move, and the answer that goes ahead with it."""

    question: str
    reason: str
    yes: str


def slip_in(draft: Draft, move: Move) -> Slip | None:
    """Why a move may be a slip, if it may."""
    return _going_out(draft) if move == END else _gambling(draft, move)


def _going_out(draft: Draft) -> Slip | None:
    turn = draft.turn
    if draft.held or not turn.allows(END) or turn.survives:
        return None
    if can_win(draft.start):
        reason = f"You can still win this turn{'' if can_win(turn) else ', if you take your move back'}."
    elif may_be_saved(draft.start):
        reason = "Nothing wins yet, but the card that a 3 draws may save you."
    else:
        return None
    return Slip("Go out of this round?", reason, "Go out")


def _gambling(draft: Draft, move: Move) -> Slip | None:
    try:
        played = draft.adding(move).played
    except IllegalMoveError:
        return None
    if not played.blind or can_win(played) or not can_win(draft.start):
        return None
    fate = "only a lucky card keeps you in" if may_be_saved(played) else "no card can keep you in"
    reason = f"It draws a card, so it cannot be taken back, and then {fate}. Another turn is sure to win."
    return Slip("Play this 3?", reason, "Play it")
