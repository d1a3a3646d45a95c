"""What the table says about a move that is asked for, chosen or advised."""

from ..message import Message, Text, _
from ..moves import END, Kind, Move
from ..turn import Step
from .words import the_card

NOT_ALLOWED = _("Not allowed.")
NO_WAY_OUT = _("No way out.")
SECOND_TAP = _("Tap it again to do so.")

ACTION_HEADINGS = {
    Step.PLAY_AGAIN: _("The 5's action."),
    Step.MOVE_OWN: _("The 7's action."),
    Step.TAKE: _("The 1's action."),
}
ACTION_REQUESTS = {
    Step.PLAY_AGAIN: _("Choose another card from your hand, and play it too."),
    Step.MOVE_OWN: _("Choose another card of your palette: it goes on the deck, or becomes the rule."),
    Step.TAKE: _("Choose an outlined card of an opponent's palette, and put it on the deck."),
}
ACTION_FORECASTS = {
    7: _("Played, it makes you move another card of your palette to the deck or the canvas."),
    5: _("Played, it makes you play another card from your hand."),
    3: _("Played, it makes you draw a card."),
    1: _("Played, it makes you put a card from an opponent's palette on the deck."),
}
WINS_WITH_MORE = {
    Kind.PLAY: _("Played, it wins if you also change the rule."),
    Kind.DISCARD: _("As the rule, it wins if you also play the right card."),
    Kind.TO_DECK: _("On the deck, it wins if you also change the rule."),
}


def wins_with(kind: Kind, holding: Text) -> Message:
    """What a chosen card wins with, in the place that a kind of move sends it to."""
    if kind is Kind.PLAY:
        return _("Played, it wins with {holding}.", holding=holding)
    if kind is Kind.DISCARD:
        return _("As the rule, it wins with {holding}.", holding=holding)
    return _("On the deck, it wins with {holding}.", holding=holding)


def pair(play: Move, discard: Move) -> Message:
    """Two chosen cards that win together."""
    assert play.card
    assert discard.card
    cards = {"card": the_card(play.card), "discard": the_card(discard.card)}
    return _("Tap it again to play {card} and make {discard} the rule.", **cards)


def instruction(move: Move) -> Message:
    """A move as the next thing to do."""
    if move.card is None:
        return _("End your turn.") if move == END else _("Draw a card.")
    if move.kind is Kind.PLAY:
        return _("Play {card}.", card=the_card(move.card))
    if move.kind is Kind.DISCARD:
        return _("Make {card} the rule.", card=the_card(move.card))
    return _("Put {card} on the deck.", card=the_card(move.card))
