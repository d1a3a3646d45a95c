"""Wires the models to the browser, and draws whatever they show."""

from collections.abc import Sequence
from importlib import import_module

from js import document, window

from red7core.screens.app import App
from red7core.screens.arrival import begin
from red7core.screens.screen import LoadingScreen, Screen

from .browser.services import RealBrowser
from .drawing.dom import by_id, focus_is_lost, marked
from .drawing.frame import draw_frame
from .input.listeners import Listeners


class LivePage:
    """The app in a real browser."""

    def __init__(self) -> None:
        self._browser = RealBrowser(self._draw)
        self.app = App(self._browser)
        self._screen: Screen = self.app.screen
        self._dialog = ""

    def start(self) -> None:
        """Listen, and show what the address or the last visit asks for."""
        Listeners(self.app, self._browser.history).attach()
        with self.app.guard():
            if opened_early := document.querySelector("dialog[open]"):
                self.app.on_open(opened_early.id)
            begin(self.app, pressed_early=bool(document.querySelector("#start [aria-busy]")))

    def _draw(self) -> None:
        app, screen = self.app, self.app.screen
        is_new = screen is not self._screen
        if is_new:
            _call("clear", self._screen.drawn)
            self._screen = screen
            for name, section in marked("data-section"):
                section.show(name == screen.section)
            window.scrollTo(0, 0)
        draw_frame(app)
        if not app.crash:
            _call("draw", screen.drawn)
        self._draw_dialog()
        if app.focus and (wanted := document.querySelector(app.focus)):
            wanted.focus()
        app.focus = ""
        if not app.crash:
            _call("place_focus", screen.drawn)
        if is_new and not app.dialog and focus_is_lost():
            by_id(f"{screen.section}-title").native.focus()
        if not isinstance(screen, LoadingScreen):
            self._browser.history.follow(app.visit, dialog_open=bool(app.dialog))

    def _draw_dialog(self) -> None:
        if self.app.dialog != self._dialog:
            if self._dialog:
                by_id(self._dialog).native.close()
            self._dialog = self.app.dialog
            if self._dialog:
                by_id(self._dialog).native.showModal()


def _call(name: str, models: Sequence[object]) -> None:
    """Call a function of each model's drawing, if it has one of that name."""
    for model in models:
        drawing = import_module(type(model).__module__.replace("red7core", "page", 1))
        if function := getattr(drawing, name, None):
            function(model)
