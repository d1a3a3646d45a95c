"""The frog is patient and thrifty. Its challenges make a hand last."""

from ...cards import Colour
from ...message import _, pgettext
from .. import bans, goals
from ..challenge import Challenge

CHALLENGES = (
    Challenge(
        name=pgettext("a challenge", "One hop at a time"),
        brief=_("Never spend two cards in one turn. Win two of five rounds."),
        opponents=("frog",),
        goal=goals.win_rounds(2),
        ban=bans.TWO_CARDS,
        rounds=5,
        seed=84,
    ),
    Challenge(
        name=pgettext("a challenge", "Catching flies"),
        brief=_("Discard only when it draws you a card. Win two of four rounds."),
        opponents=("frog",),
        goal=goals.win_rounds(2),
        ban=bans.DISCARDING_WITHOUT_DRAW,
        rounds=4,
        rules="advanced",
        seed=193,
    ),
    Challenge(
        name=pgettext("a challenge", "Lily pads"),
        brief=_("Score a run of four under Indigo, within five rounds."),
        opponents=("frog",),
        goal=goals.score_cards_at_once(Colour.INDIGO, 4),
        rounds=5,
        hand="G3 B4 I5",
        seed=41,
    ),
    Challenge(
        name=pgettext("a challenge", "Tadpole"),
        brief=_("Your first hand has nothing above a 3. Win that round, and the next."),
        opponents=("frog",),
        goal=goals.win_rounds(2),
        ban=bans.LOSING_A_ROUND,
        rounds=2,
        hand="R1 B1 O2 G2 I2 Y3 V3",
        seed=27,
    ),
    Challenge(
        name=pgettext("a challenge", "A light lunch"),
        brief=_("Win a round with at most five cards spent, within four rounds."),
        opponents=("frog",),
        goal=goals.win_spending_at_most(5, 1),
        rounds=4,
        seed=164,
    ),
    Challenge(
        name=pgettext("a challenge", "The long jump"),
        brief=_("Use the draw to win a round that lasts eight of your turns, within four."),
        opponents=("frog",),
        goal=goals.win_after_turns(8),
        rounds=4,
        rules="advanced",
        seed=209,
    ),
    Challenge(
        name=pgettext("a challenge", "A crowded pond"),
        brief=_("Moth, Otter and Frog all want the pond. Win two of four rounds."),
        opponents=("frog", "otter", "moth"),
        goal=goals.win_rounds(2),
        rounds=4,
        seed=204,
    ),
)
