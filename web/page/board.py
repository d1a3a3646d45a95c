"""Draws a scene on the table, touching only what has changed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from red7core.cards import COLOURS, Card
from red7core.display.scene import Face, Scene, Seat
from red7core.language.words import RULE_LABELS, RULE_TITLES

from . import motion
from .cards import Faces, back, turn_in_brief
from .dom import arrange, by_id, from_template, is_visible, part, set_attributes, set_classes, show, write

if TYPE_CHECKING:
    from js import Element, Rect

_ROOMY_ROW = 4  # Cards. More than these overlap, and so lose their captions.


class Board:
    """The seats, the canvas, the strip of rules and the hand."""

    def __init__(self) -> None:
        self.scene: Scene | None = None
        self._faces = Faces()
        self._on_table: dict[Card, Element] = {}
        self._seats = [from_template("seat") for _ in range(4)]
        self._strip = [from_template("lead") for _ in COLOURS]
        for lead, rule in zip(self._strip, COLOURS, strict=True):
            lead.className = str(rule)
            set_attributes(lead, data_arg=str(rule))
            part(lead, ".label").textContent = str(RULE_LABELS[rule])
        by_id("near").append(self._seats[0])
        by_id("strip").append(*self._strip)

    def clear(self) -> None:
        """Take every card off the table."""
        for element in self._on_table.values():
            element.remove()
        self.scene, self._on_table, self._faces = None, {}, Faces()

    def draw(self, scene: Scene, *, animated: bool) -> None:
        """Show a scene, with cards gliding from where they were."""
        old, self.scene = self.scene, scene
        if scene == old:
            return
        moving = animated and (old is None or _places(old) != _places(scene))
        were = dict(self._on_table)
        before = motion.measure(were) if moving and old and old.round == scene.round else {}

        self._on_table = {}
        _set_shape(scene)
        self._draw_middle(scene, old)
        arrange(by_id("rivals"), self._seats[1 : len(scene.seats)])
        for position, seat in enumerate(scene.seats):
            if not old or old.target != scene.target or old.seats[position : position + 1] != (seat,):
                _draw_seat(self._seats[position], seat, scene.target)
            self._lay(part(self._seats[position], ".palette"), seat.palette)
            if position:
                self._lay(part(self._seats[position], ".open-hand"), seat.hand or ())
        self._draw_hand(scene.seats[0])
        if moving:
            self._animate(scene, old, were, before)

    def _lay(self, holder: Element, faces: Iterable[Face]) -> None:
        elements = {face.card: self._faces.element(face) for face in faces}
        self._on_table |= elements
        arrange(holder, list(elements.values()))
        holder.style.setProperty("--count", str(len(elements)))
        set_classes(holder, long=len(elements) > _ROOMY_ROW)

    def _draw_hand(self, seat: Seat) -> None:
        hand = by_id("hand")
        set_classes(hand, out=seat.out)
        if seat.hand is None:
            hand.replaceChildren(*(back() for _ in range(seat.hand_size)))
        else:
            self._lay(hand, seat.hand)

    def _draw_middle(self, scene: Scene, old: Scene | None) -> None:
        if not old or old.rule != scene.rule:
            for name in ("glow", "canvas"):
                set_classes(by_id(name), **{str(colour): colour is scene.rule for colour in COLOURS})
        self._lay(by_id("pile"), scene.canvas)
        deck, other, *_ = *scene.piles, "", ""
        show("deck", deck)
        write("deck-size", deck)
        write("deck-other", other)
        write("rule-colour", f"{scene.rule.title()} rule")
        write("rule-title", RULE_TITLES[scene.rule])
        for index, (element, lead) in enumerate(zip(self._strip, scene.strip, strict=True)):
            if not old or old.strip[index] != lead:
                set_attributes(
                    element, aria_label=lead.label, aria_current=lead.current, aria_pressed=lead.pointed
                )
                leader = part(element, ".leader")
                leader.textContent = str(lead.name)
                set_classes(leader, yours=lead.yours)

    def _animate(
        self, scene: Scene, old: Scene | None, were: dict[Card, Element], before: dict[Card, Rect]
    ) -> None:
        deck = by_id("deck" if is_visible(by_id("deck")) else "canvas").getBoundingClientRect()
        if not old or not before:
            motion.deal(self._on_table.values(), deck)
            return
        mover = next((position for position, seat in enumerate(old.seats) if seat.to_move), 0)
        hidden_hand = part(self._seats[mover], ".held").getBoundingClientRect()
        in_hand = {face.card for face in scene.seats[0].hand or ()}
        drawn = deck if old.seats[0].hand is not None else by_id("hand").getBoundingClientRect()
        for card, after in motion.measure(self._on_table).items():
            source = drawn if card in in_hand else hidden_hand
            motion.glide(self._on_table[card], before.get(card, source), after, arriving=card not in before)
        for seat in old.seats:
            for face in seat.palette:
                if face.card not in self._on_table:
                    motion.send_away(were[face.card], before[face.card], deck)


def _places(scene: Scene) -> list[list[Card]]:
    piles = [
        scene.canvas,
        *(seat.palette for seat in scene.seats),
        *(seat.hand or () for seat in scene.seats),
    ]
    return [[face.card for face in pile] for pile in piles]


def _set_shape(scene: Scene) -> None:
    """Tell the styles how much there is to fit on the table."""
    board, seats = by_id("board"), scene.seats
    board.style.setProperty("--seats", str(len(seats)))
    set_classes(
        board,
        duel=len(seats) == 2,
        crowded=any(seat.hand is not None for seat in seats[1:]),
        packed=any(seat.hand for seat in seats[2:]),
        choosing=any(map(_offers_a_card, seats)),
    )


def _offers_a_card(seat: Seat) -> bool:
    return any(face.choosable for face in seat.palette)


def _draw_seat(element: Element, seat: Seat, target: int | None) -> None:
    set_classes(
        element, winning=seat.winning, out=seat.out, to_move=seat.to_move, choosing=_offers_a_card(seat)
    )
    for selector, text in {
        ".name": seat.name,
        ".level": seat.level,
        ".badge": "Out" if seat.out else "Winning" if seat.winning else "",
        ".held": f"{seat.hand_size} in hand",
        ".score strong": str(seat.score) if target else "",
        ".score span": f"/{target}" if target else "",
    }.items():
        part(element, selector).textContent = text
    part(element, ".last-turn").replaceChildren(*turn_in_brief(seat.last_turn))
    set_attributes(part(element, ".palette"), aria_label=f"Palette: {seat.name}")
    set_attributes(part(element, ".open-hand"), aria_label=f"Hand: {seat.name}")
    part(element, ".who").style.setProperty("--held", str(seat.hand_size))
    track = part(element, ".track")
    track.hidden = not target
    track.style.setProperty("--share", f"{seat.score / (target or 1):.0%}")
