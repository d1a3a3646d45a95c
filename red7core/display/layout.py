"""What is said of a table that was set up by hand: who is winning, why, and for how many points."""

from typing import NamedTuple

from ..cards import NO_CARDS, Card, Cards, highest_first
from ..coach.layout import Layout, OwnPile, Pile
from ..language.players import YOU
from ..language.words import holding, points, series, standing, the_card
from ..message import Text, _, ngettext, pgettext
from ..winning import counting


class PileRow(NamedTuple):
    """A palette, the hand or the cards seen."""

    pile: Pile
    name: Text
    cards: list[Card]
    counting: Cards = NO_CARDS
    """Those that count under the rule."""
    note: Text = ""
    winning: bool = False
    description: Text = ""
    """What it has to show under the rule, for a screen reader."""


def names(layout: Layout) -> list[Text]:
    """What each seat is called."""
    return [YOU, *(_("Player {number}", number=seat + 1) for seat in range(1, len(layout.seats)))]


def outcome(layout: Layout) -> tuple[Text, Text]:
    """Who is winning and with what; and what that would score."""
    if not any(layout.palettes):
        return _("Who is winning?"), _("Choose a row, and tap its cards below. Then tap the rule.")
    heading, leader = standing(layout.rule, layout.palettes, names(layout), you=0), layout.leader
    if leader is None:
        return heading, ""
    return heading, _prize(layout, leader)


def pile_rows(layout: Layout) -> list[PileRow]:
    """The palettes, then the hand and the cards seen."""
    return [
        *(_palette_row(layout, seat, name) for seat, name in enumerate(names(layout))),
        PileRow(OwnPile.HAND, _("Your hand"), highest_first(layout.hand)),
        PileRow(
            OwnPile.SEEN,
            pgettext("cards that nobody can hold", "Seen"),
            highest_first(layout.seen),
            note="" if layout.seen else _("on the canvas, or used"),
        ),
    ]


def row_label(row: PileRow) -> Text:
    """A row in words."""
    return series([row.name, *map(the_card, row.cards), row.description, row.note])


def _palette_row(layout: Layout, seat: int, name: Text) -> PileRow:
    palette = layout.palettes[seat]
    if not palette:
        return PileRow(seat, name, [], note=pgettext("a row with no cards yet", "palette"))
    return PileRow(
        seat,
        name,
        highest_first(palette),
        counting(layout.rule, palette),
        points(layout.points(seat)) if layout.rules.scoring else "",
        winning=seat == layout.leader,
        description=holding(layout.rule, palette),
    )


def _prize(layout: Layout, leader: int) -> Text:
    if not layout.rules.scoring:
        return ""
    count = layout.points(leader)
    if layout.seats[leader].score + count >= layout.target:
        return ngettext(
            "That would score {count} point, and win the game.",
            "That would score {count} points, and win the game.",
            count,
        )
    return ngettext("That would score {count} point.", "That would score {count} points.", count)
