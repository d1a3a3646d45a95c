"""Everything on this device in one file, and back. Both ways are jobs."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..errors import Red7Error
from ..message import _
from ..play.seating import seated
from ..record import loads
from .archive import Archive
from .formats import check_version, damaged, read_json
from .game_list import GameMerger
from .kind import Many, One, StoredKind
from .kinds import KINDS
from .saved import SavedGame
from .start_up import catching_up, take_back_from_aside, upgraded_backup
from .store import Store

SIZE_LIMIT = 20_000_000
"""In bytes: several times what a browser lets a site store."""
_VERSION = 3
_PRIVATE = "Keep this file to yourself: whoever has it can take your seats in games with friends."
_LONGEST_ID = 200


class Export(NamedTuple):
    """How far an export is."""

    done: int
    total: int
    text: str = ""
    """The backup, once it is whole."""
    private: bool = False
    """Whoever has the backup can act as the player, who must be told so."""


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


def exporting(archive: Archive) -> Iterator[Export]:
    """Write a backup of all that is here, including what the storage had no room for."""
    store = archive.store
    archive.current_entry()
    identities = archive.game_list.identities()
    for done, identity in enumerate(identities):
        archive.game_list.get(identity)
        yield Export(done, len(identities))
    games = archive.games()
    things = {kind: data for kind in KINDS if kind.in_backups and (data := _dump(store, kind))}
    aside = list(store.aside().values())
    private = any(kind.private for kind in things) or any("private_key" in text for text in aside)
    backup = {
        "red7": "backup",
        "version": _VERSION,
        **({"private": _PRIVATE} if private else {}),
        **{kind.name: data for kind, data in things.items()},
        "games": [saved.record for saved in games if not saved.watched],
        "watched": [saved.record for saved in games if saved.watched],
        "marks": {saved.fingerprint: marks for saved in games if (marks := _marks(saved))},
        "aside": aside,
    }
    yield Export(len(games), len(games), json.dumps(backup, ensure_ascii=False, indent=1) + "\n", private)


def check_size(size: int) -> None:
    """Refuse, before reading it, a file far too large to be a record or a backup."""
    if size > SIZE_LIMIT:
        raise Red7Error(_("This file is too large: the limit is {size} MB.", size=SIZE_LIMIT // 10**6))


def importing(archive: Archive, text: str) -> Iterator[Import]:
    """Merge a backup into what is here. Whatever cannot be read is set aside, and the rest is restored."""
    check_size(len(text))
    data = read_json(text)
    if not isinstance(data, dict) or data.get("red7") != "backup":
        raise Red7Error(_("This is neither a Red7 record nor a Red7 backup."))
    data = upgraded_backup(check_version(data, _VERSION))
    own, watched, aside = data.get("games"), data.get("watched", []), data.get("aside", [])
    marks = data.get("marks", {})
    if not (isinstance(own, list) and isinstance(watched, list) and isinstance(aside, list)):
        raise damaged()

    report, merger = Import(total=len(own) + len(watched)), GameMerger(archive.game_list)
    yield report
    archive.current_entry()
    # The games come last. They take nearly all of the room, and the rest holds what they earned.
    for kind in KINDS:
        if kind.in_backups and data.get(kind.name) is not None:
            for restored in _restoring(archive.store, kind, data[kind.name]):
                report = replace(report, damaged_parts=report.damaged_parts + (not restored))
                yield report
    for number, record in enumerate([*own, *watched], 1):
        try:
            saved = SavedGame.of(seated(loads(record)), watched=number > len(own))
        except Red7Error as error:
            trouble = _("Game {number} of the backup: {cause}", number=number, cause=error.message)
            archive.store.set_aside(str(record), trouble)
            report = replace(report, unreadable=report.unreadable + 1)
        else:
            report = _file(merger, _marked(saved, marks), report)
        yield report

    for unreadable in aside:
        archive.store.set_aside(str(unreadable))
        yield report
    take_back_from_aside(archive)
    archive.offer_to_resume()
    for _changes in catching_up(archive):
        yield report


def _file(merger: GameMerger, saved: SavedGame, report: Import) -> Import:
    before = merger.copies(saved)
    result = merger.merge(saved, or_later=False)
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
    if saved.handed_over:
        marks["handed_over"] = True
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
    if marks.get("handed_over") is True:
        saved = saved._replace(handed_over=True)
    if type(place := marks.get("assisted_by")) is int and saved.assisted and 0 < place < len(saved.story()):
        saved = saved._replace(assisted_by=place)
    return saved


def _dump(store: Store, kind: StoredKind[Any]) -> dict[str, Any] | None:
    """All that is stored of one kind as JSON data, or None if there is nothing."""
    if isinstance(kind, Many):
        entries = [{"id": name, **kind.to_data(value)} for name, value in kind.load_all(store).items()]
        return {"version": kind.version, kind.name: entries} if entries else None
    assert isinstance(kind, One)
    stored = store.read(kind.key, kind.loads)
    return None if stored is None else kind.to_data(stored)


def _restoring(store: Store, kind: StoredKind[Any], data: Any) -> Iterator[bool]:
    """Restore what `_dump` wrote, and say for each thing whether it could be read."""
    entries = [data]
    if isinstance(kind, Many) and isinstance(data, dict) and isinstance(data.get(kind.name), list):
        version = {"version": data.get("version")}
        entries = [version | entry if isinstance(entry, dict) else entry for entry in data[kind.name]]
    for entry in entries:
        try:
            _restore(store, kind, entry)
        except Red7Error:
            store.set_aside(json.dumps(entry))
            yield False
        else:
            yield True


def _restore(store: Store, kind: StoredKind[Any], data: object) -> None:
    given = dict(check_version(data, kind.version))
    if isinstance(kind, One):
        kind.save(store, kind.from_data(given) if kind.merge else _valid_fields_of(given, store, kind))
        return
    assert isinstance(kind, Many)
    name = given.pop("id", None)
    if not (isinstance(name, str) and 0 < len(name) <= _LONGEST_ID):
        raise damaged()
    if kind.merge or kind.load(store, name) is None:  # What is here may have moved on since the backup.
        kind.save(store, name, kind.from_data(given))


def _valid_fields_of(given: dict[str, Any], store: Store, kind: One[Any]) -> Any:
    """What is stored, with each field that a backup gives a valid value for taken over."""
    fields = kind.to_data(kind.load(store))
    for name in fields.keys() & given.keys():
        with suppress(Red7Error):
            tried = kind.to_data(kind.from_data(fields | {name: given[name]}))
            if tried[name] == given[name]:
                fields = tried
    return kind.from_data(fields)
