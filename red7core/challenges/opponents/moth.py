"""The moth is drawn to anything bright. Its challenges are a first look around."""

from ...cards import Colour
from ...message import _, pgettext
from ...rules import Rules
from .. import goals
from ..challenge import Challenge

CHALLENGES = (
    Challenge(
        name=pgettext("a challenge", "First light"),
        brief=_("Win two of five rounds."),
        opponents=("moth",),
        goal=goals.win_rounds(2),
        rounds=5,
        seed=9,
    ),
    Challenge(
        name=pgettext("a challenge", "Two at once"),
        brief=_("Play and discard in the same turn, nine times in three rounds."),
        opponents=("moth",),
        goal=goals.play_and_discard(9),
        rounds=3,
        seed=3,
    ),
    Challenge(
        name=pgettext("a challenge", "Drawn to the flame"),
        brief=_("A discard higher than the size of your palette now draws a card. Draw ten in three rounds."),
        opponents=("moth",),
        goal=goals.draw_cards(10),
        rounds=3,
        rules=Rules(draw=True),
        seed=34,
    ),
    Challenge(
        name=pgettext("a challenge", "Hold still"),
        brief=_("Win a round without changing the rule, within six rounds."),
        opponents=("moth",),
        goal=goals.win_without_changing_rule(1),
        rounds=6,
        seed=13,
    ),
    Challenge(
        name=pgettext("a challenge", "Bright colours"),
        brief=_("Gather five colours in your palette and stay in, within three rounds."),
        opponents=("moth",),
        goal=goals.gather_colours(5),
        rounds=3,
        seed=95,
    ),
    Challenge(
        name=pgettext("a challenge", "Round the lamp"),
        brief=_("Two moths join you. Be the first of three to 20."),
        opponents=("moth", "moth"),
        target=20,
        seed=74,
    ),
    Challenge(
        name=pgettext("a challenge", "Night flight"),
        brief=_("Win two of six rounds under a colour of the night: Blue, Indigo or Violet."),
        opponents=("moth",),
        goal=goals.win_under((Colour.BLUE, Colour.INDIGO, Colour.VIOLET), 2),
        rounds=6,
        seed=81,
    ),
)
