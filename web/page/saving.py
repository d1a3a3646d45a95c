"""Telling the player truly how the saving stands: full, unreadable, erased, or at risk."""

from __future__ import annotations

import asyncio
import re

from js import document

from red7core.message import _
from red7core.storage.kinds import INTERRUPTED, WARNED, has_saved_something_worth_keeping
from red7core.storage.store import Store

from .browser import ask_to_keep_storage, erases_after_a_week
from .dom import attribute, show
from .notices import warn

_IN_PLAY = ("loading", "your-turn", "waiting", "curtain", "round-over")


class Saving:
    """The banners about the storage. It is asked after every event, so it touches the page only for news."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._was_saving = True
        self._asking: asyncio.Task[None] | None = None
        self._warning_due = False
        self._interrupted = re.fullmatch(r"(\d{1,9})/(\d{1,9})", store.get(INTERRUPTED) or "")

    def report(self) -> None:
        """Say what has happened to the storage since the last report."""
        store = self._store
        if store.saving != self._was_saving:
            self._was_saving = store.saving
            show("unsaved", not store.saving)
        if self._interrupted:
            from red7core.language.backups import import_stopped

            warn(import_stopped(*map(int, self._interrupted.groups())))
            store.remove(INTERRUPTED)
            self._interrupted = None
        if store.trouble:
            text = _("A save could not be read, so it is kept aside. {cause}", cause=store.trouble)
            warn(text, with_download=True)
            store.trouble = ""
        if store.erased:
            warn(_("Something erased Red7's saves in this browser. What this tab had open is saved again."))
            store.erased = False
        if not self._asking and has_saved_something_worth_keeping(store):
            self._asking = asyncio.ensure_future(self._ask_to_keep())
        if self._warning_due and attribute(document.body, "data-phase") not in _IN_PLAY:
            self._warn_of_the_week()

    async def _ask_to_keep(self) -> None:
        if not await ask_to_keep_storage():
            show("not-kept", True)
            self._warning_due = erases_after_a_week() and not self._store.get(WARNED)
            self.report()

    def _warn_of_the_week(self) -> None:
        self._warning_due = False
        self._store.try_set(WARNED, "1")
        warn(
            _(
                "This browser erases your games and progress after seven days without a visit. "
                "To keep them, export them from History, and play from the Home Screen or the Dock."
            )
        )
