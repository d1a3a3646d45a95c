"""A face-up card on the table: how it is drawn, and what a screen reader calls it."""

from enum import Enum, auto
from typing import NamedTuple

from ..cards import Card
from ..language.words import RULE_NAMES, card_name, series
from ..message import Text, _, capitalised, pgettext
from ..play.winning_cards import Mark

ACTION_LABELS = {
    7: pgettext("an action, on a small card", "Move one"),
    5: pgettext("an action, on a small card", "Play one"),
    3: pgettext("an action, on a small card", "Draw one"),
    1: pgettext("an action, on a small card", "Take one"),
}
_MARK_CAPTIONS = {
    Mark.PLAY: pgettext("a label on a card, up to 7 letters", "play"),
    Mark.RULE: pgettext("a label on a card, up to 7 letters", "rule"),
    Mark.EITHER: pgettext("a label on a card, up to 7 letters", "either"),
    Mark.COMBO: pgettext("a label on a card, up to 7 letters", "combo"),
    Mark.LUCK: pgettext("a label on a card, up to 7 letters", "luck"),
}
# Translators: this card wins together with the one that the player has chosen.
_PARTNER_CAPTION = pgettext("a label on a card, up to 7 letters", "+ this")
_MARK_MEANINGS = {
    Mark.PLAY: _("wins if played"),
    Mark.RULE: _("wins as the rule"),
    Mark.EITHER: _("wins if played, or as the rule"),
    Mark.COMBO: _("wins with a second card"),
    Mark.LUCK: _("draws a card that may save you"),
}


class Place(Enum):
    """Where a card lies."""

    HAND = auto()
    PALETTE = auto()
    CANVAS = auto()
    FOLDED = auto()
    """In the palette of a player who is out."""


class TableCard(NamedTuple):
    """A card, and all that the table says about it."""

    card: Card
    place: Place
    counts: bool = False
    choosable: bool = False
    selected: bool = False
    hinted: bool = False
    partner: bool = False
    """It completes a winning turn with the chosen card."""
    mark: Mark | None = None
    action: Text = ""

    @property
    def caption(self) -> Text:
        """The word over a card in the hand that says how it can win."""
        return _PARTNER_CAPTION if self.partner else _MARK_CAPTIONS[self.mark] if self.mark else ""

    @property
    def label(self) -> str:
        """The card's name for a screen reader."""
        meaning = _MARK_MEANINGS[self.mark] if self.mark else ""
        details = (
            self._role(),
            self.action and _("action: {title}", title=self.action),
            _("wins with the chosen card") if self.partner else meaning,
            _("the hint's card") if self.hinted else "",
        )
        return capitalised(series([card_name(self.card), *details]))

    def _role(self) -> Text:
        match self.place:
            case Place.HAND:
                return _("rule: {title}", title=RULE_NAMES[self.card.colour])
            case Place.PALETTE:
                return pgettext("a card", "counts") if self.counts else pgettext("a card", "does not count")
            case Place.CANVAS:
                return pgettext("a card", "discarded")
            case Place.FOLDED:
                return pgettext("a card", "out")
