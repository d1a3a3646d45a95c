"""The browser's history, so that Back closes a dialog or returns to the last screen.

An entry's state is a route, such as `game` or `lesson:ties`; a dialog adds an entry ending in `|`.
Closing a dialog leaves that entry to be reused or skipped, because `history.back()` takes effect later
and would race with whatever the dialog's button does next.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import document, history

from .dom import by_id

if TYPE_CHECKING:
    from js import Element

_COVERED = "|"


def stored_route() -> str | None:
    """The route of the current history entry, which a reload keeps."""
    return history.state.removesuffix(_COVERED) if isinstance(history.state, str) else None


def dialog_on_show() -> Element | None:
    """The dialog on show."""
    return document.querySelector("dialog[open]") or None


def close_dialog() -> None:
    """Close the dialog on show, if there is one."""
    if dialog := dialog_on_show():
        dialog.close()


class Router:
    """Keeps the history in step with the screen and its dialog."""

    def __init__(self) -> None:
        self.route = ""
        self._covered = isinstance(history.state, str) and history.state.endswith(_COVERED)

    def record(self, route: str, *, replace: bool) -> None:
        """Note that a screen is now on show."""
        if route != stored_route():
            (history.replaceState if replace or self._covered else history.pushState)(route, "")
            self._covered = False
        self.route = route

    def open(self, dialog: str) -> None:
        """Show a dialog in place of any other."""
        close_dialog()
        by_id(dialog).showModal()
        if not self._covered:
            history.pushState(self.route + _COVERED, "")
            self._covered = True

    def travelled(self, route: str) -> bool:
        """Follow Back or Forward, and say whether they led to another screen."""
        spent = self._covered and not dialog_on_show()
        self._covered = history.state != route
        close_dialog()
        if spent and route == self.route:
            history.back()
        return route != self.route
