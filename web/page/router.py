"""The browser's history, so that Back closes a dialog or returns to the last screen, and a reload stays put.

Each entry holds a route, such as `game` or `lesson:ties`. A dialog adds an entry of its own. Closing the
dialog leaves that entry to be reused or skipped, because `history.back()` takes effect later and would race
with whatever the dialog's button does next.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from js import document, history

from .dom import by_id

if TYPE_CHECKING:
    from js import Element


class _Entry(NamedTuple):
    route: str
    dialog: str = ""
    """Not empty in the entry that a dialog added."""
    pace: str = ""


def _current_entry() -> _Entry | None:
    return _Entry(*history.state.split("|")[:3]) if isinstance(history.state, str) else None


def stored_route() -> str | None:
    """The route of the current history entry, which a reload keeps."""
    entry = _current_entry()
    return entry.route if entry else None


def dialog_on_show() -> Element | None:
    """The open dialog, if there is one."""
    return document.querySelector("dialog[open]") or None


def close_dialog() -> None:
    """Close the dialog on show, if there is one."""
    if dialog := dialog_on_show():
        dialog.close()


class Router:
    """Keeps the history in step with the screen and its dialog."""

    def __init__(self) -> None:
        entry = _current_entry() or _Entry("")
        self.route = ""
        self.pace = entry.pace or None
        """The pace that a link asked for. It is kept here so that it outlasts a reload, but not the visit."""
        self._on_dialog_entry = bool(entry.dialog)
        self._route_under_dialog = ""
        """The route of the entry beneath a dialog's. Only the current entry can be renamed."""

    def record(self, route: str, *, replace: bool) -> None:
        """Note that a screen is now on show."""
        self.route = route
        if route != stored_route():
            reuse = replace or self._on_dialog_entry
            self._on_dialog_entry = False
            (history.replaceState if reuse else history.pushState)(self._state, "")

    def rename(self, route: str) -> None:
        """Change the route of the screen on show, as its place within itself changes."""
        if route != self.route:
            self.route = route
            history.replaceState(self._state, "")

    def keep_pace(self, pace: str | None) -> None:
        """Remember a link's pace, or with None, forget it."""
        self.pace = pace
        history.replaceState(self._state, "")

    def open(self, dialog: str) -> None:
        """Show a dialog in place of any other."""
        close_dialog()
        by_id(dialog).showModal()
        if not self._on_dialog_entry:
            self._on_dialog_entry, self._route_under_dialog = True, self.route
            history.pushState(self._state, "")

    def travelled(self) -> str | None:
        """Follow Back or Forward. Returns the route to show, if they led to another screen."""
        entry = _current_entry()
        assert entry
        if self._on_dialog_entry and entry.route == self._route_under_dialog:
            entry = entry._replace(route=self.route)
        left_a_closed_dialog = self._on_dialog_entry and not dialog_on_show()
        self._on_dialog_entry = bool(entry.dialog)
        close_dialog()
        history.replaceState("|".join(entry._replace(pace=self.pace or "")), "")
        if entry.route != self.route:
            return entry.route
        if left_a_closed_dialog:
            history.back()
        return None

    @property
    def _state(self) -> str:
        route = self.route or stored_route() or ""
        return "|".join(_Entry(route, "dialog" * self._on_dialog_entry, self.pace or ""))
