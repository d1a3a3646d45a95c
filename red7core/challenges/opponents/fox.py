"""The fox plays for plenty, and not always fairly. Its challenges are about points."""

from ...message import _, pgettext
from .. import bans, goals
from ..challenge import Challenge

CHALLENGES = (
    Challenge(
        name=pgettext("a challenge", "The big haul"),
        brief=_("Score 20 points in a single round, within three rounds."),
        opponents=("fox",),
        goal=goals.score_in_one_round(20),
        rounds=3,
        seed=195,
    ),
    Challenge(
        name=pgettext("a challenge", "Lock the henhouse"),
        brief=_("Win a game to 20, and fold before Fox can score 10 in a round."),
        opponents=("fox",),
        ban=bans.conceding(10),
        target=20,
        seed=75,
    ),
    Challenge(
        name=pgettext("a challenge", "Pickpocket"),
        brief=_("Take three of Fox's cards with your 1s, within two rounds."),
        opponents=("fox",),
        goal=goals.take_cards(3),
        rounds=2,
        rules="actions",
        hand="O1",
        seed=26,
    ),
    Challenge(
        name=pgettext("a challenge", "Chicken feed"),
        brief=_("Win a round for 7 points or fewer, within three rounds."),
        opponents=("fox",),
        goal=goals.win_scoring_at_most(7, 1),
        rounds=3,
        seed=25,
    ),
    Challenge(
        name=pgettext("a challenge", "Between two foxes"),
        brief=_("Both foxes start on 5, and you on nothing. Be the first to 15."),
        opponents=("fox", "fox"),
        scores=(0, 5, 5),
        target=15,
        seed=168,
    ),
    Challenge(
        name=pgettext("a challenge", "A head start"),
        brief=_("Fox begins with three cards in its palette. Win that round, and the next."),
        opponents=("fox",),
        goal=goals.win_rounds(2),
        ban=bans.LOSING_A_ROUND,
        rounds=2,
        palettes={1: "O4 B2 V5"},
        seed=322,
    ),
    Challenge(
        name=pgettext("a challenge", "Smash and grab"),
        brief=_("Win a game to 30 in only three rounds."),
        opponents=("fox",),
        rounds=3,
        target=30,
        seed=136,
    ),
)
