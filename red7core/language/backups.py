"""What an import says that it did."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..message import Message, _, ngettext

if TYPE_CHECKING:
    from ..storage.backup import Import


def import_report(report: Import) -> list[Message]:
    """A sentence for each thing that happened to a backup's games. Their counts add up to its total."""
    sentences = []
    if report.done < report.total:
        sentences.append(import_stopped(report.done, report.total))
    if report.added:
        sentences.append(ngettext("Imported {count} game.", "Imported {count} games.", report.added))
    else:
        sentences.append(_("No games were imported."))
    if report.known:
        sentences.append(
            ngettext("{count} game was here already.", "{count} games were here already.", report.known)
        )
    if report.unreadable:
        sentences.append(
            ngettext(
                "{count} game could not be read, and is kept aside.",
                "{count} games could not be read, and are kept aside.",
                report.unreadable,
            )
        )
    if report.no_room:
        sentences.append(
            ngettext(
                "{count} game was left out: the storage is full or blocked.",
                "{count} games were left out: the storage is full or blocked.",
                report.no_room,
            )
        )
    if report.damaged_parts:
        sentences.append(_("Some settings or progress could not be read, and are kept aside."))
    return sentences


def import_stopped(done: int, total: int) -> Message:
    """For an import that did not reach the end."""
    return _(
        "An import stopped at game {done} of {total}. Import the file again: nothing will be doubled.",
        done=done,
        total=total,
    )
