"""Set up a table."""

from red7core.cards import COLOURS, NUMBERS, Card, Cards, Colour
from red7core.display.layout import PileRow, row_label
from red7core.language.words import COLOUR_NAMES, RULE_TITLES, card_name, series
from red7core.message import Text
from red7core.rules import PLAYER_COUNTS
from red7core.screens.later.layout import LayoutScreen, Picker

from ...drawing.cards import with_card_rows
from ...drawing.dom import Node, by_id, classes, lazy, tag

_GRID = [Card.parse(f"{colour[0]}{number}") for number in sorted(NUMBERS, reverse=True) for colour in COLOURS]
"""A column for each colour, under that colour's rule."""


def draw(screen: LayoutScreen) -> None:
    layout, rows, advice, choices = screen.layout, screen.rows, screen.advice, screen.choices
    heading, text = screen.outcome
    players = len(layout.seats)
    by_id("layout-table").toggle(**{colour.value: colour is layout.rule for colour in COLOURS})
    by_id("layout-heading").fill(heading)
    by_id("layout-text").fill(text)
    by_id("layout-rule").fill(RULE_TITLES[layout.rule])
    by_id("layout-rules").fill(*(_rule(rule, chosen=rule is layout.rule) for rule in COLOURS))
    advised = advice.cards if advice else frozenset()
    by_id("layout-piles").fill(
        *(lazy(row.pile, _pile, row, row.pile == screen.pile, advised) for row in rows)
    )
    by_id("add-player").set(data_arg=players + 1, aria_disabled=players + 1 not in PLAYER_COUNTS)
    by_id("remove-player").set(data_arg=players - 1, aria_disabled=players - 1 not in PLAYER_COUNTS)

    owners = {card: row.name for row in rows for card in row.cards}
    chosen = layout.piles()[screen.pile]
    by_id("layout-cards").fill(
        *(lazy(card, _card, card, owners.get(card, ""), card in chosen) for card in _GRID)
    )

    by_id("advise").set(aria_busy=screen.thinking)
    by_id("layout-advice").show(advice)
    by_id("advice-heading").fill(advice.heading if advice else "")
    by_id("advice-text").fill(*with_card_rows(advice.text if advice else ""))
    by_id("layout-choices").fill(*(lazy(choice.name, _choice, choice) for choice in choices))
    by_id("layout-choices").show_fields({choice.name: choice.chosen for choice in choices})


def _rule(rule: Colour, *, chosen: bool) -> Node:
    return tag(
        f"button.{rule}",
        tag("i.symbol"),
        data_do="rule",
        data_arg=rule,
        aria_label=series([COLOUR_NAMES[rule], RULE_TITLES[rule]]),
        aria_pressed=chosen,
    )


def _pile(row: PileRow, chosen: bool, advised: Cards) -> Node:
    chips = (
        tag(
            f"b.chip.{card.colour}" + classes(counts=card in row.counting | advised),
            str(card.number),
            key=card,
        )
        for card in row.cards
    )
    return tag(
        "button" + classes(winning=row.winning),
        tag("strong", row.name),
        tag("span.cards", *chips),
        tag("small", row.note),
        data_do="pile",
        data_arg=row.pile,
        aria_label=row_label(row),
        aria_pressed=chosen,
    )


def _card(card: Card, owner: Text, in_chosen_pile: bool) -> Node:
    return tag(
        f"button.chip.{card.colour}" + classes(taken=owner),
        str(card.number),
        data_do="toggle",
        data_arg=card,
        data_repeats=True,
        tabindex=0 if card == _GRID[0] else -1,
        aria_label=series([card_name(card), owner]),
        aria_pressed=in_chosen_pile,
    )


def _choice(choice: Picker) -> Node:
    options = (tag("option", label, value=value, key=value) for value, label in choice.options.items())
    return tag("label", tag("span", choice.label), tag("select", *options, name=choice.name))
