"""Telling the player truly how the saving stands: full, unreadable, erased, or at risk."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..message import _
from ..record import dumps
from ..storage.kinds import MIRROR, WARNED, has_saved_something_worth_keeping
from .actions import doing
from .notices import Notice
from .sharing import RECORD_FILE
from .tasks import Task

if TYPE_CHECKING:
    from .app import App

_IN_PLAY = ("loading", "your-turn", "waiting", "curtain", "round-over")
_ERASED = _("Something erased Red7's saves in this browser. What this tab had open is saved again.")
_ERASED_AFTER_A_WEEK = _(
    "This browser erases your games and progress after seven days without a visit. "
    "To keep them, export them from History, and play from the Home Screen or the Dock."
)


class Saving:
    """The banners about the storage."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._asked = False
        self.at_risk = False
        """The browser has not agreed to keep what is stored."""
        self._warning_due = False

    def report(self) -> None:
        """Say what has happened to the storage since the last report. This comes before every drawing."""
        store, notices = self._app.store, self._app.notices
        if store.trouble:
            text = _("A save could not be read, so it is kept aside. {cause}", cause=store.trouble)
            notices.post(Notice(text, True, _("Download it"), doing(self.on_download_aside, "")))
            store.trouble = ""
        if store.erased:
            notices.post(Notice(_ERASED, lasting=True))
            store.erased = False
        if not self._asked and has_saved_something_worth_keeping(store):
            self._asked = True
            Task(self._app, lasting=True).start(self._ask_to_keep)
        if self._warning_due and self._app.phase not in _IN_PLAY:
            self._warning_due = False
            store.try_set(WARNED, "1")
            notices.post(Notice(_ERASED_AFTER_A_WEEK, lasting=True))

    def on_export_latest(self) -> None:
        """Download the game on show, or else the last one saved."""
        game = self._app.screen.game
        if record := dumps(game) if game else self._app.store.get(MIRROR):
            self._app.browser.download(RECORD_FILE, record)

    def on_download_aside(self, key: str) -> None:
        store = self._app.store
        self._app.browser.download("red7-unreadable.txt", store.aside().get(key) or store.last_set_aside)

    async def _ask_to_keep(self) -> None:
        browser = self._app.browser
        self.at_risk = not await browser.keep_storage()
        self._warning_due = self.at_risk and browser.erases_after_a_week() and not self._app.store.get(WARNED)
