"""The kinds of mistake. A theme's value is its fixed word, in `red7 analyse --json` and in stored reports."""

from enum import StrEnum
from typing import NamedTuple

from ..message import Message, _, pgettext


class Theme(StrEnum):
    """What the best turn did, and a graded turn did not. It is picked from counted facts."""

    FOLDING_LATE = "folding-late"
    FOLDING_EARLY = "folding-early"
    SPENDING = "spending"
    BUILDING = "building"
    WAY_OUT = "way-out"
    NO_REPLY = "no-reply"
    WEAK_LEAD = "weak-lead"
    COUNTING = "counting"
    POINTS = "points"
    DRAWING = "drawing"


class ThemeWords(NamedTuple):
    """What a theme is called, what it says of a player who often does it, and how to do better."""

    name: Message
    habit: Message
    advice: Message


WORDS = {
    Theme.FOLDING_LATE: ThemeWords(
        pgettext("a kind of mistake", "Folding late"),
        _("You fold too late"),
        _("When a round looks lost, fold while it is still worth few points."),
    ),
    Theme.FOLDING_EARLY: ThemeWords(
        pgettext("a kind of mistake", "Going out too soon"),
        _("You go out too soon"),
        _("Before you fold, try each card as a play, as the rule, and with another card."),
    ),
    Theme.SPENDING: ThemeWords(
        pgettext("a kind of mistake", "Spending extra cards"),
        _("You spend more cards than you need"),
        _("Every card is another turn. Look for a way to lead with just one."),
    ),
    Theme.BUILDING: ThemeWords(
        pgettext("a kind of mistake", "Not building"),
        _("You build your palette too little"),
        _("A card in your palette works for the whole round. A card on the canvas works once."),
    ),
    Theme.WAY_OUT: ThemeWords(
        pgettext("a kind of mistake", "No way out"),
        _("You leave yourself no way out"),
        _("Keep a card whose rule you would win, for when you are overtaken."),
    ),
    Theme.NO_REPLY: ThemeWords(
        pgettext("a kind of mistake", "Keeping no reply"),
        _("You keep no reply"),
        _("Choose a rule under which you hold another card to play, to top their answer."),
    ),
    Theme.WEAK_LEAD: ThemeWords(
        pgettext("a kind of mistake", "Leading weakly"),
        _("Your leads are easy to beat"),
        _("Choose the lead that the fewest cards can take back."),
    ),
    Theme.COUNTING: ThemeWords(
        pgettext("a kind of mistake", "Not counting"),
        _("You miss what counting would show"),
        _("Late in the deck, few cards are unseen. Work out which of them can beat you."),
    ),
    Theme.POINTS: ThemeWords(
        pgettext("a kind of mistake", "Leaving points"),
        _("You leave points on the table"),
        _("Winning the round is half of it. Lead with the cards that would score most."),
    ),
    Theme.DRAWING: ThemeWords(
        pgettext("a kind of mistake", "Missing a draw"),
        _("You miss chances to draw"),
        _("A new card is another turn. Look for a way to lead that also draws one."),
    ),
}


def theme_called(word: str | None) -> Theme | None:
    """The theme with a fixed word. A later release may have stored one that this release does not know."""
    return next((theme for theme in Theme if theme == word), None)
