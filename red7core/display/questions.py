"""What the page asks before something that cannot be taken back."""

from typing import NamedTuple

from ..message import Text, _
from ..play.slips import Slip


class Question(NamedTuple):
    """A question, the reason for asking it, and its two answers."""

    title: Text
    text: Text
    yes: Text
    no: Text


ABOUT_PRACTICE = Question(
    _("Make this a practice game?"),
    _("With a hint or an undo, it earns no rating. A win still moves you up the ladder, with a hollow star."),
    _("Make it practice"),
    _("Play on my own"),
)


def about_slip(slip: Slip) -> Question:
    """The question before a move that may be a slip."""
    if slip in _GOING_OUT:
        return Question(_("Go out of this round?"), _GOING_OUT[slip], _("Go out"), _("Think again"))
    return Question(_("Play this 3?"), _DRAWING[slip], _("Play it"), _("Think again"))


def about_resigning(name: Text | None) -> Question:
    """The question before resigning. The name is given where several people share the device."""
    title = _("{name}, resign this game?", name=name) if name else _("Resign this game?")
    return Question(title, _("It ends now, as a loss."), _("Resign"), _("Keep playing"))


_GOING_OUT = {
    Slip.OUT_WITH_A_WIN: _("You can still win this turn."),
    Slip.OUT_WITH_A_WIN_BY_TAKING_BACK: _("You can still win this turn, if you take your move back."),
    Slip.OUT_WITH_A_CHANCE: _("Nothing wins yet, but the card that a 3 draws may save you."),
}
_DRAWING = {
    Slip.WIN_LEFT_TO_LUCK: _(
        "It draws a card, so it cannot be taken back, and then only a lucky card keeps you in. "
        "Another turn is sure to win."
    ),
    Slip.WIN_LOST_BY_A_THREE: _(
        "It draws a card, so it cannot be taken back, and then no card can keep you in. "
        "Another turn is sure to win."
    ),
    Slip.CHANCE_LOST_BY_A_THREE: _(
        "It draws a card, so it cannot be taken back, and then no card can keep you in. "
        "Another turn leaves you a chance."
    ),
}
