"""Writing and restoring a backup. These jobs belong to no screen: they take turns, under a banner."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, NamedTuple

from ..language.backups import import_report
from ..language.words import sentences
from ..message import Text, _, ngettext
from ..storage.kinds import INTERRUPTED
from .notices import Notice
from .tasks import Task, sliced

if TYPE_CHECKING:
    from .app import App

_SECONDS_BETWEEN_DRAWINGS = 0.2
_PRIVATE = _("Keep this backup to yourself: whoever has it can take your seats in games with friends.")


class Job(NamedTuple):
    """What the banner says."""

    doing: Text
    done: int
    total: int


class Backups:
    """Whatever is pressed meanwhile, an export or an import runs to its end."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.job: Job | None = None
        self._one_at_a_time = asyncio.Lock()
        self._drawn_at = 0.0

    def on_export_all(self) -> None:
        Task(self._app, lasting=True).start(self._export)

    def restore(self, text: str) -> None:
        """Start to import a backup. Raises Red7Error at once if the text is none."""
        from ..storage.backup import importing

        app = self._app
        steps = importing(app.archive, text)
        first = next(steps)

        async def run() -> None:
            report = first
            async with self._one_at_a_time:
                try:
                    async for report in sliced(app, steps):
                        app.store.try_set(INTERRUPTED, f"{report.done}/{report.total}")
                        if self._show(Job(_("Importing…"), report.done, report.total)):
                            app.screen.refresh()
                finally:
                    self.job = None
                app.store.remove(INTERRUPTED)
            app.notices.post(Notice(sentences(*import_report(report)), lasting=True))
            app.refresh()

        Task(app, lasting=True).start(run)

    async def _export(self) -> None:
        from ..storage.backup import exporting

        app = self._app
        async with self._one_at_a_time:
            try:
                async for export in sliced(app, exporting(app.archive)):
                    self._show(Job(_("Exporting…"), export.done, export.total))
            finally:
                self.job = None
        app.browser.download("red7-backup.json", export.text)
        app.saving.backed_up()
        app.notices.toast(ngettext("Exported {count} game.", "Exported {count} games.", export.total))
        if export.private:
            app.notices.post(Notice(_PRIVATE, lasting=True))

    def _show(self, job: Job) -> bool:
        """Draw the banner now and then, and say whether it was now."""
        now = asyncio.get_running_loop().time()
        if self.job and now < self._drawn_at + _SECONDS_BETWEEN_DRAWINGS:
            return False
        self.job, self._drawn_at = job, now
        self._app.redraw()
        return True
