"""Cards as elements: in rows on the table, face down, inside sentences and in pictures."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from red7core.cards import Card
from red7core.display.table_cards import Place, TableCard
from red7core.language.words import RULE_LABELS, RULE_TITLES, card_name
from red7core.message import Message, Text

from .dom import by_id, make, set_attributes
from .tracked import Tracked

if TYPE_CHECKING:
    from js import Element


class Row:
    """A palette, a hand or the pile. A card that stays in it is left alone, and so keeps its focus."""

    def __init__(self, holder: Tracked, *, fanned: bool = False) -> None:
        self._holder, self._fanned = holder, fanned
        self._cards: tuple[TableCard, ...] = ()
        self.elements: dict[Card, Tracked] = {}

    def release(self, cards: tuple[TableCard, ...]) -> None:
        """Take out all but these cards. Every row does so before any is laid, as cards change rows."""
        if cards != self._cards:
            staying = [self._element(each) for each in cards]
            for card in [card for card, element in self.elements.items() if element not in staying]:
                self.elements.pop(card).element.remove()

    def lay(self, cards: tuple[TableCard, ...]) -> None:
        """Show these cards, in this order."""
        if cards == self._cards:
            return
        present, self._cards = list(self.elements), cards
        self.elements = {each.card: self._element(each) for each in cards}
        if present != [card for card in self.elements if card in present]:
            present = []  # They are sorted anew.
        previous = None
        for index, each in enumerate(cards):
            element = self.elements[each.card]
            _paint(element, each, in_hand=self._fanned)
            if self._fanned:
                element.variable("--index", index)
            if each.card not in present:
                (previous.after if previous else self._holder.element.prepend)(element.element)
            previous = element.element
        if cards:
            self._holder.variable("--count", len(cards))

    def _element(self, shown: TableCard) -> Tracked:
        return _card(shown.card, pressable=self._fanned or shown.choosable)


class Backs:
    """A hidden hand. Its cards say nothing of which they are."""

    def __init__(self, holder: Tracked) -> None:
        self._holder = holder
        self._elements: list[Element] = []

    def lay(self, count: int) -> None:
        """Show this many."""
        while len(self._elements) > count:
            self._elements.pop().remove()
        for index in range(len(self._elements), count):
            self._elements.append(make("span", "card back"))
            self._elements[index].style.setProperty("--index", str(index))
            self._holder.element.append(self._elements[index])
        if count:
            self._holder.variable("--count", count)


@cache
def _card(card: Card, *, pressable: bool) -> Tracked:
    """A card's element, made once: there are never more than two for each of the 49."""
    face = by_id("card-template").content.cloneNode(True)
    made = Tracked(make("button" if pressable else "span", f"card {card.colour}", face))
    made["b"].text(str(card.number))
    if pressable:
        made.attributes(data_do="card", data_arg=str(card))
    else:
        made.attributes(role="img")
    return made


@lru_cache(maxsize=64)
def _label(shown: TableCard) -> str:
    """A card's name for a screen reader. Choosing one card after another asks for the same few again."""
    return shown.label


def _paint(element: Tracked, shown: TableCard, *, in_hand: bool) -> None:
    if not element.changes("shown", shown):
        return
    element.classes(counts=shown.counts, fresh=shown.fresh, choosable=shown.choosable)
    element.classes(selected=shown.selected, hinted=shown.hinted, partner=shown.partner)
    element.attributes(
        aria_label=_label(shown._replace(selected=False)),
        data_card=None if shown.place is Place.FOLDED else str(shown.card),
    )
    if in_hand or shown.choosable:
        element.attributes(aria_pressed=shown.selected, aria_disabled=not shown.choosable)
        element[".mark"].text(shown.caption if in_hand else "")
    if in_hand:
        element[".action"].text(shown.action)
        element[".label"].text(RULE_LABELS[shown.card.colour])
    if in_hand or shown.place is Place.CANVAS:
        element[".title"].text(RULE_TITLES[shown.card.colour])


def picture(card: Card, kind: str = "chip", label: Text = "") -> Element:
    """A small card, for a sentence (`chip`) or a list (`mini`)."""
    element = make("b", f"{kind} {card.colour}", str(card.number))
    set_attributes(element, role="img", aria_label=label or card_name(card))
    return element


def scored_card(card: Card) -> Element:
    """A copy of a card that won a round, sized by `--card-width`."""
    element = make("span", f"card counts {card.colour}", make("b", "", str(card.number)))
    set_attributes(element, role="img", aria_label=card_name(card))
    return element


def phrase(sentence: Message) -> list[Element | str]:
    """A sentence with its cards as chips and its names in bold."""
    return [_piece(text, subject) for text, subject in sentence.pieces()]


def _piece(text: str, subject: object) -> Element | str:
    if isinstance(subject, Card):
        return picture(subject, label=text)
    return make("strong", "", text) if subject else text
