"""The page's listeners. Pointer, keys and forms all end in the same actions.

They sit on the document and last as long as it does, so no element ever holds a proxy. An event that was
meant for another screen, for the browser or for an input method does nothing.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from js import FormData, document, window
from pyodide.ffi import JsException, create_proxy

from red7core import Red7Error
from red7core.message import _
from red7core.screens.actions import Action, ChosenFile, read_action
from red7core.screens.app import App
from red7core.screens.arrival import arrive
from red7core.screens.tasks import Task

from ..browser import sound
from ..browser.history import History, stored_visit
from ..drawing import motion
from ..drawing.dom import by_id, find
from ..values import as_dict
from .drag import Drag

if TYPE_CHECKING:
    from js import Element, Event, EventTarget, File

_DOUBLE_CLICK_MS = 250
"""A second click of a mouse that comes sooner than this was not aimed at anything new."""
_REPEATABLE = ".card, .step, [data-do=point], [data-repeats]"
"""What is meant to be pressed quickly twice."""
_PUT_AWAY = "[hidden], dialog:not([open])"
_COMPOSING_KEY = 229  # Safari gives the key that ends a composition only this code.
_DAY_CHECK_SECONDS = 20


class Listeners:
    """Turns the browser's events into actions."""

    def __init__(self, app: App, history: History) -> None:
        self._app, self._history = app, history
        self._drag = Drag(self._act)
        self._pressed_on: object = None
        """What the page was showing when the pointer went down."""
        self._last_click: tuple[object, float] = None, 0.0
        """What it was showing at the last click, and when that was."""

    def attach(self) -> None:
        """Start listening."""
        drag = self._drag
        _listen(document, click=self._click, keydown=self._key, close=self._closed)
        _listen(document, beforeinput=_keep_undo_in_its_field, input=self._input, submit=self._submit)
        _listen(document, pointerdown=self._press, pointermove=drag.move, pointerup=drag.release)
        _listen(document, pointercancel=drag.abandon, contextmenu=drag.abandon)
        _listen(document, visibilitychange=self._shown_or_hidden)
        _listen(by_id("strip").native, pointerover=self._hover, pointerleave=self._hover)
        _listen(window, popstate=self._travel, storage=self._stored_elsewhere, resize=drag.abandon)
        Task(self._app, lasting=True).start(self._watch_the_date)

    def _act(self, name: str, argument: object = "") -> None:
        with self._app.guard():
            if action := read_action(self._app.actors, name, argument):
                self._app.perform(action)

    def _perform(self, action: Action) -> None:
        with self._app.guard():
            self._app.perform(action)

    def _wake(self, event: Event) -> None:
        """What every click and key does first."""
        self._closed(event)  # The browser tells of a closed dialog only at its next frame.
        if self._app.preferences.settings.sound:
            sound.wake()

    def _press(self, event: Event) -> None:
        motion.skip()
        self._pressed_on = self._app.screen
        self._drag.press(event)

    def _click(self, event: Event) -> None:
        self._wake(event)
        target = event.target.closest("[data-do], [data-dialog], [data-picks]")
        if not target:
            if (felt := event.target.closest("#board")) and not self._is_stray(event, felt):
                self._act("put-down")
            return
        event.preventDefault()
        if self._is_stray(event, target) or target.matches("[aria-disabled=true]"):
            return
        if dialog := target.getAttribute("data-dialog"):
            self._act("open", dialog)
        elif picker := target.getAttribute("data-picks"):
            by_id(picker).native.click()
        elif target.hasAttribute("data-across"):
            self._act(target.dataset.do, _fraction_across(target, event))
        else:
            self._act(target.dataset.do, target.getAttribute("data-arg") or "")

    def _is_stray(self, click: Event, target: Element) -> bool:
        """Whether a click only ends a drag, or was aimed at something that has since made way."""
        app = self._app
        showing = app.screen, app.phase, app.dialog
        (shown_before, then), self._last_click = self._last_click, (showing, click.timeStamp)
        if target.closest(_PUT_AWAY) or self._drag.just_dropped(click):
            return True
        if click.detail < 2:  # A key that presses a button makes a click of detail 0.
            return click.detail == 1 and self._pressed_on not in (None, app.screen)
        by_mouse = getattr(click, "pointerType", "mouse") == "mouse"
        hasty = by_mouse and click.timeStamp - then < _DOUBLE_CLICK_MS and not target.matches(_REPEATABLE)
        return hasty or showing != shown_before

    def _key(self, event: Event) -> None:
        key = getattr(event, "key", "")  # Autofill sends key events that have none.
        find("body").set(data_keyboard=True)
        self._drag.abandon(event)
        motion.skip()
        self._wake(event)
        if not key or event.isComposing or event.keyCode == _COMPOSING_KEY:
            return
        if event.repeat and key == "Enter":
            event.preventDefault()  # Held down, it would press each button that focus moves on to.
        if event.ctrlKey or event.metaKey or event.altKey or self._app.dialog:
            return
        if event.target.id == "move-input" and key in ("/", "Escape"):
            event.preventDefault()
            if key == "Escape":
                by_id("hand").native.focus()
        if event.target.matches("input, select, textarea") or (event.repeat and len(key) == 1):
            return
        keys = self._app.keys()
        if action := keys.get(key.lower() if len(key) == 1 else key) or keys.get(_key_by_place(event)):
            event.preventDefault()
            self._perform(action)
        elif key.startswith("Arrow") and (grid := event.target.closest("[data-columns]")):
            event.preventDefault()
            cells, row = list(grid.children), int(grid.dataset.columns)
            step = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -row, "ArrowDown": row}[key]
            cells[(cells.index(event.target) + step) % len(cells)].focus()
        elif key in ("ArrowLeft", "ArrowRight") and (cards := list(document.querySelectorAll(".choosable"))):
            event.preventDefault()
            active, step = document.activeElement, 1 if key == "ArrowRight" else -1
            cards[(cards.index(active) + step) % len(cards) if active in cards else 0].focus()

    def _input(self, event: Event) -> None:
        """A form gives all its fields, a file input its files, and any other control its value."""
        target = event.target.closest("[data-input]")
        if not target or target.parentElement.closest(_PUT_AWAY):  # A file input is hidden behind its button.
            return
        if target.matches("[type=file]"):
            files = [_chosen(file) for file in target.files]
            target.value = ""  # So that the same file can be chosen again once it is mended.
            self._act(target.dataset.input, files)
        elif target.matches("form"):
            self._act(target.dataset.input, as_dict(FormData.new(target)))
        else:
            self._act(target.dataset.input, target.value)

    def _submit(self, event: Event) -> None:
        if name := event.target.getAttribute("data-submit"):
            event.preventDefault()
            self._act(name, as_dict(FormData.new(event.target)))

    def _hover(self, event: Event) -> None:
        """This also hears the pointer leave each button in the strip."""
        lead = event.target.closest("button")
        if event.pointerType == "mouse" and not lead:
            self._act("unhover")
        elif event.pointerType == "mouse" and lead and event.type == "pointerover":
            self._act("hover", lead.dataset.arg)

    def _closed(self, _event: Event) -> None:
        if self._app.dialog and not by_id(self._app.dialog).native.open:
            self._act("close")

    def _travel(self, event: Event) -> None:
        app = self._app
        self._closed(event)
        with app.guard():
            if not stored_visit():  # A link pasted into this tab.
                arrive(app)
                return
            visit = self._history.travelled(app.visit, dialog_open=bool(app.dialog))
            app.on_close()
            if visit:
                app.return_to(visit._replace(unfinished=""))

    def _stored_elsewhere(self, event: Event) -> None:
        with self._app.guard():
            self._app.store.changed_elsewhere(event.key or None)
            self._app.refresh()

    def _shown_or_hidden(self, event: Event) -> None:
        self._drag.abandon(event)
        with self._app.guard():
            (self._app.screen.out_of_sight if document.hidden else self._app.refresh)()

    async def _watch_the_date(self) -> None:
        """Refresh the screen when the day turns. A timer for midnight would sleep with the device."""
        day = self._app.browser.today()
        while True:
            await asyncio.sleep(_DAY_CHECK_SECONDS)
            if day != (day := self._app.browser.today()):
                with self._app.guard():
                    self._app.refresh()


