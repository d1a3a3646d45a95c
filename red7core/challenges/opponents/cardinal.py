"""The cardinal counts every card, and its challenges ask the same of you."""

from ...cards import ALL_CARDS, Colour
from ...message import _, pgettext
from ...rules import Rules
from .. import goals
from ..challenge import Challenge

CHALLENGES = (
    Challenge(
        name=pgettext("a challenge", "Match point"),
        brief=_("Cardinal has 39, and you have 20. Win the game."),
        opponents=("cardinal",),
        scores=(20, 39),
        seed=302,
    ),
    Challenge(
        name=pgettext("a challenge", "Three colours"),
        brief=_(
            "Only the red, green and violet cards are in the deck. Be ahead when too few are left to deal."
        ),
        opponents=("cardinal",),
        rules=Rules(deck="bank"),
        banked=tuple(
            card for card in ALL_CARDS if card.colour not in (Colour.RED, Colour.GREEN, Colour.VIOLET)
        ),
        seed=17,
    ),
    Challenge(
        name=pgettext("a challenge", "The conclave"),
        brief=_("Bee, Fox and Cardinal sit down together. Win two of three rounds."),
        opponents=("cardinal", "fox", "bee"),
        goal=goals.win_rounds(2),
        rounds=3,
        seed=41,
    ),
    Challenge(
        name=pgettext("a challenge", "The third deal"),
        brief=_("Only round three counts. By then, all but one card has been dealt: remember them."),
        opponents=("cardinal",),
        goal=goals.win_round_number(3),
        rounds=3,
        seed=21,
    ),
    Challenge(
        name=pgettext("a challenge", "Seeing red"),
        brief=_("Win a round under Red, within three rounds."),
        opponents=("cardinal",),
        goal=goals.win_under((Colour.RED,), 1),
        rounds=3,
        seed=87,
    ),
    Challenge(
        name=pgettext("a challenge", "To the last feather"),
        brief=_("Win two of four rounds with no card left in your hand."),
        opponents=("cardinal",),
        goal=goals.win_with_empty_hand(2),
        rounds=4,
        seed=48,
    ),
    Challenge(
        name=pgettext("a challenge", "The whole game"),
        brief=_("The draw, the bank and every action. Beat Cardinal to 20."),
        opponents=("cardinal",),
        rules="actions",
        target=20,
        seed=33,
    ),
)
