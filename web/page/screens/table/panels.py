"""The parts around the table: the prompt and its buttons, the summary, the move box and the cards seen."""

from js import document

from red7core.cards import ALL_CARDS, Cards, highest_first
from red7core.display.prompt import Control, Prompt
from red7core.display.summary import Summary
from red7core.language.words import card_name
from red7core.message import _, ngettext
from red7core.screens.table.play import Play

from ...drawing.cards import picture, scored_card, with_card_rows
from ...drawing.dom import Element, by_id, find, tag
from ...drawing.faces import portrait

_DROP_ZONES = {Control.PLAY: "near", Control.RULE: "canvas", Control.TO_DECK: "deck"}


def draw_prompt(prompt: Prompt) -> None:
    """Show what the table says, and its buttons."""
    by_id("prompt-heading").fill(prompt.heading)
    by_id("prompt-text").fill(*with_card_rows(prompt.text))
    by_id("prompt").toggle(alarm=prompt.alarm)
    if not by_id("controls").changes("buttons", (prompt.controls, prompt.idle, prompt.primary)):
        return
    for control, zone in _DROP_ZONES.items():
        by_id(zone).toggle(inviting=control in prompt.controls and control not in prompt.idle)
    # Hidden last, because hiding the button that has the focus makes the browser work out all styles at once.
    for control in sorted(Control, key=lambda control: control not in prompt.controls):
        button = find(f"#controls [data-arg={control}]")
        button.toggle(primary=control is prompt.primary)
        button.set(aria_disabled=control in prompt.idle or None, hidden=control not in prompt.controls)


def draw_summary(summary: Summary | None) -> None:
    """Show how the round or the game ended, in place of the hand."""
    panel = by_id("summary")
    if not panel.changes("summary", summary):
        return
    panel.show(summary)
    by_id("board").toggle(summed_up=summary)
    by_id("summary-cards").fill(*map(scored_card, summary.cards if summary else ()))
    if not summary:
        return
    panel.toggle(triumph=summary.triumph, explained=summary.reason)
    by_id("summary-cards").set(style={"--count": len(summary.cards)})
    by_id("summary-title").fill(summary.title)
    by_id("summary-text").fill(summary.text)
    by_id("summary-points").fill(tag("span", f"+{summary.points}" if summary.points else ""))
    by_id("summary-reason").fill(portrait(summary.speaker), " ", tag("q", summary.reason))


def draw_move_box(play: Play | None) -> None:
    """The box is made anew for each hand. Emptying it would leave what was typed for Ctrl+Z to bring back."""
    form = by_id("move-form")
    form.show(play)
    if not form.changes("state", play and (play, play.hands_hidden, play.typings)):
        return
    had_focus = document.activeElement.id == "move-input"
    box = tag(
        "input",
        key=play and (play, play.hands_hidden),
        id="move-input",
        name="move",
        placeholder=_("Type a move, like +r5 >o6 end"),
        autocapitalize="off",
        spellcheck="false",
    )
    form.fill(tag("label.unseen", _("Type a move"), **{"for": "move-input"}), box)
    if play and (native := document.getElementById("move-input")):
        if had_focus:
            native.focus()
        if play.refused:
            native.select()  # Kept for mending, and replaced by any new typing.
        else:
            native.value = ""


def draw_seen(panel: Element, unseen: Cards | None) -> None:
    """Show all 49 cards in a panel, with those that the player can place struck out. None empties it."""
    if not panel.changes("unseen", unseen):
        return
    panel.show(unseen is not None)
    if unseen is None:
        panel.fill()
        return
    chips = (
        picture(card)
        if card in unseen
        else picture(card, "chip.gone", _("{card}, seen", card=card_name(card)))
        for card in highest_first(ALL_CARDS)
    )
    key = ngettext(
        "Struck out: seen since the last shuffle. The {count} other card may be in a hand.",
        "Struck out: seen since the last shuffle. Any of the other {count} may be in a hand.",
        len(unseen),
    )
    panel.fill(tag("h2", _("Cards seen")), tag("div.chips", *chips), tag("p.fine", key))
