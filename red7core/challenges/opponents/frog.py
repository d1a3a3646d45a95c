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
        seed=1,
    ),
    Challenge(
        name=pgettext("a challenge", "Catching flies"),
        brief=_("Discard only when it draws you a card. Win two of four rounds."),
        opponents=("frog",),
        goal=goals.win_rounds(2),
        ban=bans.DISCARDING_WITHOUT_DRAW,
        rounds=4,
        rules="advanced",
        seed=1,
    ),
    Challenge(
        name=pgettext("a challenge", "Lily pads"),
        brief=_("Score a run of four under Indigo, within five rounds."),
        opponents=("frog",),
        goal=goals.score_cards_at_once(Colour.INDIGO, 4),
        rounds=5,
        seed=1,
    ),
    Challenge(
        name=pgettext("a challenge", "Tadpole"),
        brief=_("Your first hand is all 1s and 2s. Win that round, and the next."),
        opponents=("frog",),
        goal=goals.win_rounds(2),
        ban=bans.LOSING_A_ROUND,
        rounds=2,
        hand="R1 Y1 B1 V1 O2 G2 I2",
        seed=7,
    ),
    Challenge(
        name=pgettext("a challenge", "A light lunch"),
        brief=_("Win two of six rounds with at most five cards spent in each."),
        opponents=("frog",),
        goal=goals.win_spending_at_most(5, 2),
        rounds=6,
        seed=5,
    ),
    Challenge(
        name=pgettext("a challenge", "The long jump"),
        brief=_("Use the draw to last eight turns in one round, within three rounds."),
        opponents=("frog",),
        goal=goals.last_turns_in_one_round(8),
        rounds=3,
        rules="advanced",
        seed=0,
    ),
    Challenge(
        name=pgettext("a challenge", "A crowded pond"),
        brief=_("Moth, Otter and Frog all want the pond. Win two of four rounds."),
        opponents=("frog", "otter", "moth"),
        goal=goals.win_rounds(2),
        rounds=4,
        seed=1,
    ),
)
