"""Rule sets: four independent switches, and the presets that name common mixes."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Literal

from .errors import Red7Error, quote
from .text import fold

PLAYER_COUNTS = range(2, 5)
HAND_SIZE = 7
CARDS_DEALT = HAND_SIZE + 1  # To each player: a hand and one palette card.
_TARGETS = {2: 40, 3: 35, 4: 30}


@dataclass(frozen=True, slots=True)
class Rules:
    """A rule set. The defaults are the `standard` game."""

    scoring: bool = True
    """Play rounds for points up to a target, rather than a single round."""
    deck: Literal["carry", "bank"] = "carry"
    """Carry the deck between rounds, or bank the scored cards and shuffle all the others."""
    draw: bool = False
    """A discard higher than the size of the palette earns a card."""
    actions: bool = False
    """An odd card played to the palette triggers its action."""

    def __post_init__(self) -> None:
        for switch in ("scoring", "draw", "actions"):
            if not isinstance(value := getattr(self, switch), bool):
                raise Red7Error(f"The switch '{switch}' is true or false, not {quote(value)}.")
        if self.deck not in ("carry", "bank"):
            raise Red7Error(f"The switch 'deck' is 'carry' or 'bank', not {quote(self.deck)}.")

    def __str__(self) -> str:
        """A preset's name, or else the switches that are on, such as `scoring+carry+draw`."""
        return _PRESET_NAMES.get(self) or "+".join(
            ["scoring"] * self.scoring + [self.deck] + ["draw"] * self.draw + ["actions"] * self.actions
        )


PRESETS = {
    "standard": Rules(),
    "quick": Rules(scoring=False),
    "advanced": Rules(deck="bank", draw=True),
    "actions": Rules(deck="bank", draw=True, actions=True),
}
_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}


def parse_rules(rules: object) -> Rules:
    """Read a rule set from a preset's name, its text form or a dict of switches."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, dict):
        for switch in rules:
            if switch not in asdict(Rules()):
                raise Red7Error(f"{quote(switch)} is not a switch: use scoring, deck, draw or actions.")
        return Rules(**rules)
    if isinstance(rules, str):
        if fold(rules) in PRESETS:
            return PRESETS[fold(rules)]
        on = set(fold(rules).replace("+", " ").split())  # In a link, a plus arrives as a space.
        if on - {"scoring", "draw", "actions"} in ({"carry"}, {"bank"}):
            return Rules("scoring" in on, "bank" if "bank" in on else "carry", "draw" in on, "actions" in on)
    raise Red7Error(
        f"{quote(rules)} is not a rule set: use {', '.join(PRESETS)}, or switches like scoring+carry+draw."
    )


def check_player_count(players: object) -> int:
    """Refuse anything but 2, 3 or 4."""
    if type(players) is not int or players not in PLAYER_COUNTS:
        raise Red7Error(f"Red7 is for 2 to 4 players, not {quote(players)}.")
    return players


def check_seat(seat: object, players: int) -> int:
    """Refuse a seat that is not at the table."""
    if type(seat) is not int or not 0 <= seat < players:
        raise Red7Error(f"There is no seat {quote(seat)}: the seats are 0 to {players - 1}.")
    return seat


def target(players: int) -> int:
    """The score that wins a game with scoring."""
    return _TARGETS[players]