def _listen(target: EventTarget, **handlers: Callable[[Event], None]) -> None:
    for kind, handler in handlers.items():
        target.addEventListener(kind, create_proxy(handler), True)  # Captured: `close` does not bubble.


def _chosen(file: File) -> ChosenFile:
    async def read() -> bytes:
        try:
            return (await file.arrayBuffer()).to_bytes()
        except JsException as error:  # It was changed or deleted after it was chosen.
            raise Red7Error(_("This file could not be read.")) from error

    return ChosenFile(file.name, file.size, read)


def _keep_undo_in_its_field(event: Event) -> None:
    """The browser's Ctrl+Z reaches back to fields that were left long ago, on any screen."""
    if event.inputType.startswith("history") and event.target != document.activeElement:
        event.preventDefault()


def _key_by_place(event: Event) -> str:
    """What a key is on an English keyboard, for layouts with another alphabet or shifted digits."""
    key, code = getattr(event, "key", ""), getattr(event, "code", "")
    if len(key) != 1 or (key.isascii() and key.isalpha()) or event.shiftKey:
        return ""
    return "/" if code == "Slash" else code[-1].lower() if code.startswith(("Key", "Digit")) else ""


def _fraction_across(element: Element, event: Event) -> str:
    box = element.firstElementChild.getBoundingClientRect()
    return str((event.clientX - box.left) / box.width)
