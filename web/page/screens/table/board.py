"""The cards on the table: the seats, the deck, the canvas, the strip of rules and the hand."""

from red7core.cards import COLOURS
from red7core.display.scene import Lead, Scene
from red7core.language.words import COLOUR_NAMES, RULE_LABELS, RULE_TITLES
from red7core.message import _

from ...drawing.cards import backs, row
from ...drawing.dom import Node, by_id, classes, lazy, tag
from ...drawing.faces import portrait
from .seats import seat_node


def draw_board(scene: Scene) -> None:
    """Lay out a scene."""
    holder, longest = scene.holder, scene.longest_palette
    without_hand = holder._replace(hand=None, hand_size=0)  # So that choosing a card leaves the seat alone.
    seats = [
        lazy(seat.number, seat_node, without_hand if seat is holder else seat, longest, seat is holder)
        for seat in scene.seats
    ]
    near = 0 if scene.shared else 1
    by_id("board").set(data_seats=len(seats), data_shared=scene.shared)
    by_id("near").fill(*seats[:near])
    by_id("rivals").fill(*seats[near:])
    by_id("hand").fill(*backs(holder.hand_size) if holder.hand is None else row(holder.hand, fanned=True))
    by_id("hand").set(style={"--count": holder.hand_size})
    by_id("hand").toggle(out=holder.out)
    for place in ("hand-place", "prompt"):
        by_id(place).toggle(**{f"player_{seat}": seat == holder.number for seat in range(4)})
    by_id("pile").fill(*row(scene.canvas))
    title = tag("span", _("Who would lead"), id="strip-title")
    by_id("strip").fill(title, *(lazy(lead.rule, _lead, lead) for lead in scene.strip))
    by_id("deck").toggle(empty=not scene.deck_size)
    by_id("deck-size").fill(scene.deck_label)
    if not scene.canvas:  # A position that was set up may start under any rule.
        by_id("start-card").toggle(**{colour: colour is scene.rule for colour in COLOURS})
    if by_id("felt").changes("rule", scene.rule):
        by_id("rule-colour").fill(_("The rule is {colour}", colour=COLOUR_NAMES[scene.rule]))
        by_id("rule-title").fill(RULE_TITLES[scene.rule])
        by_id("felt").toggle(**{colour: colour is scene.rule for colour in COLOURS})


def clear_board() -> None:
    """Take every card off the table."""
    for name in ("near", "rivals", "hand", "pile", "strip"):
        by_id(name).fill()


def _lead(lead: Lead) -> Node:
    """One rule in the strip, with the face of the player who would lead under it."""
    return tag(
        f"button.{lead.rule}" + classes(yours=lead.yours, changes=lead.changes),
        tag("i.symbol"),
        tag("span.label", RULE_LABELS[lead.rule]),
        " ",
        portrait(lead.leader),
        data_do="point",
        data_arg=lead.rule,
        aria_label=lead.label,
        aria_current=lead.current,
        aria_pressed=lead.pointed,
    )
