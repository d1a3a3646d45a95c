"""The browser's history, so that Back closes a dialog or returns to the last screen, and a reload stays put.

Each entry holds a visit. A dialog adds an entry of its own. Closing the dialog leaves that entry to be
reused or skipped, because `history.back()` takes effect later and would race with whatever comes next.
"""

from js import history, location

from red7core.screens.browser import Visit
from red7core.screens.routes import Start

from ..values import plain_js


def page_address() -> str:
    """The page's address, without parameters."""
    return location.href.partition("#")[0].partition("?")[0]


def stored_visit() -> Visit | None:
    """What the current entry holds. A reload keeps it."""
    state = history.state
    return Visit(state.route, state.pace, state.unfinished) if hasattr(state, "route") else None


class History:
    """Keeps the entries in step with the screen and its dialog."""

    def __init__(self) -> None:
        self._visit = stored_visit()
        self._on_dialog_entry = bool(self._visit and history.state.dialog)
        self._route_under_dialog = ""
        """The route of the entry beneath a dialog's. Only the current entry can be changed."""

    def record(self, visit: Visit, *, replace: bool) -> None:
        """Note that a screen is now on show. That takes any link out of the address, so a reload resumes."""
        stored = stored_visit()
        if not stored:  # A new visit: put the start screen behind it, for Back to return to.
            stored, replace, self._on_dialog_entry = Visit(str(Start())), False, False
            self._write(stored)
        if visit.route == stored.route:
            self._write(visit)
            return
        reuse, self._on_dialog_entry = replace or self._on_dialog_entry, False
        self._write(visit, push=not reuse)

    def follow(self, visit: Visit, *, dialog_open: bool) -> None:
        """Note a change of place within the screen on show, or the opening of a dialog."""
        if dialog_open and not self._on_dialog_entry:
            self._on_dialog_entry, self._route_under_dialog = True, visit.route
            self._write(visit, push=True)
        elif visit != self._visit:
            self._write(visit)

    def travelled(self, on_show: Visit, *, dialog_open: bool) -> Visit | None:
        """Follow Back or Forward. Returns the visit to show, if they led to another screen."""
        reached = stored_visit() or on_show
        if self._on_dialog_entry and reached.route == self._route_under_dialog:
            reached = on_show
        left_a_closed_dialog = self._on_dialog_entry and not dialog_open
        self._on_dialog_entry = history.state.dialog
        if reached.route != on_show.route:
            return reached
        self._write(on_show)
        if left_a_closed_dialog:
            history.back()
        return None

    def _write(self, visit: Visit, *, push: bool = False) -> None:
        self._visit = visit
        state = plain_js(visit._asdict() | {"dialog": self._on_dialog_entry})
        (history.pushState if push else history.replaceState)(state, "", page_address())
