"""The form for any game."""

from collections.abc import Mapping

from red7core.message import Text, _
from red7core.screens.later.setup import SeatRow, SetupScreen

from ...drawing.dom import Node, by_id, tag
from ...drawing.faces import face_of


def draw(screen: SetupScreen) -> None:
    kinds = screen.kinds
    by_id("setup-title").fill(screen.title)
    by_id("seat-choices").fill(*(_seat(row, kinds) for row in screen.rows))
    by_id("new-game").show_fields(screen.fields)
    by_id("about-rules").fill(screen.about_rules)
    by_id("custom-rules").show(screen.fields["rules"] == "custom")
    by_id("deal").fill(screen.deal_label)


def _seat(row: SeatRow, kinds: Mapping[str, Text]) -> Node:
    options = (tag("option", label, value=kind) for kind, label in kinds.items())
    return tag(
        "div.seat-choice",
        tag("span", face_of(row.portrait)),
        tag("select", *options, name=f"seat{row.seat}", aria_label=_("Seat {number}", number=row.seat + 1)),
        tag(
            "input",
            name=f"name{row.seat}",
            aria_label=_("Name in seat {number}", number=row.seat + 1),
            placeholder=_("Name"),
            maxlength=60,
            hidden=not row.takes_name,
        ),
        hidden=not row.at_table,
    )
