"""Telling the player truly how the saving stands: unreadable, erased, out of date, or at risk."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..language.backups import import_stopped
from ..message import _
from ..record import dumps
from ..storage.backup_offer import backup_is_due, settle_backup_offer
from ..storage.kinds import INTERRUPTED, WARNED, has_saved_something_worth_keeping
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
_OUT_OF_DATE = _("A newer version of Red7 has saved something that this tab cannot show. Reload to see it.")
_BACKUP_OFFER = _("Your games and progress are only in this browser. Keep a copy?")


class Saving:
    """The banners about the storage."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._asked_to_keep = self._told_out_of_date = self._warning_due = False
        self._on_dismissal: dict[Notice, Callable[[], object]] = {}
        """What is stored about a notice changes only once it is dismissed, so a reload cannot hide it."""
        self._offer = Notice(_BACKUP_OFFER, True, _("Save a backup"), doing(app.backups.on_export_all))
        self._interruption: tuple[str, Notice] | None = None
        self._screen: object = None

    def report(self) -> None:
        """Say what has happened to the storage since the last report. This comes before every drawing."""
        app, store, notices = self._app, self._app.store, self._app.notices
        for notice in [notice for notice in self._on_dismissal if notice not in notices.banners]:
            self._on_dismissal.pop(notice)()
        if store.trouble:
            text = _("A save could not be read, so it is kept aside. {cause}", cause=store.trouble)
            notices.post(Notice(text, True, _("Download it"), doing(self.on_download_aside, "")))
            store.trouble = ""
        if store.erased:
            notices.post(Notice(_ERASED, lasting=True))
            store.erased = False
        if store.out_of_date and not self._told_out_of_date:
            self._told_out_of_date = True
            notices.post(Notice(_OUT_OF_DATE, True, _("Reload"), doing(self.on_reload)))
        if not self._asked_to_keep and has_saved_something_worth_keeping(store):
            self._asked_to_keep = True
            Task(app, lasting=True).start(self._ask_to_keep)
        if self._warning_due and app.phase not in _IN_PLAY:
            self._warning_due = False
            self._post(Notice(_ERASED_AFTER_A_WEEK, lasting=True), lambda: store.try_set(WARNED, "1"))
        if self._interruption and store.get(INTERRUPTED) != self._interruption[0]:
            self._withdraw(self._interruption[1])  # That import is still running in another tab, or anew.
            self._interruption = None
        if app.screen is not self._screen:
            self._screen = app.screen
            self._offer_a_backup()

    def tell_of_interrupted_import(self) -> None:
        """At the start of a visit, say so if the last one ended during an import."""
        store = self._app.store
        if found := re.fullmatch(r"(\d{1,9})/(\d{1,9})", store.get(INTERRUPTED) or ""):
            notice = Notice(import_stopped(int(found[1]), int(found[2])), lasting=True)
            self._interruption = found[0], notice
            self._post(notice, lambda: store.remove(INTERRUPTED))

    def backed_up(self) -> None:
        """Note that the player has a backup of all that is here."""
        self._withdraw(self._offer)
        settle_backup_offer(self._app.store, self._app.browser.today())

    def on_export_latest(self) -> None:
        """Download the game on show, or else the last one saved; but everything, if more is at stake."""
        app = self._app
        game = app.screen.game or app.archive.current()
        if game and not app.archive.has_other_unsaved():
            app.browser.download(RECORD_FILE, dumps(game))
        else:
            app.backups.on_export_all()

    def on_download_aside(self, key: str) -> None:
        store = self._app.store
        self._app.browser.download("red7-unreadable.txt", store.aside().get(key) or store.last_set_aside)

    def on_reload(self) -> None:
        self._app.browser.reload()

    def _offer_a_backup(self) -> None:
        """The offer waits on the home screen, and follows nobody to the table."""
        app = self._app
        self._withdraw(self._offer)
        if app.phase == "menu" and not app.notices.banners and backup_is_due(app.store, app.browser.today()):
            self._post(self._offer, self.backed_up)

    def _post(self, notice: Notice, on_dismissal: Callable[[], object]) -> None:
        self._app.notices.post(notice)
        self._on_dismissal[notice] = on_dismissal

    def _withdraw(self, notice: Notice) -> None:
        self._on_dismissal.pop(notice, None)
        self._app.notices.withdraw(notice)

    async def _ask_to_keep(self) -> None:
        browser, warned = self._app.browser, self._app.store.get(WARNED)
        self._warning_due = not await browser.keep_storage() and browser.erases_after_a_week() and not warned
