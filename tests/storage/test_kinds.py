"""The table of stored things: what a row gives, and that nothing is stored outside it."""

import json
import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

import pytest

import red7core as r7
from red7core.storage import kinds
from red7core.storage.kind import Many, One
from red7core.storage.kinds import (
    KINDS,
    PAGES,
    PROGRESS,
    SETTINGS,
    TICKETS,
    has_saved_something_worth_keeping,
)
from red7core.storage.settings import Progress, Settings
from red7core.storage.store import Store
from tests.storage.devices import Storage, backup_of, new_game, restore, sample, tab, visit

ROOT = Path(__file__).parents[2]


class Try(NamedTuple):
    order: int
    solved: bool


@dataclass(frozen=True)
class Everything:
    name: str = ""
    share: float = 0.0
    day: date | None = None
    days: frozenset[date] = frozenset()
    pair: tuple[int, str] = (0, "")
    tries: dict[str, tuple[Try, ...]] | None = None


EVERYTHING = One("everything", Everything)


def test_a_row_reads_and_writes_every_type_of_field():
    day, storage = date(2026, 1, 31), Storage()
    value = Everything("Zoë 李", 1, day, frozenset([day]), (1, "a"), {"easy-1": (Try(1, True),)})
    assert EVERYTHING.load(Store(storage)) == Everything()
    EVERYTHING.save(Store(storage), value)
    assert EVERYTHING.load(Store(storage)) == value
    assert EVERYTHING.loads('{"version": 1, "name": "Ann", "unknown": 5}') == Everything("Ann")


@pytest.mark.parametrize(
    "field",
    ['"name": 5', '"share": "1"', '"day": "soon"', '"days": "2026"', '"pair": [1]', '"tries": {"a": [{}]}'],
)
def test_a_field_of_the_wrong_type_is_damage(field):
    with pytest.raises(r7.Red7Error, match="damaged"):
        EVERYTHING.loads(f'{{"version": 1, {field}}}')


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_newer_data_stays_where_it_is_and_the_tab_is_out_of_date(kind):
    key, newer = kind.key if isinstance(kind, One) else kind.prefix + "7", '{"version": 99}'
    archive = visit(storage := Storage({key: newer}))
    archive.save(archive.open(new_game(7)).resign(0))
    PROGRESS.save(archive.store, Progress(offered=True))
    SETTINGS.save(archive.store, Settings(theme="dark"))
    kind.load(archive.store) if isinstance(kind, One) else kind.load_all(archive.store)
    assert (storage.items[key], archive.store.aside(), archive.store.out_of_date) == (newer, {}, True)
    assert len(visit(storage).games()) == 1


@pytest.mark.parametrize("key", ["red7.game", "red7.results"])
def test_a_newer_record_or_list_of_results_stays_where_it_is(key):
    newer = "Red7 record 99\n" if key == "red7.game" else '{"version":2,"results":[]}'
    archive = visit(storage := Storage({key: newer}))
    game = archive.save(archive.open(new_game()).play("end"))
    assert (storage.items[key], archive.store.out_of_date) == (newer, True)
    assert visit(storage).current() == game


def test_progress_that_waits_for_room_survives_another_tabs():
    storage = Storage()
    one, two = Store(storage), Store(storage)
    storage.full = True
    PROGRESS.save(one, Progress(lessons=frozenset("a")))
    storage.full = False
    PROGRESS.save(two, Progress(lessons=frozenset("b")))
    one.changed_elsewhere(PROGRESS.key)
    assert PROGRESS.load(Store(storage)).lessons == {"a", "b"}


def test_a_backup_carries_seats_and_says_that_it_is_private():
    here, there = visit(seats := sample("online-storage-1.json")), tab(restored := Storage())
    assert "private" not in json.loads(backup_of(there))
    backup = backup_of(here)
    assert "private" in json.loads(backup)
    restore(there, backup)
    assert restored.items.keys() == seats.items.keys()
    for kind in TICKETS, PAGES:
        assert kind.load_all(there.store) == kind.load_all(here.store) != {}
    assert has_saved_something_worth_keeping(there.store)


def test_a_backup_with_a_seat_that_was_set_aside_is_private_too():
    assert "private" in json.loads(backup_of(tab(Storage({"red7.aside.1": '{"private_key": "af1'}))))


def test_settings_alone_are_not_worth_asking_the_browser_to_keep():
    archive = tab()
    SETTINGS.save(archive.store, Settings(theme="dark"))
    assert not has_saved_something_worth_keeping(archive.store)
    archive.open(new_game())
    assert has_saved_something_worth_keeping(archive.store)


def test_the_manual_lists_every_key():
    listed = set(re.findall(r"`(red7\.[a-z.-]+)", (ROOT / "docs/storage.md").read_text("utf-8")))
    rows = {kind.prefix if isinstance(kind, Many) else kind.key for kind in KINDS}
    notes = {value for name, value in vars(kinds).items() if name.isupper() and isinstance(value, str)}
    assert rows | notes <= listed
