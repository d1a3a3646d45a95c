"""A browser's storage and its tabs, without the browser."""

import json
from datetime import UTC, datetime
from pathlib import Path

import red7core as r7
from red7core.jobs import finish
from red7core.play.seating import deal, seat_players
from red7core.storage.archive import Archive
from red7core.storage.backup import exporting, importing
from red7core.storage.start_up import start_up
from red7core.storage.store import Store

SAMPLES = Path(__file__).parents[1] / "samples"


class Storage:
    def __init__(self, items=()):
        self.items = dict(items)
        self.full = False
        self.reads = 0

    def get(self, key):
        self.reads += 1
        return self.items.get(key)

    def set(self, key, value):
        if self.full and len(value) > len(self.items.get(key, "")):
            raise OSError("full")
        self.items[key] = value

    def remove(self, key):
        self.items.pop(key, None)

    def keys(self):
        return list(self.items)


def tab(storage=None, session=None):
    stores = Store(storage or Storage()), Store(session or Storage())
    return Archive(*stores, now=lambda: datetime(2026, 1, 31, tzinfo=UTC))


def visit(storage):
    """A tab that has just started, and has caught up."""
    archive = tab(storage)
    finish(start_up(archive))
    return archive


def sample(name):
    return Storage(json.loads((SAMPLES / name).read_text("utf-8")))


def new_game(seed=7):
    return deal(r7.Rules(), seat_players([None, "easy"]), seed)


def lengths(archive):
    """How many moves each game in the list has."""
    return sorted(len(saved.replayed().moves) for saved in archive.games())


def backup_of(archive):
    return finish(exporting(archive)).text


def restore(archive, text):
    return finish(importing(archive, text))
