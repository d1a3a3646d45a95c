"""Every listener of the page. Pointer, keys and forms all end in the same actions.

The listeners sit on the document and last as long as it does, so no element ever holds a proxy.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from js import document, window
from pyodide.ffi import create_proxy

from . import motion, sound
from .actions import perform
from .app import App
from .browser import local_day
from .dom import attribute, by_id, set_attributes
from .drag import Drag
from .first_screen import arrive
from .router import dialog_on_show, stored_route
from .transfer import Transfer

if TYPE_CHECKING:
    from js import Element, Event, EventTarget

_REPEATABLE = ("step", "round", "point", "hint", "chart", "card", "mute")
"""Actions that are meant to be pressed quickly twice."""
_DOUBLE_CLICK_MS = 250
"""A second click of a mouse that comes sooner than this was not aimed at anything new."""
_DAY_CHECK_SECONDS = 20


class Input:
    """Turns the browser's events into actions."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._transfer = Transfer(app)
        self._drag = Drag(self.act)
        self._last_click: tuple[object, float] = None, 0.0
        """What the page was showing when it was last clicked, and when that was."""
        self._day = local_day()

    def attach(self) -> None:
        """Start listening."""
        drag = self._drag
        self._listen(document, click=self._click, keydown=self._key, input=self._input, close=self._closed)
        self._listen(document, pointerdown=self._press, pointermove=drag.move, pointerup=drag.release)
        self._listen(document, pointercancel=drag.abandon, contextmenu=drag.abandon)
        self._listen(document, visibilitychange=self._shown_or_hidden)
        self._listen(by_id("strip"), pointerover=self._hover, pointerleave=self._unhover)
        self._listen(by_id("move-form"), submit=self._submit)
        self._listen(window, popstate=self._travel, storage=self._stored_elsewhere, resize=drag.abandon)
        self._watch_the_date()

    def act(self, action: str, argument: str = "") -> None:
        """Carry out an action."""
        perform(action, argument, self._app.screen, self._transfer, self._app)

    def _listen(self, target: EventTarget, **handlers: Callable[[Event], None]) -> None:
        for kind, handler in handlers.items():

            def guarded(event: Event, handler: Callable[[Event], None] = handler) -> None:
                with self._app.guard():
                    handler(event)

            target.addEventListener(kind, create_proxy(guarded), True)  # Captured: `close` does not bubble.

    def _press(self, event: Event) -> None:
        motion.skip()
        self._drag.press(event)

    def _click(self, event: Event) -> None:
        sound.wake()
        target = event.target.closest("[data-do], [data-dialog]")
        if not target:
            if event.target.closest("#board") and not self._is_stray(event, ""):
                self._app.screen.felt_tapped()
            return
        event.preventDefault()
        action = attribute(target, "data-do")
        if self._is_stray(event, action) or attribute(target, "aria-disabled") == "true":
            return
        if action == "chart":
            self.act(action, str(_fraction_across(target, event)))
        elif action:
            self.act(action, attribute(target, "data-arg"))
        else:
            self._app.open(attribute(target, "data-dialog"))

    def _is_stray(self, click: Event, action: str) -> bool:
        """Whether a click only ends a drag, or is the second of a pair that was aimed at something else."""
        showing = self._app.screen, self._app.phase, dialog_on_show()
        (shown_before, then), self._last_click = self._last_click, (showing, click.timeStamp)
        if click.detail < 2:
            return self._drag.just_dropped(click)
        by_mouse = getattr(click, "pointerType", "mouse") == "mouse"
        hasty = by_mouse and click.timeStamp - then < _DOUBLE_CLICK_MS and action not in _REPEATABLE
        return hasty or showing != shown_before or self._drag.just_dropped(click)

    def _key(self, event: Event) -> None:
        key = getattr(event, "key", "")  # Autofill sends key events that have none.
        set_attributes(document.body, data_keyboard="")
        self._drag.abandon(event)
        motion.skip()
        sound.wake()
        if event.repeat and key == "Enter":
            event.preventDefault()  # Held down, it would press each button that focus moves on to.
        if event.ctrlKey or event.metaKey or event.altKey or dialog_on_show():
            return
        if event.target.id == "move-input" and key in ("/", "Escape"):
            event.preventDefault()
            by_id("move-input" if key == "/" else "hand").focus()
        if event.target.matches("input, select, textarea"):
            return
        is_shortcut = len(key) == 1
        if is_shortcut and (event.repeat or not self._app.preferences.settings.shortcuts):
            return
        keys = {"m": ("menu", ""), "?": ("show-keys", "")} | self._app.screen.keys()
        if action := keys.get(key.lower() if is_shortcut else key) or keys.get(_key_by_place(event)):
            event.preventDefault()
            self.act(*action)

    def _input(self, event: Event) -> None:
        if event.target.closest("#settings-form"):
            self._app.preferences.read_form()
            self._app.screen.draw()
        elif event.target.matches("#replay-slider, #import-file"):
            self.act(event.target.id, event.target.value)
        elif listening := event.target.closest("[data-input]"):
            self.act(attribute(listening, "data-input"), event.target.value)

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        self.act("typed", by_id("move-input").value)

    def _hover(self, event: Event) -> None:
        if event.pointerType == "mouse":
            lead = event.target.closest("button")
            self._point_at(attribute(lead, "data-arg") if lead else "")

    def _unhover(self, event: Event) -> None:
        # This also hears the pointer leave each button in the strip.
        if event.pointerType == "mouse" and event.target.id == "strip":
            self._point_at("")

    def _point_at(self, rule: str) -> None:
        if self._app.screen.section == "table":  # The pointer also leaves the strip when the table is hidden.
            self.act("hover", rule)

    def _closed(self, event: Event) -> None:
        self._app.dialog_closed(event.target.id)

    def _travel(self, _event: Event) -> None:
        if stored_route() is None:  # A link pasted into this tab.
            arrive(self._app)
        elif route := self._app.router.travelled():
            self._app.return_to(route)

    def _stored_elsewhere(self, event: Event) -> None:
        self._app.store.changed_elsewhere(event.key or None)
        self._app.preferences.reload()
        self._app.screen.storage_changed()

    def _shown_or_hidden(self, event: Event) -> None:
        self._drag.abandon(event)
        if document.hidden:
            self._app.screen.out_of_sight()
        else:
            self._app.preferences.reload()
            self._app.screen.refresh()

    def _watch_the_date(self) -> None:
        """Refresh the screen when the day turns. A timer for midnight would sleep with the device."""
        asyncio.get_event_loop().call_later(_DAY_CHECK_SECONDS, self._watch_the_date)
        if (today := local_day()) != self._day:
            self._day = today
            with self._app.guard():
                self._app.screen.refresh()


def _key_by_place(event: Event) -> str:
    """What a key is on an English keyboard, for layouts with another alphabet or shifted digits."""
    key, code = getattr(event, "key", ""), getattr(event, "code", "")
    if len(key) != 1 or (key.isascii() and key.isalpha()) or event.shiftKey:
        return ""
    return "/" if code == "Slash" else code[-1].lower() if code.startswith(("Key", "Digit")) else ""


def _fraction_across(element: Element, event: Event) -> float:
    box = element.firstElementChild.getBoundingClientRect()
    return (event.clientX - box.left) / box.width
