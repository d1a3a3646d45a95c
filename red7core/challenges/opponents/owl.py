"""The owl likes to make the rules, and its challenges are about them."""

from ...message import _, pgettext
from ...rules import Rules
from .. import bans, goals
from ..challenge import Challenge

CHALLENGES = (
    Challenge(
        name=pgettext("a challenge", "Seven amendments"),
        brief=_("Discard all seven colours within four rounds."),
        opponents=("owl",),
        goal=goals.set_different_rules(7),
        rounds=4,
        seed=47,
    ),
    Challenge(
        name=pgettext("a challenge", "Three rulings"),
        brief=_("Win a round under each of three different rules, within six rounds."),
        opponents=("owl",),
        goal=goals.win_under_different_rules(3),
        rounds=6,
        seed=39,
    ),
    Challenge(
        name=pgettext("a challenge", "A parliament of owls"),
        brief=_("At a table of four, do not be the first out in any of three rounds."),
        opponents=("owl", "owl", "owl"),
        goal=goals.outlast_somebody(3),
        rounds=3,
        seed=33,
    ),
    Challenge(
        name=pgettext("a challenge", "Point of order"),
        brief=_(
            "A played 7 can discard from your palette. Set the rule that way three times in four rounds."
        ),
        opponents=("owl",),
        goal=goals.discard_from_palette(3),
        rounds=4,
        rules=Rules(actions=True),
        hand="I7",
        seed=66,
    ),
    Challenge(
        name=pgettext("a challenge", "Never the same law"),
        brief=_("Change the rule on every turn, or fold. Win two of five rounds."),
        opponents=("owl",),
        goal=goals.win_rounds(2),
        ban=bans.KEEPING_THE_RULE,
        rounds=5,
        seed=71,
    ),
    Challenge(
        name=pgettext("a challenge", "The last word"),
        brief=_("Win a round with a discard as your last move, within four rounds."),
        opponents=("owl",),
        goal=goals.win_with_discard(1),
        rounds=4,
        seed=96,
    ),
    Challenge(
        name=pgettext("a challenge", "The small print"),
        brief=_("Win a game to 20, and never play a 7 to your palette."),
        opponents=("owl",),
        ban=bans.SEVENS,
        target=20,
        seed=70,
    ),
)
