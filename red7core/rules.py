"""Rule sets: four independent switches and a target, and the presets that name common mixes."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass, replace
from typing import Literal

from .errors import Red7Error, quote
from .message import _
from .text import fold

PLAYER_COUNTS = range(2, 5)
HAND_SIZE = 7
CARDS_DEALT = HAND_SIZE + 1  # To each player: a hand and one palette card.
USUAL_TARGETS = {2: 40, 3: 35, 4: 30}
"""The score that wins, by the number of players."""
TARGETS = range(1, 201)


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
    target: int | None = None
    """The score that wins; None for the usual 40, 35 or 30. A game without scoring has none."""

    def __post_init__(self) -> None:
        for switch in ("scoring", "draw", "actions"):
            if not isinstance(value := getattr(self, switch), bool):
                raise Red7Error(f"The switch '{switch}' is true or false, not {quote(value)}.")
        if self.deck not in ("carry", "bank"):
            raise Red7Error(f"The switch 'deck' is 'carry' or 'bank', not {quote(self.deck)}.")
        if self.target is not None and (type(self.target) is not int or self.target not in TARGETS):
            raise _not_a_target(self.target)
        if not self.scoring:
            object.__setattr__(self, "target", None)

    def __str__(self) -> str:
        """A preset's name or the switches that are on, then any target: `scoring+carry+draw+target15`."""
        if self.target:
            return f"{replace(self, target=None)}+target{self.target}"
        return _PRESET_NAMES.get(self) or "+".join(
            ["scoring"] * self.scoring + [self.deck] + ["draw"] * self.draw + ["actions"] * self.actions
        )

    def target_for(self, players: int) -> int:
        """The score that wins at a table of some size."""
        return self.target or USUAL_TARGETS[players]

    def at_table(self, players: int) -> Rules:
        """These rules with the target left unsaid if it is the usual one, so that a game has one form."""
        return replace(self, target=None) if self.target == USUAL_TARGETS[players] else self


PRESETS = {
    "standard": Rules(),
    "quick": Rules(scoring=False),
    "advanced": Rules(deck="bank", draw=True),
    "actions": Rules(deck="bank", draw=True, actions=True),
}
_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}


def write_rules(rules: Rules) -> dict[str, object]:
    """A rule set as plain JSON data. The usual target is left out."""
    return {name: value for name, value in asdict(rules).items() if value is not None}


def parse_rules(rules: object) -> Rules:
    """Read a rule set from a preset's name, its text form or a dict of switches."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, dict):
        for switch in rules:
            if switch not in asdict(Rules()):
                raise Red7Error(
                    f"{quote(switch)} is not a switch: use scoring, deck, draw, actions or target."
                )
        return Rules(**rules)
    if isinstance(rules, str):
        text = fold(rules).replace("+", " ")  # In a link, a plus arrives as a space.
        switches, has_target, target = text.partition("target")
        if parsed := _switched_on(set(switches.split())):
            return replace(parsed, target=parse_target(target.lstrip(" =:"))) if has_target else parsed
    raise Red7Error(
        f"{quote(rules)} is not a rule set: use {', '.join(PRESETS)}, or switches like scoring+carry+draw."
    )


def parse_target(text: str) -> int:
    """Read the score that wins."""
    if not (re.fullmatch("[0-9]{1,9}", fold(text)) and int(fold(text)) in TARGETS):
        raise _not_a_target(text)
    return int(fold(text))


def _switched_on(words: set[str]) -> Rules | None:
    if words - {"scoring", "draw", "actions"} in ({"carry"}, {"bank"}):
        return Rules(
            "scoring" in words, "bank" if "bank" in words else "carry", "draw" in words, "actions" in words
        )
    return PRESETS.get(" ".join(words))


def _not_a_target(value: object) -> Red7Error:
    return Red7Error(
        _("The target is a whole number from 1 to {limit}, not {text}.", limit=TARGETS[-1], text=quote(value))
    )


def check_player_count(players: object) -> int:
    """Refuse anything but 2, 3 or 4."""
    if type(players) is not int or players not in PLAYER_COUNTS:
        raise Red7Error(_("Red7 is for 2 to 4 players, not {text}.", text=quote(players)))
    return players


def check_seat(seat: object, players: int) -> int:
    """Refuse a seat that is not at the table."""
    if type(seat) is not int or not 0 <= seat < players:
        raise Red7Error(f"There is no seat {quote(seat)}: the seats are 0 to {players - 1}.")
    return seat
