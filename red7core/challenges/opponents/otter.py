"""The otter collects things. Its challenges fill the palette and the bank."""

from ...cards import ALL_CARDS
from ...message import _, pgettext
from ...rules import Rules
from .. import bans, goals
from ..challenge import Challenge

CHALLENGES = (
    Challenge(
        name=pgettext("a challenge", "A pile of pebbles"),
        brief=_("Build a palette of six cards and stay in, within four rounds."),
        opponents=("otter",),
        goal=goals.build_palette(6),
        rounds=4,
        seed=271,
    ),
    Challenge(
        name=pgettext("a challenge", "The river bank"),
        brief=_("The cards that you score are banked, and leave the game. Bank seven in five rounds."),
        opponents=("otter",),
        goal=goals.bank_cards(7),
        rounds=5,
        rules=Rules(deck="bank"),
        seed=202,
    ),
    Challenge(
        name=pgettext("a challenge", "Both paws full"),
        brief=_("Win two of five rounds with three or more scoring cards."),
        opponents=("otter",),
        goal=goals.win_with_cards(3, 2),
        rounds=5,
        seed=19,
    ),
    Challenge(
        name=pgettext("a challenge", "The long way back"),
        brief=_("Otter starts on 30, and you on nothing. Win the game."),
        opponents=("otter",),
        scores=(0, 30),
        seed=82,
    ),
    Challenge(
        name=pgettext("a challenge", "Low tide"),
        brief=_("Every 5, 6 and 7 is banked. Be ahead when too few cards are left to deal."),
        opponents=("otter",),
        rules=Rules(deck="bank"),
        banked=tuple(card for card in ALL_CARDS if card.number >= 5),
        seed=42,
    ),
    Challenge(
        name=pgettext("a challenge", "Finders keepers"),
        brief=_("Win a game to 25, and never discard a 5, a 6 or a 7."),
        opponents=("otter",),
        ban=bans.DISCARDING_HIGH_CARDS,
        target=25,
        seed=148,
    ),
    Challenge(
        name=pgettext("a challenge", "A raft of otters"),
        brief=_("The Advanced game, with the draw and the bank. Be the first of three to 25."),
        opponents=("otter", "otter"),
        rules="advanced",
        target=25,
        seed=47,
    ),
)
