"""What the seven opponents say at the table. Each line must fit a small speech bubble."""

from typing import NamedTuple

from ..message import Message, _, pgettext


class Lines(NamedTuple):
    """One opponent's lines."""

    greeting: Message
    boasts: tuple[Message, Message]
    """For a turn in its own style. They take turns, round by round."""
    out: Message
    round_won: Message


LINES = {
    "moth": Lines(
        pgettext("the moth says", "Ooh, bright colours!"),
        (pgettext("the moth says", "Two at once!"), pgettext("the moth says", "This one, and this one!")),
        pgettext("the moth says", "Where did my cards go?"),
        pgettext("the moth says", "Did I win? I won!"),
    ),
    "owl": Lines(
        pgettext("the owl says", "I shall make the rules."),
        (pgettext("the owl says", "A small amendment."), pgettext("the owl says", "New rule. Take note.")),
        pgettext("the owl says", "Most irregular."),
        pgettext("the owl says", "All in order."),
    ),
    "otter": Lines(
        pgettext("the otter says", "Come in, the water's fine!"),
        (
            pgettext("the otter says", "One more for my pile."),
            pgettext("the otter says", "I'm keeping these."),
        ),
        pgettext("the otter says", "All washed away."),
        pgettext("the otter says", "What a collection!"),
    ),
    "frog": Lines(
        pgettext("the frog says", "One hop at a time."),
        (pgettext("the frog says", "One card will do."), pgettext("the frog says", "No hurry.")),
        pgettext("the frog says", "Nowhere left to hop."),
        pgettext("the frog says", "Patience pays."),
    ),
    "bee": Lines(
        pgettext("the bee says", "To work, to work!"),
        (pgettext("the bee says", "Not finished yet!"), pgettext("the bee says", "Busy, busy.")),
        pgettext("the bee says", "That stings."),
        pgettext("the bee says", "Sweet!"),
    ),
    "fox": Lines(
        pgettext("the fox says", "Shall we play for plenty?"),
        (pgettext("the fox says", "Look at all those points."), pgettext("the fox says", "This suits me.")),
        pgettext("the fox says", "Outfoxed."),
        pgettext("the fox says", "I'll take those."),
    ),
    "cardinal": Lines(
        pgettext("the cardinal says", "I will be counting."),
        (
            pgettext("the cardinal says", "Your hand grows thin."),
            pgettext("the cardinal says", "As I expected."),
        ),
        pgettext("the cardinal says", "Well played."),
        pgettext("the cardinal says", "It all adds up."),
    ),
}

GIVING_UP = _("I give up on purpose: if I played on, you could score more.")
