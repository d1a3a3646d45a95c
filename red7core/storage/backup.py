"""Everything on this device in one file, and back. Both ways are jobs."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..errors import Red7Error
from ..message import _
from ..play.seating import seated
from ..record import loads
from .archive import Archive
from .formats import check_version, damaged, read_json
from .saved import SavedGame
from .settings import Progress, Settings, add_progress, load_progress, load_settings, save_settings
from .shelf import Filing
from .store import Store

SIZE_LIMIT = 20_000_000
"""In bytes: several times what a browser lets a site store."""
_VERSION = 2


class BackupPart(NamedTuple):
    """Something besides the games that goes into a backup, under a name of its own."""

    name: str
    dump: Callable[[Store], object]
    """Gives it as JSON data."""
    merge: Callable[[Store, Any], None]
    """Adds such data to what is here, after the games. It gets None from a backup that lacks the part,
    and raises Red7Error if the data is damaged."""


class Export(NamedTuple):
    """How far an export is."""

    done: int
    total: int
    text: str = ""
    """The backup, once it is whole."""


@dataclass(frozen=True, slots=True)
class Import:
    """What an import has done so far with the games of a backup."""

    total: int
    added: int = 0
    """Those that were new here, or further on."""
    known: int = 0
    """Those that were here already."""
    unreadable: int = 0
    no_room: int = 0
    damaged_parts: int = 0
    """How many of the other things, such as the settings, could not be read."""

    @property
    def done(self) -> int:
        """How many games have been dealt with."""
        return self.added + self.known + self.unreadable + self.no_room


def exporting(archive: Archive, parts: Sequence[BackupPart] = ()) -> Iterator[Export]:
    """Write a backup of all that is here, including what the storage had no room for."""
    store = archive.store
    archive.file_current()
    identities = archive.shelf.identities()
    for done, identity in enumerate(identities):
        archive.shelf.get(identity)
        yield Export(done, len(identities))
    games = archive.games(reread=False)
    backup = {
        "red7": "backup",
        "version": _VERSION,
        **{part.name: part.dump(store) for part in (*_OWN_PARTS, *parts)},
        "games": [saved.record for saved in games if not saved.watched],
        "watched": [saved.record for saved in games if saved.watched],
        "marks": {saved.fingerprint: marks for saved in games if (marks := _marks(saved))},
        "aside": list(store.aside().values()),
    }
    yield Export(len(games), len(games), json.dumps(backup, ensure_ascii=False, indent=1) + "\n")


def check_size(size: int) -> None:
    """Refuse, before reading it, a file far too large to be a record or a backup."""
    if size > SIZE_LIMIT:
        raise Red7Error(_("This file is too large: the limit is {size} MB.", size=SIZE_LIMIT // 10**6))


def importing(archive: Archive, text: str, parts: Sequence[BackupPart] = ()) -> Iterator[Import]:
    """Merge a backup into what is here. Whatever cannot be read is set aside, and the rest is restored."""
    check_size(len(text))
    data = read_json(text)
    if not isinstance(data, dict) or data.get("red7") != "backup":
        raise Red7Error(_("This is neither a Red7 record nor a Red7 backup."))
    check_version(data, _VERSION)
    own, watched, aside = data.get("games"), data.get("watched", []), data.get("aside", [])
    marks = data.get("marks", {})
    if not (isinstance(own, list) and isinstance(watched, list) and isinstance(aside, list)):
        raise damaged()

    report, filing = Import(total=len(own) + len(watched)), Filing(archive.shelf)
    yield report
    archive.file_current()
    for number, record in enumerate([*own, *watched], 1):
        try:
            saved = SavedGame.of(seated(loads(record)), watched=number > len(own))
        except Red7Error as error:
            trouble = _("Game {number} of the backup: {cause}", number=number, cause=error.message)
            archive.store.set_aside(str(record), trouble)
            report = replace(report, unreadable=report.unreadable + 1)
        else:
            report = _file(archive, filing, _marked(saved, marks), report)
        yield report

    for part in (*_OWN_PARTS, *parts):
        try:
            part.merge(archive.store, data.get(part.name))
        except Red7Error:
            archive.store.set_aside(json.dumps(data.get(part.name)))
            report = replace(report, damaged_parts=report.damaged_parts + 1)
        yield report
    for unreadable in aside:
        archive.store.set_aside(str(unreadable))
        yield report
    archive.offer_to_resume()
    yield report


def _file(archive: Archive, filing: Filing, saved: SavedGame, report: Import) -> Import:
    before = filing.copies(saved)
    result = archive.merge(saved, filing, or_later=False)
    if not result:
        return replace(report, no_room=report.no_room + 1)
    if result in before:
        return replace(report, known=report.known + 1)
    return replace(report, added=report.added + 1)


def _marks(saved: SavedGame) -> dict[str, object]:
    """What is known of a game beyond its record. Mostly that is nothing."""
    marks: dict[str, object] = {}
    if not saved.watched and saved.seats != saved.people:
        marks["seats"] = saved.seats
    if saved.assisted_by:
        marks["assisted_by"] = saved.assisted_by
    return marks


def _marked(saved: SavedGame, all_marks: object) -> SavedGame:
    """A game with what `_marks` wrote. Marks that make no sense are left out, and cost no game."""
    marks = all_marks.get(saved.fingerprint) if isinstance(all_marks, dict) else None
    if not isinstance(marks, dict):
        return saved
    if isinstance(seats := marks.get("seats"), list):
        saved = saved._replace(seats=tuple(seat for seat in saved.seats if seat in seats) or saved.seats)
    if type(place := marks.get("assisted_by")) is int and saved.assisted and 0 < place < len(saved.story()):
        saved = saved._replace(assisted_by=place)
    return saved


def _take_settings(store: Store, data: object) -> None:
    if data is not None:
        save_settings(store, Settings.parse(data, fallback=load_settings(store)))


def _merge_progress(store: Store, data: object) -> None:
    if data is not None:
        add_progress(store, Progress.parse(data))


_OWN_PARTS = (
    BackupPart("settings", lambda store: load_settings(store).dump(), _take_settings),
    BackupPart("progress", lambda store: load_progress(store).dump(), _merge_progress),
)
