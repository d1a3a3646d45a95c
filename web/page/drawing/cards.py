"""Cards: on the table, face down, inside sentences and in pictures."""

from collections.abc import Sequence

from red7core.cards import Card, highest_first
from red7core.display.table_cards import Place, TableCard
from red7core.language.words import RULE_LABELS, RULE_TITLES, card_name
from red7core.message import Message, Text

from .dom import Child, Lazy, Node, classes, lazy, tag


def row(cards: Sequence[TableCard], *, fanned: bool = False) -> list[Lazy]:
    """A palette, a hand or the pile. The cards of a `fanned` hand, and those to choose from, are buttons."""
    return [
        lazy((each.card, fanned or each.choosable), _table_card, each, index if fanned else None)
        for index, each in enumerate(cards)
    ]


def backs(count: int) -> list[Node]:
    """A hidden hand. Its cards say nothing of which they are."""
    return [tag("span.card.back", style={"--index": index}) for index in range(count)]


def picture(card: Card, kind: str = "chip", label: Text = "") -> Node:
    """A small card, for a sentence (`chip`) or a list (`mini`)."""
    return tag(f"b.{kind}.{card.colour}", str(card.number), role="img", aria_label=label or card_name(card))


def scored_card(card: Card, order: int = 0) -> Node:
    """A copy of a card that won a round, sized by `--card-width`."""
    number, style = tag("b", str(card.number)), {"--order": order}
    return tag(f"span.card.counts.{card.colour}", number, role="img", aria_label=card_name(card), style=style)


def phrase(sentence: Message) -> list[Child]:
    """A sentence with its cards as chips and its names in bold."""
    return [
        picture(subject, label=text)
        if isinstance(subject, Card)
        else tag("strong", text)
        if subject
        else text
        for text, subject in sentence.pieces()
    ]


def with_card_rows(text: Text) -> list[Child]:
    """A text in which any cards that it counts are drawn, and the rest stays words."""
    if isinstance(text, str):
        return [text]
    return [
        tag("span.card-row", *map(picture, highest_first(subject)))
        if isinstance(subject, frozenset)
        else words
        for words, subject in text.pieces()
    ]


def _table_card(shown: TableCard, place_in_fan: int | None) -> Node:
    card, fanned = shown.card, place_in_fan is not None
    looks = f".card.{card.colour}" + classes(
        counts=shown.counts,
        choosable=shown.choosable,
        selected=shown.selected,
        hinted=shown.hinted,
        partner=shown.partner,
    )
    face = (
        tag("b", str(card.number)),
        tag("span.action", shown.action) if fanned else None,
        tag("span.label", RULE_LABELS[card.colour]) if fanned else None,
        tag("span.title", RULE_TITLES[card.colour]) if fanned or shown.place is Place.CANVAS else None,
        tag("span.mark", shown.caption) if fanned else None,
    )
    name = None if shown.place is Place.FOLDED else str(card)
    if not (fanned or shown.choosable):
        return tag(f"span{looks}", *face, role="img", aria_label=shown.label, data_card=name)
    return tag(
        f"button{looks}",
        *face,
        aria_label=shown.label,
        aria_pressed=shown.selected,
        aria_disabled=not shown.choosable,
        data_card=name,
        data_do="card",
        data_arg=name,
        style={"--index": place_in_fan or 0},
    )
