"""The form for any game."""

from collections.abc import Mapping

from red7core.message import Text, _
from red7core.screens.actions import doing
from red7core.screens.later.setup import SeatRow, SetupScreen

from ...drawing.dom import Node, button, by_id, tag
from ...drawing.faces import face_of


def draw(screen: SetupScreen) -> None:
    kinds = screen.kinds
    by_id("setup-title").fill(screen.title)
    by_id("seat-choices").fill(*(_seat(screen, row, kinds) for row in screen.rows))
    by_id("new-game").show_fields(screen.fields)
    by_id("about-rules").fill(screen.about_rules)
    by_id("custom-rules").show(screen.fields["rules"] == "custom")
    by_id("lengths").show(screen.has_target)
    by_id("target-choice").show(screen.has_target and screen.fields["length"] == "own")
    by_id("length").fill(screen.about_length)
    by_id("deal").fill(screen.deal_label)


def _seat(screen: SetupScreen, row: SeatRow, kinds: Mapping[str, Text]) -> Node:
    face, label = face_of(row.portrait), _("Face in seat {number}", number=row.seat + 1)
    options = (tag("option", name, value=kind) for kind, name in kinds.items())
    return tag(
        "div.seat-choice",
        button("", doing(screen.on_pick_face, row.seat), face, type="button", aria_label=label)
        if row.is_person
        else tag("span", face),
        tag("select", *options, name=f"seat{row.seat}", aria_label=_("Seat {number}", number=row.seat + 1)),
        tag(
            "input",
            name=f"name{row.seat}",
            aria_label=_("Name in seat {number}", number=row.seat + 1),
            placeholder=row.placeholder,
            maxlength=60,
            hidden=not row.is_person,
        ),
        hidden=not row.at_table,
    )
