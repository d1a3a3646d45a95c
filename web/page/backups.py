"""Importing and exporting. These jobs belong to no screen: they run in turn, under a banner of their own."""

from __future__ import annotations

import asyncio
from typing import Any

from js import location, window
from pyodide.ffi import JsException, create_proxy

from red7core import Game, Red7Error
from red7core.language.backups import import_report
from red7core.language.words import sentences
from red7core.message import Text, _, ngettext
from red7core.storage.backup import Import, check_size, exporting, importing
from red7core.storage.incoming import Backup, PageLink, read_incoming
from red7core.storage.kinds import INTERRUPTED
from red7core.storage.links import Invitation
from red7core.text import decode

from . import browser
from .app import App
from .dom import by_id, set_attributes, show, write
from .notices import announce, toast
from .router import close_dialog
from .tasks import sliced

_one_at_a_time = asyncio.Lock()


async def export_all(app: App) -> None:
    """Download a backup."""
    async with _one_at_a_time:
        report_on_show = not by_id("job").hidden  # An import's report must outlast a quick export.
        async for export in sliced(exporting(app.archive)):
            if not report_on_show:
                _show_progress(_("Exporting…"), export.done, export.total)
        show("job", report_on_show)
        browser.download("red7-backup.json", export.text)
        toast(ngettext("Exported {count} game.", "Exported {count} games.", export.total))


async def import_from(app: App, source: Any) -> Game | Invitation | None:
    """Read pasted text or a file. A backup is restored here; a record or a deal is returned."""
    try:
        found = read_incoming(source if isinstance(source, str) else await _text_of(source))
        if isinstance(found, Backup):
            await _restore(app, found)
            return None
        if isinstance(found, PageLink):
            _leave_dialog()
            location.assign(browser.home() + found.ending)
            return None
    except Red7Error as error:
        write("import-status", error.message if by_id("import").open else "")
        if not by_id("import").open:
            raise
        return None
    _leave_dialog()
    return found


async def _text_of(file: Any) -> str:
    check_size(file.size)
    try:
        return decode((await file.arrayBuffer()).to_bytes())
    except JsException as error:  # It has been moved or changed since it was chosen, or is a folder.
        raise Red7Error(_("This file could not be read.")) from error


async def _restore(app: App, backup: Backup) -> None:
    job = importing(app.archive, backup.json)
    report = next(job)  # This much refuses a file that is no backup, while the dialog is still open.
    if _leave_dialog() and app.screen.section != "table":
        app.go("history")
    async with _one_at_a_time:
        leaving = create_proxy(lambda _event: app.store.try_set(INTERRUPTED, f"{report.done}/{report.total}"))
        window.addEventListener("pagehide", leaving)
        try:
            async for report in sliced(job):
                _show_progress(_("Importing…"), report.done, report.total)
                if app.screen.section == "history":
                    app.screen.storage_changed()
        finally:
            window.removeEventListener("pagehide", leaving)
            leaving.destroy()
            app.store.remove(INTERRUPTED)  # The page may have been hidden, and then shown again.
            _show_report(report)
    app.preferences.reload()
    app.screen.storage_changed()


def _leave_dialog() -> bool:
    """Empty and close the import dialog, and say whether it was still open."""
    write("import-status", "")
    by_id("import-text").value = ""
    if was_open := by_id("import").open:
        close_dialog()
    return was_open


def _show_progress(doing: Text, done: int, total: int) -> None:
    if by_id("job").hidden or by_id("job-progress").hidden:
        show("job", True)
        show("job-progress", True)
        show("job-dismiss", False)
        write("job-text", doing)
    write("job-count", _("{done} of {total}", done=done, total=total))
    set_attributes(by_id("job-progress"), value=str(done), max=str(total or 1))


def _show_report(report: Import) -> None:
    text = sentences(*import_report(report))
    show("job", True)
    show("job-progress", False)
    show("job-dismiss", True)
    write("job-count", "")
    write("job-text", text)
    announce(text)
