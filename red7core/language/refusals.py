"""Why a move is not allowed, in words for the player who tried it."""

from collections.abc import Sequence

from ..errors import IllegalMoveError
from ..message import Text, _, ngettext
from ..moves import Move
from ..refusals import Cause, Refusal, refusal_of
from ..turn import Step, Turn
from .words import sentences, shortfall, the_card

_PLAIN = {
    Cause.ALREADY_PLAYED: _("You have already played a card to your palette this turn."),
    Cause.ALREADY_DISCARDED: _("The discard comes last in a turn, so all that is left is to end it."),
    Cause.NO_ACTION_FOR_DECK: _("Only the action of a 7 or a 1 puts a card on the deck."),
    Cause.SEVEN_MOVES_ITSELF: _("A 7 moves another card of your palette, never itself."),
    Cause.MUST_WIN_AFTER_TAKE: _("Your 1 took a card, so you must end the turn winning: change the rule."),
    Cause.DRAW_NOT_IN_RULES: _("This game is played without the draw."),
    Cause.NOTHING_TO_DRAW: _("There is no card left to draw."),
    Cause.SECOND_RULE: _("You have already changed the rule this turn. Take that back first."),
    Cause.ALREADY_ON_CANVAS: _("That card is already on the canvas. Take it back first."),
    Cause.ACTION_LOSES: _("After that card's action, the new rule would not leave you winning."),
}
_PENDING = {
    Step.PLAY_AGAIN: _("First carry out the 5's action: play another card from your hand."),
    Step.MOVE_OWN: _(
        "First carry out the 7's action: move another card of your palette to the deck or the canvas."
    ),
    Step.TAKE: _("First carry out the 1's action: put a card from an opponent's palette on the deck."),
}


def check_move(turn: Turn, move: Move, names: Sequence[str]) -> None:
    """Raise IllegalMoveError, with the reason, unless a turn allows a move."""
    if refusal := refusal_of(turn, move):
        raise IllegalMoveError(explain(refusal, names), refusal)


def explain(refusal: Refusal, names: Sequence[Text]) -> Text:
    """A refusal in a sentence or two."""
    turn = refusal.turn
    match refusal.cause:
        case Cause.ACTION_PENDING:
            return _PENDING[turn.step]
        case Cause.RULE_LOSES:
            behind = shortfall(turn.rule, turn.palettes, turn.seat, names)
            return sentences(_("A new rule must leave you winning."), behind)
        case Cause.PLAY_LOSES:
            behind = shortfall(turn.rule, turn.palettes, turn.seat, names)
            return sentences(_("That card would not win."), behind)
        case Cause.DRAW_NOT_EARNED:
            return ngettext(
                "A draw is earned by a discard whose number is greater than your palette's {count} card.",
                "A draw is earned by a discard whose number is greater than your palette's {count} cards.",
                len(turn.palette),
            )
    return _PLAIN.get(refusal.cause) or _about_a_card(refusal, names)


def _about_a_card(refusal: Refusal, names: Sequence[Text]) -> Text:
    assert refusal.card is not None
    card = the_card(refusal.card)
    match refusal.cause:
        case Cause.NOT_IN_OWN_PALETTE:
            return _("A 7 moves a card of your own palette, and {card} is not there.", card=card)
        case Cause.NOT_IN_RIVAL_PALETTE:
            return _("{Card} is not in the palette of an opponent who is still in.", card=card)
        case Cause.PALETTE_TOO_SMALL:
            name = names[refusal.turn.owner(refusal.card) or 0]
            return _(
                "A 1 takes from a palette at least as large as yours, and {name}'s is smaller.", name=name
            )
        case Cause.TAKE_LOSES:
            return _("A 1 may take only a card that lets you win, and taking {card} does not.", card=card)
    return _("{Card} is not in your hand.", card=card)
