"""Everything on this device in one file, and back."""

import json
from collections.abc import Iterator

from ..errors import Red7Error
from ..record import loads
from .archive import Archive
from .settings import Progress, Settings, add_progress, load_progress, load_settings, save_settings
from .store import read_versioned

SIZE_LIMIT = 20_000_000
"""In bytes: several times what a browser lets a site store."""
_VERSION = 1


def write_backup(archive: Archive) -> str:
    """Every game, the settings, the coach's progress, and whatever was set aside."""
    store = archive.store
    backup = {
        "red7": "backup",
        "version": _VERSION,
        "settings": load_settings(store).dump(),
        "progress": load_progress(store).dump(),
        "games": [filed.record for filed in archive.games()],
        "aside": list(store.aside().values()),
    }
    return json.dumps(backup, ensure_ascii=False, indent=1) + "\n"


def check_backup_size(size: int) -> None:
    """Refuse, before reading it, a file far too large to be a record or a backup."""
    if size > SIZE_LIMIT:
        raise Red7Error(f"This file is too large to import: the limit is {SIZE_LIMIT:,} bytes.")


def is_backup(text: str) -> bool:
    """Tell a backup from a record."""
    return text.lstrip("\ufeff \t\r\n").startswith("{")


def restoring(archive: Archive, text: str) -> Iterator[int]:
    """Add a backup's games to those here, yielding their count so far. A bad one is set aside."""
    check_backup_size(len(text))
    data = read_versioned(text.lstrip("\ufeff"), "This backup", _VERSION)
    records, aside = data.get("games"), data.get("aside", [])
    if data.get("red7") != "backup" or not isinstance(records, list) or not isinstance(aside, list):
        raise Red7Error("This is neither a Red7 record nor a Red7 backup.")
    settings, progress = Settings.parse(data.get("settings")), Progress.parse(data.get("progress"))
    save_settings(archive.store, settings)
    add_progress(archive.store, progress)
    for unreadable in aside:
        archive.store.set_aside(str(unreadable))
    count = 0
    yield count
    for number, record in enumerate(records, 1):
        try:
            archive.add(loads(record))
            count += 1
        except Red7Error as error:
            archive.store.set_aside(str(record), f"Game {number} of the backup: {error}")
        yield count
