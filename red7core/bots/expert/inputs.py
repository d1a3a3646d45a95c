"""The names of the network's inputs, in the order of the model's rows. `features` works out their values.

They describe the table just after a turn, from the side of its player ("my"). "They" is the next player.
An input is an amount, a choice among a few cases, or one card of a pile. Most amounts are chances.

key        a card of a rule's colour, whose discard sets that rule
lift       a card whose play puts its player in the lead under a rule
builder    a card that would add to a palette's qualifying cards
single     a card that wins alone, as a play or as a discard
pair       a play and a discard that win together
outrunner  a lift of theirs that no play of mine can top
spoiling   said of a card that is a lift under every rule that I could now take by a discard alone
crushing   said of a card that is an outrunner under every rule that I hold a key for
awkward    said of a winning discard of theirs that I cannot answer by a play
"""

from typing import NamedTuple

from ...cards import COLOURS

UNIT = 32
"""An amount of 1. No amount is above 4."""
ABSENT = -1
"""The value of a choice about a seat that is empty."""


class UnderRule(NamedTuple):
    """The next player and I, under one of the seven rules."""

    wins_by_discard: float
    wins_by_pair: float
    wins_by_play: float
    outruns_by_play: float
    outruns_by_pair: float
    outruns_my_key: float
    refuge: float
    """I lead and hold a key, and they hold no lift."""
    keys_held: int
    builders_held: int
    i_could_draw: int
    my_points: int
    their_points: int
    enough_for_me: int
    """My points would win the game."""
    enough_for_them: int


class NextTurn(NamedTuple):
    """What the next player may lack, and what is then at stake."""

    stuck: float
    no_single: float
    no_play: float
    no_discard: float
    no_spoiling_play: float
    no_spoiling_outrunner: float
    no_crushing_outrunner: float
    no_awkward_discard: float
    no_discard_costing_two: float
    no_fatal_discard: float
    no_mild_single: float
    no_crushing_pair: float
    no_spoiling_pair: float
    refuges: float
    points_if_stuck: float
    game_if_stuck: float
    singles_held: int
    my_score: int
    unseen_cards: int
    i_drew: int
    top_card_known: int
    my_drawers: int


class OfNumber(NamedTuple):
    """How many cards of one number are in our hands. Mine count only with the actions."""

    theirs: int
    mine: int


class LaterUnderRule(NamedTuple):
    """The third or the fourth player, under one rule."""

    wins_by_discard: float
    outruns: float
    points: int


class LaterTurn(NamedTuple):
    """The third or the fourth player's turn, if the table stayed as it is."""

    stuck: float
    no_single: float
    wins_by_play: float
    awkward_discard: float
    discard_for_the_game: float
    palette_size: int


class MyNextTurn(NamedTuple):
    """The chance that each kind of turn still wins for me, once every opponent has played some card."""

    by_play: float
    by_discard: float
    by_pair: float


class Draws(NamedTuple):
    """The next player's winning discards that also earn a card."""

    drawing_discard: float
    awkward_drawing_discard: float


class Actions(NamedTuple):
    """The next player's turn and mine, allowing for the actions."""

    wins_by_one: float
    wins_by_seven: float
    wins_by_five: float
    builds_twice: float
    no_play: float
    no_single: float
    stuck: float
    my_sevens: int
    my_ones: int
    my_plain_builders: int


class RuleChoices(NamedTuple):
    """How the palettes compare under one rule."""

    my_margin: int
    my_lifts: int
    my_depth: int
    """My margin if my whole hand were in my palette."""
    third_margin: int
    fourth_margin: int


class TableChoices(NamedTuple):
    """The table as a whole. A need is the points that a player lacks to win the game."""

    my_rule_changes: int
    my_singles: int
    hand_sizes: int
    palette_sizes: int
    stage: int
    """How many are still in, and whether my turn is over, waits for a 3's card, or took me out."""
    rules: int
    my_need: int
    their_need: int
    third_need: int
    fourth_need: int
    third_hand_size: int
    fourth_hand_size: int


def _named(group: str, fields: tuple[str, ...]) -> list[str]:
    return [f"{group}.{field}" for field in fields]


def _by_rule(group: str, fields: tuple[str, ...]) -> list[str]:
    return [name for colour in reversed(COLOURS) for name in _named(f"{group}.{colour.name.lower()}", fields)]


def _later(player: str) -> list[str]:
    return _by_rule(player, LaterUnderRule._fields) + _named(player, LaterTurn._fields)


AMOUNTS = [
    *_by_rule("next", UnderRule._fields),
    *_named("next", NextTurn._fields),
    *[name for number in range(1, 8) for name in _named(f"number{number}", OfNumber._fields)],
    *_later("third"),
    *_later("fourth"),
    *_by_rule("me", ("lift_lasts",)),
    *_named("me", MyNextTurn._fields),
    *_named("draws", Draws._fields),
    *_named("actions", Actions._fields),
]
CHOICES = dict(
    zip(
        _by_rule("rule", RuleChoices._fields) + _named("table", TableChoices._fields),
        RuleChoices(40, 16, 24, 10, 10) * 7 + TableChoices(16, 16, 64, 64, 12, 4, 12, 12, 12, 12, 8, 8),
        strict=True,
    )
)
"""How many cases each choice has."""
PILES = ("my_hand", "my_palette", "their_palette", "third_palette", "fourth_palette")

INPUTS = dict.fromkeys(AMOUNTS, 1) | CHOICES | dict.fromkeys(PILES, 49)
"""How many rows of the network's first layer each input has."""
