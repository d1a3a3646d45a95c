"""The parts around the table: the prompt and its buttons, the summary, the log and the cards seen."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from red7core.cards import ALL_CARDS, Card, Cards, highest_first
from red7core.display.prompt import Control, Prompt
from red7core.display.summary import Summary
from red7core.language.log import Entry
from red7core.language.words import card_name
from red7core.message import _, ngettext

from .cards import phrase, picture, scored_card
from .dom import by_id, make
from .seats import draw_portrait
from .tracked import Tracked, tracked

if TYPE_CHECKING:
    from js import Element

_DROP_ZONES = {Control.PLAY: "near", Control.RULE: "canvas", Control.TO_DECK: "deck"}

_unwritten: list[Entry] = []
"""Lines that wait for the log to be opened, so that a closed log costs a turn nothing."""
_chips: dict[str, dict[Card, Tracked]] = {}
"""The 49 cards of each panel of cards seen that is on show."""


def control_button(control: Control) -> Element:
    """One of the buttons under the hand."""
    return _button(control).element


def _button(control: Control) -> Tracked:
    return tracked("controls")[f"[data-arg={control}]"]


def draw_prompt(prompt: Prompt) -> None:
    """Show what the table says, and its buttons."""
    tracked("prompt-heading").text(prompt.heading)
    tracked("prompt-text").text(prompt.text)
    tracked("prompt").classes(alarm=prompt.alarm)
    if not tracked("controls").changes("buttons", (prompt.controls, prompt.idle, prompt.primary)):
        return
    for control in Control:
        button = _button(control)
        button.classes(primary=control is prompt.primary)
        button.attributes(aria_disabled=control in prompt.idle or None)
    for control, zone in _DROP_ZONES.items():
        tracked(zone).classes(inviting=control in prompt.controls and control not in prompt.idle)
    # Last, because hiding the button that has the focus makes the browser work out all styles there and then.
    for control in sorted(Control, key=lambda control: control not in prompt.controls):
        _button(control).show(control in prompt.controls)


def draw_summary(summary: Summary | None) -> None:
    """Show how the round or the game ended, in place of the hand."""
    panel, cards = tracked("summary"), tracked("summary-cards")
    if not panel.changes("summary", summary, at_first=None):
        return
    panel.show(summary)
    tracked("board").classes(summed_up=summary)
    cards.element.replaceChildren(*map(scored_card, summary.cards if summary else ()))
    if not summary:
        return
    panel.classes(triumph=summary.triumph, explained=summary.reason)
    cards.variable("--count", len(summary.cards))
    tracked("summary-title").text(summary.title)
    tracked("summary-text").text(summary.text)
    by_id("summary-points").replaceChildren(make("span", "", f"+{summary.points}" if summary.points else ""))
    tracked("summary-reason").text(summary.reason)
    draw_portrait(tracked("summary-speaker"), summary.speaker)


def extend_log(entries: Iterable[Entry], *, afresh: bool) -> None:
    """Add lines to the log, or start it again with them."""
    if afresh:
        _unwritten.clear()
        by_id("log").replaceChildren()
    _unwritten.extend(entries)


def draw_log() -> None:
    """Bring the log up to date, and scroll to its latest line. Its drawer must be open."""
    log = by_id("log")
    log.append(*(make("li", "heading" * entry.heading, *phrase(entry.text)) for entry in _unwritten))
    _unwritten.clear()
    log.scrollTop = log.scrollHeight


def draw_seen(name: str, unseen: Cards | None) -> None:
    """Show all 49 cards in a panel, with those that the player can place struck out. None empties it."""
    panel = tracked(name)
    if not panel.changes("unseen", unseen, at_first=None):
        return
    panel.show(unseen is not None)
    grid = panel[".chips"]
    if unseen is None:
        grid.element.replaceChildren()
        _chips.pop(name)
        return
    if name not in _chips:
        _chips[name] = {card: Tracked(picture(card)) for card in highest_first(ALL_CARDS)}
        grid.element.append(*(chip.element for chip in _chips[name].values()))
    for card, chip in _chips[name].items():
        if chip.changes("gone", card not in unseen, at_first=False):
            chip.classes(gone=card not in unseen)
            label = card_name(card) if card in unseen else _("{card}, seen", card=card_name(card))
            chip.attributes(aria_label=label)
    panel[".fine"].text(
        ngettext(
            "Struck out: seen since the last shuffle. The {count} other card may be in a hand.",
            "Struck out: seen since the last shuffle. Any of the other {count} may be in a hand.",
            len(unseen),
        )
    )
