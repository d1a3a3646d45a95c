"""The dialogs and the banner for games on their way in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core.message import _
from red7core.screens.app import App

from .dom import button, by_id

if TYPE_CHECKING:
    from red7core.screens.later.keeping import Keeping


def draw_import(app: App) -> None:
    """The `import` dialog, and how far an import or an export has got."""
    by_id("import-form").show_fields({"text": app.receiving.pasted})
    by_id("import-status").fill(app.receiving.status)
    by_id("job").show(job := app.backups.job)
    if job:
        by_id("job-text").fill(job.doing)
        by_id("job-count").fill(_("{done} of {total}", done=job.done, total=job.total))
        by_id("job-progress").set(value=job.done, max=job.total or 1)


def draw_keeping(keeping: Keeping) -> None:
    """The `watched` dialog."""
    by_id("keep-only").show(not keeping.listed)
    by_id("claims").fill(*(button("", action, label) for label, action in keeping.claims))
