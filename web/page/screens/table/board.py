"""The cards on the table: the seats, the deck, the canvas, the strip of rules and the hand."""

from red7core.cards import COLOURS
from red7core.display.portraits import initials
from red7core.display.scene import Lead, Scene, Seat
from red7core.display.talk import Remark
from red7core.language.words import COLOUR_NAMES, RULE_LABELS, RULE_TITLES, grouped, points
from red7core.message import Text, _, ngettext, pgettext
from red7core.opponents import RATING_OF

from ...drawing.cards import backs, row
from ...drawing.dom import Node, by_id, classes, lazy, tag
from ...drawing.faces import portrait


def draw_board(scene: Scene, speech: Remark | None) -> None:
    """Lay out a scene."""
    near, *rivals = scene.seats
    seats = [
        lazy(
            place,
            _seat,
            seat if place else seat._replace(hand=None, hand_size=0),  # The nearest hand is drawn apart.
            scene.target,
            scene.longest_palette,
            speech.words if speech and speech.seat == seat.number else "",
        )
        for place, seat in enumerate((near, *rivals))
    ]
    by_id("board").set(data_seats=len(seats))
    by_id("board").toggle(scoring=scene.target)
    by_id("near").fill(seats[0])
    by_id("rivals").fill(*seats[1:])
    by_id("hand").fill(*backs(near.hand_size) if near.hand is None else row(near.hand, fanned=True))
    by_id("hand").set(style={"--count": near.hand_size})
    by_id("hand").toggle(out=near.out)
    by_id("pile").fill(*row(scene.canvas))
    title = tag("span", _("Who would lead"), id="strip-title")
    by_id("strip").fill(title, *(lazy(lead.rule, _lead, lead) for lead in scene.strip))
    by_id("deck").toggle(empty=not scene.deck_size)
    by_id("deck-size").fill(str(scene.deck_size))
    by_id("deck-size").set(aria_label=scene.deck_label)
    by_id("deck-other").fill(scene.other_pile)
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


def _seat(seat: Seat, target: int | None, longest_palette: int, speech: Text) -> Node:
    name, animal = seat.name, seat.portrait.animal
    score = tag(
        "b.counter",
        tag("span", str(seat.score)),
        role="img",
        aria_label=_("Score: {score} of {target}", score=seat.score, target=target),
    )
    crown = tag("svg.crown", tag("use", href="#icon-crown"), viewBox="0 0 24 24", aria_hidden=True)
    share = {"--share": f"{min(seat.score / target, 1) if target else 0:.0%}"}
    held = ngettext("{count} card in hand", "{count} cards in hand", seat.hand_size)
    who = tag(
        "div.who",
        tag("h2.name", name),
        tag("div.ring", portrait(seat.portrait, seat.mood), score if target else None, crown, style=share),
        tag("span.rating", grouped(RATING_OF[animal]) if animal else ""),
        tag(
            "span.held",
            tag("span.backs", *backs(seat.hand_size), style={"--count": seat.hand_size}),
            tag("b", str(seat.hand_size)),
            role="img",
            aria_label=held,
        ),
    )
    palette = tag(
        "div.palette",
        *row(seat.palette),
        role="group",
        aria_label=_("Palette: {name}", name=name),
        style={"--count": len(seat.palette)},
    )
    open_hand = tag(
        "div.open-hand",
        *row(seat.hand or ()),
        role="group",
        aria_label=_("Hand: {name}", name=name),
        style={"--count": len(seat.hand or ())},
    )
    looks = classes(
        winning=seat.winning,
        out=seat.out,
        to_move=seat.to_move,
        open=seat.hand,
        choosing=any(each.choosable for each in seat.palette),
        unrated=not animal,
        initialled=not animal and initials(name) == name,
    )
    bubble = tag("p.speech", speech, aria_hidden=True, key=speech)
    parts = who, palette, _tally(seat, scoring=target is not None), open_hand, bubble
    return tag(f"section.seat{looks}", tag("div.place", *parts, style={"--longest": longest_palette}))


def _tally(seat: Seat, *, scoring: bool) -> Node:
    counting = [each.card.number for each in seat.palette if each.counts]
    state = (
        pgettext("a player", "Out") if seat.out else pgettext("a player", "Winning") if seat.winning else ""
    )
    cards = "" if seat.out else ngettext("{count} card", "{count} cards", len(counting))
    worth = points(sum(counting)) if scoring and not seat.out else ""
    return tag(
        "p.tally", tag("span.state", state), " ", tag("span.cards", cards), " ", tag("span.points", worth)
    )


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
