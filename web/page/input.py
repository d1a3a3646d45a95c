"""Every listener of the page. Pointer, keys and forms all end in the same actions.

The listeners sit on the document and last as long as it does, so no element ever holds a proxy.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from js import document, window
from pyodide.ffi import create_proxy

from .actions import perform
from .app import App
from .dom import attribute, by_id, set_attributes, set_classes
from .drag import Drag
from .first_screen import arrive
from .router import dialog_on_show, stored_route
from .transfer import Transfer

if TYPE_CHECKING:
    from js import Element, Event, EventTarget

_REPEATABLE = ("step", "round", "point", "hint", "chart")
"""Actions that are safe to press quickly twice. Any other ignores the second half of a double click."""


class Input:
    """Turns the browser's events into actions."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._transfer = Transfer(app)
        self._drag = Drag(self.act)

    def attach(self) -> None:
        """Start listening."""
        self._listen(document, click=self._click, keydown=self._key, input=self._input, close=self._closed)
        self._listen(document, pointerdown=self._drag.press, pointermove=self._drag.move)
        self._listen(document, pointerup=self._drag.release, pointercancel=self._drag.abandon)
        self._listen(by_id("strip"), pointerover=self._hover, pointerout=self._unhover)
        self._listen(by_id("move-form"), submit=self._submit, focusout=self._leave_move_box)
        self._listen(window, popstate=self._travel, storage=self._stored_elsewhere)

    def act(self, action: str, argument: str = "") -> None:
        """Carry out an action."""
        perform(action, argument, self._app.screen, self._transfer, self._app)

    def _listen(self, target: EventTarget, **handlers: Callable[[Event], None]) -> None:
        for kind, handler in handlers.items():

            def guarded(event: Event, handler: Callable[[Event], None] = handler) -> None:
                with self._app.guard():
                    handler(event)

            target.addEventListener(kind, create_proxy(guarded), True)  # Captured: `close` does not bubble.

    def _click(self, event: Event) -> None:
        target = event.target.closest("[data-do], [data-dialog]")
        if not target:
            return
        event.preventDefault()
        action = attribute(target, "data-do")
        doubled = event.detail > 1 and action not in _REPEATABLE
        if doubled or self._drag.just_dropped(event) or attribute(target, "aria-disabled") == "true":
            return
        if action == "chart":
            self.act(action, str(_fraction_across(target, event)))
        elif action:
            self.act(action, attribute(target, "data-arg"))
        else:
            self._app.open(attribute(target, "data-dialog"))

    def _key(self, event: Event) -> None:
        key = getattr(event, "key", "")  # Autofill sends key events that have none.
        set_attributes(document.body, data_keyboard="")
        if event.repeat and key == "Enter":
            event.preventDefault()  # Held down, it would press each button that focus moves on to.
        if event.ctrlKey or event.metaKey or event.altKey or dialog_on_show():
            return
        if event.target.id == "move-input" and key in ("/", "Escape"):
            event.preventDefault()
            by_id("move-input" if key == "/" else "hand").focus()
        if event.target.matches("input, select, textarea"):
            return
        shortcut = len(key) == 1
        if shortcut and (event.repeat or not self._app.preferences.settings.shortcuts):
            return
        if key == "?":
            self._app.open("keys")
        elif action := ({"m": ("menu", "")} | self._app.screen.keys()).get(key.lower() if shortcut else key):
            event.preventDefault()
            self.act(*action)

    def _input(self, event: Event) -> None:
        if event.target.closest("#settings-form"):
            self._app.preferences.read_form()
            self._app.screen.draw()
        elif event.target.matches("#replay-slider, #import-file"):
            self.act(event.target.id, event.target.value)

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        self.act("typed", by_id("move-input").value)

    def _leave_move_box(self, _event: Event) -> None:
        set_classes(by_id("move-form"), open=False)

    def _hover(self, event: Event) -> None:
        if event.pointerType == "mouse" and (lead := event.target.closest("button")):
            self.act("hover", attribute(lead, "data-arg"))

    def _unhover(self, event: Event) -> None:
        if event.pointerType == "mouse":
            self.act("hover")

    def _closed(self, event: Event) -> None:
        self._app.dialog_closed(event.target.id)

    def _travel(self, _event: Event) -> None:
        route = stored_route()
        if route is None:  # A link pasted into this tab.
            arrive(self._app)
        elif self._app.router.travelled(route):
            self._app.go(route)

    def _stored_elsewhere(self, event: Event) -> None:
        self._app.store.changed_elsewhere(event.key or None)
        self._app.preferences.reload()
        self._app.screen.storage_changed()


def _fraction_across(element: Element, event: Event) -> float:
    box = element.firstElementChild.getBoundingClientRect()
    return (event.clientX - box.left) / box.width
