import json
from datetime import date

import pytest

import red7core as r7
from red7core.play.seating import seated
from red7core.storage.backup import Import, importing
from red7core.storage.kinds import PROGRESS, SETTINGS
from red7core.storage.results import load_results
from red7core.storage.settings import Progress, Settings
from tests.storage.devices import SAMPLES, Storage, backup_of, lengths, new_game, restore, tab
from tests.tables import finished


def test_a_backup_restores_everything_on_another_device():
    here, there = tab(Storage({"red7.progress": "?"})), tab()
    here.add(seated(finished()))
    here.open(new_game())
    SETTINGS.save(here.store, Settings(theme="light"))
    PROGRESS.save(here.store, Progress(days=frozenset([date(2026, 1, 31)])))
    assert restore(there, backup_of(here)).added == 2
    assert backup_of(there) == backup_of(here)


def test_a_bad_game_in_a_backup_is_set_aside_and_the_rest_restored():
    here, there = tab(), tab()
    here.open(new_game())
    backup = json.loads(backup_of(here))
    backup["games"].insert(0, bad := backup["games"][0] + "+Q1")
    assert restore(there, json.dumps(backup)).added == 1
    assert there.games() == here.games()
    assert list(there.store.aside().values()) == [bad]
    assert str(there.store.trouble).startswith("Game 1 of the backup: Line 9")


def test_a_backup_that_is_cut_short_names_the_line():
    with pytest.raises(r7.Red7Error, match="damaged at line 3"):
        restore(tab(), '{\n"red7": "backup",\n"vers')


def check_released_contents(archive):
    assert [(saved.round, saved.winners, saved.you) for saved in archive.games()] == [
        (2, (), 0),
        (10, (1,), 0),
    ]
    assert SETTINGS.load(archive.store) == Settings(
        "light", "fast", "colour", False, True, False, True, start={"a": "b"}
    )
    assert PROGRESS.load(archive.store) == Progress({"high-card"}, {date(2026, 12, 25)}, {"easy-1"}, True)
    assert list(archive.store.aside().values()) == ["unreadable"]


def test_released_storage_opens_whole():
    archive = tab(Storage(json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))))
    assert archive.current().table.round == 2
    check_released_contents(archive)


def test_a_released_backup_opens_whole():
    archive = tab()
    restore(archive, (SAMPLES / "backup-1.json").read_text("utf-8"))
    check_released_contents(archive)


def many_games(count):
    archive = tab()
    for seed in range(count):
        archive.open(new_game(seed))
    return backup_of(archive)


def test_an_import_says_what_was_new_and_what_was_here():
    archive = tab()
    assert restore(archive, many_games(2)) == Import(total=2, added=2)
    assert restore(archive, many_games(5)) == Import(total=5, added=3, known=2)


def test_an_import_into_full_storage_says_so_and_costs_no_more_for_it():
    reads = []
    for count in (20, 80):
        storage = Storage()
        storage.full = True
        archive = tab(storage)
        assert restore(archive, many_games(count)) == Import(total=count, no_room=count)
        reads.append(storage.reads)
        assert archive.games() == []
    assert reads[1] <= 4 * reads[0]


def test_a_backup_restored_into_too_little_room_keeps_every_result():
    class Small(Storage):
        def set(self, key, value):
            self.full = sum(map(len, self.items.values())) + len(value) > 4000
            super().set(key, value)

    archive = tab()
    for seed in range(10):
        archive.save(archive.open(new_game(seed)).resign(0))
    report = restore(tab(small := Small()), backup_of(archive))
    assert report.added
    assert report.no_room
    assert load_results(tab(small).store) == load_results(archive.store)


def test_an_export_rescues_every_game_that_found_no_room():
    storage = Storage()
    storage.full = True
    archive, elsewhere = tab(storage), tab()
    for seed in range(3):
        archive.save(archive.open(new_game(seed)).play("end"))
    restore(elsewhere, backup_of(archive))
    assert (storage.items, lengths(elsewhere)) == ({}, [1, 1, 1])


def test_a_bad_setting_or_a_damaged_part_costs_no_game():
    backup = json.loads(many_games(2))
    backup["settings"] = {"version": 1, "theme": "sepia", "pace": "fast"}
    backup["progress"] = {"version": 1, "days": 5}
    archive = tab()
    SETTINGS.save(archive.store, Settings(theme="dark"))
    assert restore(archive, json.dumps(backup)) == Import(total=2, added=2, damaged_parts=1)
    assert SETTINGS.load(archive.store) == Settings(theme="dark", pace="fast")


def test_after_an_import_there_is_a_game_to_resume_but_none_is_displaced():
    fresh, busy = tab(), tab()
    mine = busy.open(new_game(99))
    for archive in (fresh, busy):
        restore(archive, many_games(3))
    assert (fresh.current().setup.seed, busy.current()) == (2, mine)


def test_playing_during_an_import_loses_nothing():
    archive = tab()
    job = importing(archive, many_games(4))
    next(job), next(job)
    game = archive.save(archive.open(new_game(99)).play("end"))
    assert list(job)[-1].added == 4
    assert (archive.current(), lengths(archive)) == (game, [0, 0, 0, 0, 1])


@pytest.mark.parametrize("name", ["storage-2.json", "backup-2.json"])
def test_owners_and_endings_open_whole(name):
    text = (SAMPLES / name).read_text("utf-8")
    archive = tab(Storage(json.loads(text)) if name.startswith("storage") else None)
    if name.startswith("backup"):
        restore(archive, text)
    assert sorted((saved.watched, saved.seats, saved.winners) for saved in archive.games()) == [
        (False, (0,), (0,)),
        (False, (0,), (1,)),
        (False, (1,), (1,)),
        (True, (), (1,)),
    ]
    assert SETTINGS.load(archive.store) == Settings(talk=False, plays_on=True)
