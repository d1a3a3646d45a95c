"""The parts around the table: the prompt and its buttons, speech, the move box and the cards seen."""

from js import document

from red7core.cards import ALL_CARDS, Cards, highest_first
from red7core.display.prompt import Control, Prompt
from red7core.language.words import card_name
from red7core.message import Text, _, ngettext
from red7core.screens.table.commentary import Commentary
from red7core.screens.table.controller import Display
from red7core.screens.table.play import Play

from ...drawing.cards import picture, with_card_rows
from ...drawing.dom import Element, by_id, find, tag
from ...drawing.faces import portrait, speech
from .seats import deeds

_DROP_ZONES = {"seats": Control.PLAY, "canvas": Control.RULE, "deck": Control.TO_DECK}


def draw_prompt(prompt: Prompt, *, has_log: bool) -> None:
    """Show what the table says, and its buttons."""
    by_id("prompt-heading").fill(prompt.heading)
    by_id("prompt-text").fill(*with_card_rows(prompt.text))
    by_id("prompt").toggle(alarm=prompt.alarm)
    if not by_id("controls").changes("buttons", (offered := prompt.offered, prompt.primary, has_log)):
        return
    for zone, control in _DROP_ZONES.items():
        by_id(zone).toggle(inviting=control in offered)
    takes_a_card = Control.TO_DECK in offered
    deck = "control" if takes_a_card else "journal" if has_log else None
    by_id("deck").set(data_do=deck, data_arg=Control.TO_DECK if takes_a_card else None, disabled=not deck)
    # Hidden last, because hiding the button that has the focus makes the browser work out all styles at once.
    for control in sorted(Control, key=lambda control: control not in offered):
        button = find(f"#controls [data-arg={control}]")
        button.toggle(primary=control is prompt.primary)
        button.show(control in offered)


def draw_recap(display: Display) -> None:
    """On the curtain, list what has happened since the next person's last turn."""
    players = {seat.number: seat.portrait for seat in display.scene.seats}
    lines = (
        deeds("li", turn.deeds, portrait(players[turn.seat]), tag("bdi", players[turn.seat].name))
        for turn in display.recap
    )
    by_id("recap").fill(*lines)


def draw_commentary(commentary: Commentary | None, display: Display) -> None:
    """Speech has a place of its own in the buttons' row, and makes way when that is needed."""
    said = commentary.speech if commentary and display.prompt.leaves_room else None
    speakers = (seat.portrait for seat in display.scene.seats if said and seat.number == said.seat)
    speaker = next(speakers, None)
    by_id("speech").fill(*speech(speaker, said.words) if said and speaker else ())
    by_id("herald").fill(commentary.herald if commentary else "")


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


def draw_seen(panel: Element, unseen: Cards | None, other_pile: Text = "") -> None:
    """Show all 49 cards in a panel, with those that the player can place struck out. None empties it."""
    if not panel.changes("unseen", (unseen, other_pile)):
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
    panel.fill(
        tag("h2", _("Cards seen")), tag("div.chips", *chips), tag("p.fine", key), tag("p.fine", other_pile)
    )
