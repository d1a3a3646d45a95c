"""A player's place at the table: who they are, the race, their palette and their last turn."""

from collections.abc import Sequence

from red7core.display.recent import Deed
from red7core.display.scene import ShownSeat
from red7core.message import _, ngettext, pgettext

from ...drawing.cards import backs, picture, row
from ...drawing.dom import Node, classes, icon, tag
from ...drawing.faces import portrait
from ...drawing.race import score, track

_WINNING = pgettext("a player", "Winning")


def seat_node(seat: ShownSeat, longest_palette: int, holds_device: bool) -> Node:
    """The hand of the seat that `holds_device` is drawn apart, and a card that is dropped on it is played."""
    runner, name = seat.runner, seat.name
    looks = classes(
        winning=seat.winning,
        out=seat.out,
        to_move=seat.to_move,
        holder=holds_device,
        open=seat.hand,
        choosing=any(each.choosable for each in seat.palette),
    )
    palette = tag(
        "div.palette",
        *row(seat.palette),
        role="group",
        aria_label=_("Palette: {name}", name=name),
        style={"--count": len(seat.palette)},
    )
    place = tag(
        "div.place",
        _avatar(seat),
        tag(
            "div.who",
            tag("h2.name", tag("bdi", name)),
            None if holds_device or seat.out or seat.hand else _held(seat.hand_size),
            tag("span.warning", runner.warning) if runner and runner.warning else None,
        ),
        score(runner) if runner else None,
        track(runner) if runner else None,
        tag("div.cards", palette, _open_hand(seat) if seat.hand else None),
        _tally(seat),
        deeds("p.last", seat.last_turn),
        style={"--longest": longest_palette},
    )
    drop = {"data_drop": "play", "data_do": "control", "data_arg": "play"} if holds_device else {}
    return tag(f"section.seat.player-{seat.number}{looks}", place, **drop)


def deeds(selector: str, turn: Sequence[Deed], *before: Node) -> Node:
    """A turn as a row of words and small cards."""
    steps = (tag(f"span.deed.{deed.kind}", tag("span", deed.label), " ", _card_of(deed)) for deed in turn)
    return tag(selector + classes(long=len(turn) > 2), *before, *steps)


def _card_of(deed: Deed) -> Node | None:
    if deed.card:
        return picture(deed.card)
    return tag("b.chip.unseen-card", role="img", aria_label=_("a card")) if deed.kind == "drew" else None


def _avatar(seat: ShownSeat) -> Node:
    face = portrait(seat.portrait, seat.mood)
    if seat.is_you:
        return tag("button.avatar", face, data_do="edit-profile", aria_label=_("Your name and face"))
    return tag("span.avatar", face)


def _held(count: int) -> Node:
    fan = tag("span.backs", *backs(count), style={"--count": count})
    label = ngettext("{count} card in hand", "{count} cards in hand", count)
    # Translators: after a player's name, how many cards are in their hand. Keep it very short.
    words = ngettext("holds {count}", "holds {count}", count)
    return tag("span.held", tag("span", words), fan, role="img", aria_label=label)


def _open_hand(seat: ShownSeat) -> Node:
    cards, label = seat.hand or (), _("Hand: {name}", name=seat.name)
    return tag("div.open-hand", *row(cards), role="group", aria_label=label, style={"--count": len(cards)})


def _tally(seat: ShownSeat) -> Node:
    crown = tag("span.crown", icon("crown"), role="img", aria_label=_WINNING) if seat.winning else None
    runner = None if seat.out else seat.runner
    prospect = tag("span.prospect" + classes(decisive=runner.would_win), runner.prospect) if runner else None
    return tag("p.tally", tag("b", crown, seat.tally), " ", prospect)
