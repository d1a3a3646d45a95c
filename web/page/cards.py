"""Cards as elements: on the table, inside sentences, and in pictures."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from red7core.cards import Card
from red7core.display.scene import Face
from red7core.language.words import RULE_TITLES
from red7core.message import Message
from red7core.moves import Kind, Move

from .dom import by_id, make, part, set_attributes

if TYPE_CHECKING:
    from js import Element

_VERBS = {
    Kind.PLAY: "played",
    Kind.DISCARD: "new rule",
    Kind.TO_DECK: "to deck",
    Kind.DRAW: "drew",
    Kind.END: "went out",
}
_SIGNS = {Kind.PLAY: "+", Kind.DISCARD: "›", Kind.TO_DECK: "↑"}


class Faces:
    """One element for each card, kept between draws, so that it keeps its focus and its transitions."""

    def __init__(self) -> None:
        self._made: dict[tuple[Card, bool], tuple[Element, Face | None]] = {}

    def element(self, face: Face) -> Element:
        """The card's element, brought up to date."""
        pressable = face.choosable or face.place == "hand"
        element, drawn = self._made.get((face.card, pressable)) or (_blank(face.card, pressable), None)
        if face != drawn:
            _paint(element, face, pressable)
            self._made[face.card, pressable] = element, face
        return element


def _blank(card: Card, pressable: bool) -> Element:
    element = make("button" if pressable else "span", "", by_id("face-template").content.cloneNode(True))
    part(element, "b").textContent = str(card.number)
    part(element, ".colour").textContent = card.colour.title()
    part(element, ".title").textContent = str(RULE_TITLES[card.colour])
    if pressable:
        set_attributes(element, data_do="card", data_arg=str(card))
    else:
        set_attributes(element, role="img")
    return element


def _paint(element: Element, face: Face, pressable: bool) -> None:
    states = [state for state in ("counts", "choosable", "selected", "hinted") if getattr(face, state)]
    element.className = " ".join(["card", face.card.colour, *states])
    part(element, ".mark").textContent = str(face.mark or "")
    part(element, ".action").textContent = str(face.action)
    set_attributes(
        element, aria_label=face.label, data_card=None if face.place == "aside" else str(face.card)
    )
    if pressable:
        set_attributes(element, aria_pressed=face.selected, aria_disabled=not face.choosable)


def back() -> Element:
    """A face-down card. It says nothing of which card it is."""
    return make("span", "card back")


def picture(card: Card, kind: str = "chip", label: str = "") -> Element:
    """A small card, for a sentence (`chip`) or a summary (`mini`)."""
    element = make("b", f"{kind} {card.colour}", str(card.number))
    set_attributes(element, role="img", aria_label=label or card.name)
    return element


def phrase(sentence: Message) -> list[Element | str]:
    """A sentence with its cards as chips and its names in bold."""
    return [
        picture(subject, label=text)
        if isinstance(subject, Card)
        else make("strong", "", text)
        if subject
        else text
        for text, subject in sentence.pieces()
    ]


def turn_in_brief(moves: Iterable[Move]) -> list[Element | str]:
    """A turn small enough for a seat."""
    parts: list[Element | str] = []
    for move in moves:
        if parts:
            parts += [make("span", "verb", ","), " "]
        if move.card:
            sign = make("span", "sign", _SIGNS[move.kind])
            set_attributes(sign, aria_hidden=True)
            parts += [make("span", "verb", f"{_VERBS[move.kind]} "), sign, picture(move.card)]
        else:
            parts.append(_VERBS[move.kind])
    return parts
