"""Why a move is not allowed, in words for the player who tried it."""

from collections.abc import Sequence

from .cards import Card
from .errors import IllegalMoveError
from .language.words import ACTIONS, plural, shortfall
from .moves import Kind, Move
from .turn import Step, Turn

_PENDING = {Step.PLAY_AGAIN: 5, Step.MOVE_OWN: 7, Step.TAKE: 1}


def check(turn: Turn, move: Move, names: Sequence[str]) -> None:
    """Raise IllegalMoveError, with the reason, unless the turn allows the move."""
    if not turn.allows(move):
        raise IllegalMoveError(refusal(turn, move, names))


def refusal(turn: Turn, move: Move, names: Sequence[str]) -> str:
    """The reason for refusing a move that the turn does not allow."""
    match turn.step, move.kind, move.card:
        case Step.MOVE_OWN, Kind.DISCARD | Kind.TO_DECK, Card() as card:
            if card not in turn.palette:
                return f"A 7 moves a card of your own palette, and the {card.name} is not there."
            if card == turn.moves[-1].card:
                return "A 7 moves another card of your palette, never itself."
            return _losing_discard(turn.after(move), names)
        case Step.TAKE, Kind.TO_DECK, Card() as card:
            return _bad_take(turn, card, names)
        case Step.PLAY_AGAIN, Kind.PLAY, Card() as card:
            return _not_in_hand(card)
        case step, _, _ if step in _PENDING:
            return f"First carry out the {_PENDING[step]}'s action: {ACTIONS[_PENDING[step]]}."
        case _, Kind.DRAW, _:
            return _no_draw(turn)
        case _, Kind.TO_DECK, _:
            return "Only the action of a 7 or a 1 puts a card on the deck."
        case Step.DISCARDED, _, _:
            return "The discard comes last in a turn, so all that is left is to end it."
        case _, _, Card() as card if card not in turn.hand:
            return _not_in_hand(card)
        case _, Kind.PLAY, _:
            return "You have already played a card to your palette this turn."
        case _, Kind.DISCARD, _:
            return _losing_discard(turn.after(move), names)
    return "Your 1 took a card, so you must end the turn winning: change the rule."


def _not_in_hand(card: Card) -> str:
    return f"The {card.name} is not in your hand."


def _losing_discard(after: Turn, names: Sequence[str]) -> str:
    return f"A new rule must leave you winning. {shortfall(after.rule, after.palettes, after.seat, names)}"


def _bad_take(turn: Turn, card: Card, names: Sequence[str]) -> str:
    owner = turn.owner(card)
    if owner is None or owner == turn.seat:
        return f"The {card.name} is not in the palette of an opponent who is still in."
    if card not in turn.targets():
        return f"A 1 takes from a palette at least as large as yours, and {names[owner]}'s is smaller."
    return f"A 1 may take only a card that lets you win, and taking the {card.name} does not."


def _no_draw(turn: Turn) -> str:
    if not turn.rules.draw:
        return "This game is played without the draw."
    if turn.earned_draw:
        return "There is no card left to draw."
    size = plural(len(turn.palette), "card")
    return f"A draw is earned by a discard whose number is greater than your palette's {size}."
