"""The fields of the form for any game: `players`, `seat0`, `name0` and so on, `rules`, `length` and more."""

from collections.abc import Mapping
from dataclasses import replace

from ..game import Game
from ..opponents import opponent_of
from ..rules import PLAYER_COUNTS, Rules, parse_rules, parse_target
from .seating import deal, seat_players

PERSON, REMOTE = "person", "remote"
"""These words are also saved in the settings, and sent between devices in online play."""
SEATS = range(max(PLAYER_COUNTS))
SHORT_TARGET = 15
_USUAL_SEATS = (PERSON, "frog", "otter", "owl")


def form_for(remembered: Mapping[str, str], friend: str = "", *, by_link: bool = True) -> dict[str, str]:
    """The fields as they were last used, with a seat for a friend of the kind that is asked for.

    Earlier releases remembered levels, which become the opponents that they stand for. Where the
    site offers no play `by_link`, friends sit at this device.
    """
    friend = friend if by_link else PERSON if friend or REMOTE in remembered.values() else ""
    # A guest who has only ever joined a table has a name here, but has never used the form.
    fields = (
        dict(remembered) if "rules" in remembered else {"rules": "standard", "scoring": "on", **remembered}
    )
    fields.setdefault("length", "usual")
    fields.setdefault("target", "20")
    if fields.get("players") not in [str(count) for count in PLAYER_COUNTS]:
        fields["players"] = "2"
    for seat, usual in enumerate(_USUAL_SEATS):
        kind = fields.get(f"seat{seat}", usual)
        if kind not in (PERSON, REMOTE):
            kind = opponent_of(kind) or usual
        elif friend:
            kind = friend
        fields[f"seat{seat}"] = kind
    if friend:
        fields["seat0"] = PERSON
        if friend not in seats_in(fields)[1:]:
            fields["seat1"] = friend
    return fields


def seats_in(fields: Mapping[str, str]) -> list[str]:
    """Who takes each seat at the table: `person`, `remote` or an opponent."""
    return [fields[f"seat{seat}"] for seat in range(int(fields["players"]))]


def chosen_switches(fields: Mapping[str, str]) -> Rules:
    """The preset, or the switches that are on."""
    if fields["rules"] != "custom":
        return parse_rules(fields["rules"])
    return Rules(
        "scoring" in fields, "bank" if "bank" in fields else "carry", "draw" in fields, "actions" in fields
    )


def chosen_rules(fields: Mapping[str, str]) -> Rules:
    """The same with its target. Raises Red7Error if what was typed is none."""
    rules, length = chosen_switches(fields), fields.get("length")
    if not rules.scoring or length not in ("short", "own"):
        return rules
    target = SHORT_TARGET if length == "short" else parse_target(fields["target"])
    return replace(rules, target=target).at_table(int(fields["players"]))


def chosen_game(fields: Mapping[str, str]) -> Game:
    """Deal the game, for seats that are all at this device."""
    levels = [None if kind == PERSON else kind for kind in seats_in(fields)]
    return deal(chosen_rules(fields), seat_players(levels, [fields.get(f"name{seat}", "") for seat in SEATS]))
