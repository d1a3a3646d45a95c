"""Why a move is not allowed, as data. `language/refusals.py` puts it into words."""

from dataclasses import dataclass
from enum import Enum, auto

from .cards import Card
from .moves import Kind, Move
from .turn import Step, Turn


class Cause(Enum):
    """The rule that a move breaks."""

    NOT_IN_HAND = auto()
    ALREADY_PLAYED = auto()
    ALREADY_DISCARDED = auto()
    RULE_LOSES = auto()
    ACTION_PENDING = auto()
    NO_ACTION_FOR_DECK = auto()
    NOT_IN_OWN_PALETTE = auto()
    SEVEN_MOVES_ITSELF = auto()
    NOT_IN_RIVAL_PALETTE = auto()
    PALETTE_TOO_SMALL = auto()
    TAKE_LOSES = auto()
    MUST_WIN_AFTER_TAKE = auto()
    DRAW_NOT_IN_RULES = auto()
    DRAW_NOT_EARNED = auto()
    NOTHING_TO_DRAW = auto()
    # A page lets a player change the rule before playing, which gives these further ways to go wrong.
    SECOND_RULE = auto()
    ALREADY_ON_CANVAS = auto()
    PLAY_LOSES = auto()
    ACTION_LOSES = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    """A refused move."""

    cause: Cause
    turn: Turn
    """The turn as it stands, or where the move is refused for losing, as it would have stood."""
    card: Card | None = None


def refusal_of(turn: Turn, move: Move) -> Refusal | None:
    """Why a turn does not allow a move. None if it does."""
    if turn.allows(move):
        return None
    cause = _cause(turn, move)
    return Refusal(cause, turn.after(move) if cause is Cause.RULE_LOSES else turn, move.card)


def _cause(turn: Turn, move: Move) -> Cause:
    match turn.step, move.kind, move.card:
        case Step.MOVE_OWN, Kind.DISCARD | Kind.TO_DECK, Card() as card:
            if card not in turn.palette:
                return Cause.NOT_IN_OWN_PALETTE
            return Cause.SEVEN_MOVES_ITSELF if card == turn.moves[-1].card else Cause.RULE_LOSES
        case Step.TAKE, Kind.TO_DECK, Card() as card:
            return _bad_take(turn, card)
        case Step.PLAY_AGAIN, Kind.PLAY, Card():
            return Cause.NOT_IN_HAND
        case Step.PLAY_AGAIN | Step.MOVE_OWN | Step.TAKE, _, _:
            return Cause.ACTION_PENDING
        case _, Kind.DRAW, _:
            return _no_draw(turn)
        case _, Kind.TO_DECK, _:
            return Cause.NO_ACTION_FOR_DECK
        case Step.DISCARDED, _, _:
            return Cause.ALREADY_DISCARDED
        case _, _, Card() as card if card not in turn.hand:
            return Cause.NOT_IN_HAND
        case _, Kind.PLAY, _:
            return Cause.ALREADY_PLAYED
        case _, Kind.DISCARD, _:
            return Cause.RULE_LOSES
    return Cause.MUST_WIN_AFTER_TAKE


def _bad_take(turn: Turn, card: Card) -> Cause:
    if turn.owner(card) in (None, turn.seat):
        return Cause.NOT_IN_RIVAL_PALETTE
    return Cause.TAKE_LOSES if card in turn.targets() else Cause.PALETTE_TOO_SMALL


def _no_draw(turn: Turn) -> Cause:
    if not turn.rules.draw:
        return Cause.DRAW_NOT_IN_RULES
    return Cause.NOTHING_TO_DRAW if turn.earned_draw else Cause.DRAW_NOT_EARNED
