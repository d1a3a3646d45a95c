"""The parts around the table: the prompt and its buttons, the summary, the log and the cards seen."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from red7core.cards import ALL_CARDS, Cards, highest_first
from red7core.display.prompt import Control, Prompt
from red7core.display.summary import Summary
from red7core.language.log import Entry

from .cards import phrase, picture
from .dom import by_id, make, part, set_attributes, set_classes, show, write

if TYPE_CHECKING:
    from js import Element

_DROP_ZONES = {Control.PLAY: "near", Control.RULE: "canvas", Control.TO_DECK: "deck"}


@cache
def control_button(control: Control) -> Element:
    """One of the buttons under the hand."""
    return part(by_id("controls"), f"[data-arg={control}]")


def draw_prompt(prompt: Prompt) -> None:
    """Show what the table says, and its buttons."""
    write("prompt-heading", prompt.heading)
    write("prompt-text", prompt.text)
    set_classes(by_id("prompt"), alarm=prompt.alarm)
    for control in Control:
        element = control_button(control)
        element.hidden = control not in prompt.controls
        element.className = "primary" if control is prompt.primary else ""
        set_attributes(element, aria_disabled=control in prompt.idle)
    for control, zone in _DROP_ZONES.items():
        set_classes(by_id(zone), inviting=control in prompt.controls and control not in prompt.idle)


def draw_summary(summary: Summary | None) -> None:
    """Show how the round or the game ended."""
    show("summary", summary)
    set_classes(by_id("board"), summed_up=summary)
    if not summary:
        return
    write("summary-title", summary.title)
    write("summary-text", summary.text)
    set_classes(by_id("summary"), triumph=summary.triumph)
    by_id("summary-cards").replaceChildren(*(picture(card, "mini") for card in summary.cards))
    lines = []
    for name, score, share in summary.scores:
        lines.append(make("li", "", make("span", "", name), " ", make("strong", "", str(score))))
        lines[-1].style.setProperty("--share", f"{share:.0%}")
    by_id("summary-scores").replaceChildren(*lines)
    show("summary-scores", lines)


def extend_log(entries: Iterable[Entry], *, afresh: bool) -> None:
    """Add lines to the log, or start it again with them."""
    log = by_id("log")
    lines = [make("li", "heading" * entry.heading, *phrase(entry.text)) for entry in entries]
    if lines or afresh:
        (log.replaceChildren if afresh else log.append)(*lines)
        log.scrollTop = 1e9


def copy_log_latest_first(target: Element) -> None:
    """Show the log elsewhere, with the latest line first under the latest round's heading."""
    lines: list[Element] = []
    for line in by_id("log").children:
        lines.insert(0 if line.className == "heading" else 1, line.cloneNode(True))
    target.replaceChildren(*lines)


def draw_seen(panel: Element, unseen: Cards | None) -> None:
    """Show all 49 cards, with those that the player can place struck out."""
    if unseen is None:
        panel.replaceChildren()
        return
    chips = [
        picture(card) if card in unseen else picture(card, "chip gone", f"{card.name}, seen")
        for card in highest_first(ALL_CARDS)
    ]
    note = f"Struck out: seen since the last shuffle. Any of the other {len(unseen)} may be in a hand."
    panel.replaceChildren(make("h3", "", "Cards seen"), make("div", "", *chips), make("p", "fine", note))
