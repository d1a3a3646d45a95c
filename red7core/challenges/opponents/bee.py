"""The bee is never idle. Its challenges put the action cards to work."""

from ...cards import Colour
from ...message import _, pgettext
from .. import bans, goals
from ..challenge import Challenge

CHALLENGES = (
    Challenge(
        name=pgettext("a challenge", "The swarm"),
        brief=_("A played 5 lets you play another card. Play six extra cards in three rounds."),
        opponents=("bee",),
        goal=goals.chain_fives(6),
        rounds=3,
        rules="actions",
        hand="Y5 G5",
        seed=58,
    ),
    Challenge(
        name=pgettext("a challenge", "Honeycomb"),
        brief=_("Score three cards of one colour under Yellow, within three rounds."),
        opponents=("bee",),
        goal=goals.score_cards_at_once(Colour.YELLOW, 3),
        rounds=3,
        rules="advanced",
        hand="Y2 Y4 Y6",
        seed=230,
    ),
    Challenge(
        name=pgettext("a challenge", "The sting"),
        brief=_("A played 1 takes a card from Bee. Do that and win the same round, within two."),
        opponents=("bee",),
        goal=goals.win_with_action(1, 1),
        rounds=2,
        rules="actions",
        hand="Y1",
        seed=2,
    ),
    Challenge(
        name=pgettext("a challenge", "No day off"),
        brief=_("Win two rounds in a row, within four."),
        opponents=("bee",),
        goal=goals.win_in_a_row(2),
        rounds=4,
        seed=44,
    ),
    Challenge(
        name=pgettext("a challenge", "Four jobs to do"),
        brief=_("Use the actions of a 1, a 3, a 5 and a 7, within two rounds."),
        opponents=("bee",),
        goal=goals.use_different_actions(4),
        rounds=2,
        rules="actions",
        seed=72,
    ),
    Challenge(
        name=pgettext("a challenge", "On strike"),
        brief=_("Only Bee may use actions: play no odd card to your palette. Win one of three rounds."),
        opponents=("bee",),
        goal=goals.win_rounds(1),
        ban=bans.ODD_CARDS,
        rounds=3,
        rules="actions",
        seed=105,
    ),
    Challenge(
        name=pgettext("a challenge", "The hive"),
        brief=_("Four players, and every action. Win one of two rounds."),
        opponents=("bee", "bee", "bee"),
        goal=goals.win_rounds(1),
        rounds=2,
        rules="actions",
        seed=6,
    ),
)
