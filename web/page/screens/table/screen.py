"""The table, whatever is on it."""

from js import document

from red7core.play.situation import Phase
from red7core.screens.table.screen import TableScreen

from ...drawing import motion
from ...drawing.cards import phrase, with_card_rows
from ...drawing.dom import by_id, classes, focus_is_lost, marked, tag
from .board import clear_board, draw_board
from .choreography import Choreography
from .panels import draw_commentary, draw_move_box, draw_prompt, draw_recap, draw_seen
from .summary import draw_summary

_NEXT_IN_LINE = (
    "#summary:not([hidden]) .primary:not([hidden])",
    "#controls .primary:not([hidden])",
    "#board .choosable",
    "#controls button:not([hidden])",
)
_FURNITURE = ("labels", "tally", "strip", "marks", "fold", "race", "target", "deck")
_choreography = Choreography()


def draw(screen: TableScreen) -> None:
    app, display, play = screen.app, screen.display, screen.controller.play
    for name, part in marked("data-part"):
        part.show(name in screen.controller.parts)
    by_id("controls").show(play)
    by_id("goal").fill(display.goal)
    by_id("badge").fill(display.badge)
    by_id("brief").show(display.brief)
    title, task = display.brief or ("", "")
    by_id("brief-title").fill(title)
    by_id("brief-text").fill(*with_card_rows(task))
    with _choreography.changing_to(display.scene, animated=app.preferences.animated):
        by_id("board").toggle(**{f"no_{part}": part in display.bare for part in _FURNITURE})
        draw_board(display.scene)
        draw_summary(display.summary, animated=app.preferences.animated)
        draw_prompt(display.prompt, has_log=bool(display.story))
        draw_recap(display)
        draw_commentary(play.commentary if play else None, display)
        by_id("next-round").show(display.phase != Phase.GAME_OVER)
        by_id("to-end").show(display.phase == Phase.GAME_OVER)
    draw_move_box(play)
    unseen = display.scene.unseen if display.story else None
    other_pile = display.scene.other_pile
    draw_seen(by_id("seen"), unseen if app.preferences.settings.seen else None, other_pile)
    draw_seen(by_id("journal-seen"), unseen if app.dialog == "journal" else None, other_pile)
    by_id("log").fill(*(tag("li" + classes(heading=line.heading), *phrase(line.text)) for line in screen.log))


def place_focus(screen: TableScreen) -> None:
    """Move on from an element that is gone. Never to the curtain's button: one Enter would show a hand."""
    if screen.app.dialog == "journal":
        by_id("log").native.scrollTop = by_id("log").native.scrollHeight
    if screen.app.dialog or not screen.controller.play:
        return
    if focus_is_lost() or document.activeElement.matches("#hand, #board [aria-disabled=true]"):
        selectors = () if screen.phase == Phase.CURTAIN else _NEXT_IN_LINE
        present = (found for each in selectors if (found := document.querySelector(each)))
        next(present, by_id("hand").native).focus()


def clear(_screen: TableScreen) -> None:
    """Whoever uses the device next finds no trace of a hand in it."""
    motion.skip()
    _choreography.forget()
    clear_board()
    draw_summary(None)
    draw_move_box(None)
    draw_seen(by_id("seen"), None)
    draw_seen(by_id("journal-seen"), None)
    for name in ("goal", "badge", "log", "recap", "speech", "prompt-heading", "prompt-text"):
        by_id(name).fill()
