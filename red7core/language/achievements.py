"""The achievements' titles, and how each is earned."""

from ..message import Message, _, pgettext

ACHIEVEMENT_WORDS: dict[str, tuple[Message, Message]] = {
    "first-win": (pgettext("achievement", "First win"), _("Win a game.")),
    "new-rule": (pgettext("achievement", "My rules"), _("Take the lead by only changing the rule.")),
    "two-cards": (pgettext("achievement", "One-two"), _("Play a card and change the rule in one turn.")),
    "tie-break": (
        pgettext("achievement", "By a nose"),
        _("Lead on a tie, because your best card is higher."),
    ),
    "last-card": (pgettext("achievement", "Empty-handed"), _("Win a round with no cards left in your hand.")),
    "cards-to-spare": (pgettext("achievement", "Thrifty"), _("Win a round with four cards still in hand.")),
    "big-score": (pgettext("achievement", "Jackpot"), _("Score 20 points in one round.")),
    "top-card": (pgettext("achievement", "Top card"), _("Win a round under red with a 7.")),
    "three-of-a-kind": (
        pgettext("achievement", "Three of a kind"),
        _("Win a round under orange with three of one number."),
    ),
    "one-colour": (
        pgettext("achievement", "True colours"),
        _("Win a round under yellow with three of one colour."),
    ),
    "evens": (pgettext("achievement", "Getting even"), _("Win a round under green with four even cards.")),
    "rainbow": (pgettext("achievement", "Rainbow"), _("Win a round under blue with five colours.")),
    "staircase": (pgettext("achievement", "Staircase"), _("Win a round under indigo with a run of four.")),
    "small-cards": (
        pgettext("achievement", "Small but mighty"),
        _("Win a round under violet with four cards below 4."),
    ),
    "comeback": (pgettext("achievement", "Comeback"), _("Win a game after trailing by 20 points.")),
    "full-table": (pgettext("achievement", "Full table"), _("Win a game for points with four players.")),
    "draw": (
        pgettext("achievement", "Free card"),
        _("With the advanced rules, draw a card for a high discard."),
    ),
    "five": (pgettext("achievement", "High five"), _("With actions, use a 5 to play a second card.")),
    "seven": (
        pgettext("achievement", "Lucky seven"),
        _("With actions, use a 7 to make a palette card the rule."),
    ),
    "one": (pgettext("achievement", "Pickpocket"), _("With actions, use a 1 to remove an opponent's card.")),
    "summit": (pgettext("achievement", "The summit"), _("Beat Cardinal in a game for points.")),
}
