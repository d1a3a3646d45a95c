import json
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

import red7core as r7
from red7core.play.seating import deal, seat_players, seated
from red7core.storage.archive import CURRENT, Archive
from red7core.storage.backup import exporting, importing
from red7core.storage.settings import (
    SETTINGS,
    Progress,
    Settings,
    add_progress,
    load_progress,
    load_settings,
    save_settings,
)
from red7core.storage.statistics import Tally, tallies
from red7core.storage.store import Store
from tests.tables import finished

SAMPLES = Path(__file__).parents[1] / "samples"


class Storage:
    def __init__(self, items=()):
        self.items = dict(items)
        self.full = False

    def get(self, key):
        return self.items.get(key)

    def set(self, key, value):
        if self.full and len(value) > len(self.items.get(key, "")):
            raise OSError("full")
        self.items[key] = value

    def remove(self, key):
        self.items.pop(key, None)

    def keys(self):
        return list(self.items)


def tab(storage):
    return Archive(Store(storage), Store(Storage()), now=lambda: datetime(2026, 1, 31, tzinfo=UTC))


def write_backup(archive):
    return list(exporting(archive))[-1].text


def restoring(archive, text):
    return [report.added for report in importing(archive, text)]


def new_game(seed=7):
    return deal(r7.Rules(), seat_players([None, "easy"]), seed)


def records(archive):
    return sorted(len(r7.loads(filed.record).moves) for filed in archive.games())


def test_a_game_that_is_left_for_another_stays_in_the_list():
    archive = tab(Storage())
    first = archive.save(archive.open(new_game(1)).play("end"))
    second = archive.open(new_game(2))
    assert archive.current() == second
    assert archive.load(first.setup.started) == first


def test_the_slower_of_two_tabs_follows_the_faster():
    storage = Storage()
    one, two = tab(storage), tab(storage)
    game = one.open(new_game())
    assert two.resume() == game
    theirs = one.save(game.play("end"))
    assert two.save(game.play(game.legal_moves()[0]).play("end")) == theirs
    assert storage.items[CURRENT] == r7.dumps(theirs)


def test_two_tabs_that_write_at_the_same_instant_both_keep_their_turn():
    storage = Storage()
    one, two = tab(storage), tab(storage)
    game = one.open(new_game())
    two.resume()
    before = dict(storage.items)
    lost = one.save(game.play("end"))
    storage.items = before  # The second tab has not yet seen the first one's write.
    kept = two.save(game.play(game.legal_moves()[0]).play("end"))
    assert one.changed_elsewhere(lost) == kept
    assert records(one) == [1, 2]


def test_two_tabs_on_different_games_keep_both():
    storage = Storage()
    one, two = tab(storage), tab(storage)
    first, second = one.open(new_game(1)), two.open(new_game(2))
    one.save(first.play("end"))
    two.save(second.play("end").play("end"))
    assert records(tab(storage)) == [1, 2]


def test_an_undo_is_saved_without_leaving_a_copy():
    archive = tab(Storage())
    game = archive.open(new_game())
    archive.save(game.play("end"))
    archive.save(replace(game, assisted=True))
    assert records(archive) == [0]


def test_full_storage_keeps_the_game_in_memory_and_catches_up():
    storage = Storage()
    archive = tab(storage)
    game = archive.open(new_game())
    storage.full = True
    game = archive.save(game.play("end"))
    assert (archive.store.saving, archive.current()) == (False, game)
    storage.full = False
    game = archive.save(game.play("end"))
    assert (archive.store.saving, tab(storage).current()) == (True, game)


@pytest.mark.parametrize("moved_on", [False, True])
def test_a_tab_that_could_not_save_does_not_overwrite_one_that_could(moved_on):
    storage = Storage()
    one, two = tab(storage), tab(storage)
    game = one.open(new_game())
    two.resume()
    storage.full = True
    unsaved = one.save(game.play("end"))
    other_game = one.open(new_game(2)) if moved_on else None
    storage.full = False
    theirs = two.save(game.play(game.legal_moves()[0]).play("end"))
    one.save(other_game or unsaved)
    assert tab(storage).load(game.setup.started) == theirs
    assert records(tab(storage)) == [0] * moved_on + [1, 2]


def test_deleting_a_game_makes_room_for_what_was_waiting():
    storage = Storage()
    archive = tab(storage)
    old, game = archive.open(new_game(1)), archive.open(new_game(2))
    storage.full = True
    game = archive.save(game.play("end"))
    storage.full = False
    archive.delete(old.setup.started)
    assert tab(storage).current() == game


@pytest.mark.parametrize("key", [CURRENT, SETTINGS, "red7.progress", "red7.games.x"])
@pytest.mark.parametrize(
    "text", ["Red7 record 2\n", '{"version": 2}', '{"version": 1, "theme": 5', "[" * 99999]
)
def test_what_cannot_be_read_is_set_aside(key, text):
    storage = Storage({key: text})
    archive = tab(storage)
    archive.open(new_game())
    save_settings(archive.store, Settings())
    add_progress(archive.store, Progress())
    assert len(archive.games()) == 1
    assert list(tab(storage).store.aside().values()) == [text]
    assert archive.store.trouble


def test_an_unreadable_save_is_not_overwritten_while_there_is_no_room_for_its_copy():
    text = "Red7 record 2\n" + "#" * 5000
    storage = Storage({CURRENT: text})
    storage.full = True
    archive = tab(storage)
    game = archive.open(new_game())
    archive.save(game.play("end"))
    assert storage.items[CURRENT] == text


def test_importing_never_replaces_a_different_game_and_never_doubles_one():
    archive = tab(Storage())
    game = archive.open(new_game())
    further, other = game.play("end"), game.play(game.legal_moves()[0]).play("end")
    for imported in (further, game, further, other, other):
        archive.add(imported)
    assert records(archive) == [1, 2]
    assert archive.current() == further


def test_a_record_from_a_program_seats_one_person_against_bots():
    game = tab(Storage({CURRENT: r7.dumps(r7.Game.new(3, seed=1))})).resume()
    assert [player.level for player in game.setup.players] == [None, "medium", "medium"]


def test_statistics_count_finished_games_against_bots():
    archive = tab(Storage())
    for game in (new_game(1).resign(0), replace(new_game(2).resign(1), assisted=True), new_game(3)):
        archive.add(game)
    archive.add(deal(r7.Rules(), seat_players([None, None])).resign(0))
    assert tallies(archive.games()) == [Tally("standard", "moth", played=2, won=1, assisted=1)]


def test_a_backup_restores_everything_on_another_device():
    here, there = tab(Storage({"red7.progress": "?"})), tab(Storage())
    here.add(seated(finished()))
    here.open(new_game())
    save_settings(here.store, Settings(theme="light"))
    add_progress(here.store, Progress(days=frozenset([date(2026, 1, 31)])))
    assert list(restoring(there, write_backup(here)))[-1] == 2
    assert write_backup(there) == write_backup(here)


def test_a_bad_game_in_a_backup_is_set_aside_and_the_rest_restored():
    here, there = tab(Storage()), tab(Storage())
    here.open(new_game())
    backup = json.loads(write_backup(here))
    backup["games"].insert(0, bad := backup["games"][0] + "+Q1")
    assert list(restoring(there, json.dumps(backup)))[-1] == 1
    assert there.games() == here.games()
    assert list(there.store.aside().values()) == [bad]
    assert str(there.store.trouble).startswith("Game 1 of the backup: Line 9")


def test_a_backup_that_is_cut_short_names_the_line():
    with pytest.raises(r7.Red7Error, match="damaged at line 3"):
        list(restoring(tab(Storage()), '{\n"red7": "backup",\n"vers'))


def test_importing_a_copy_keeps_the_notes_and_the_assisted_mark_of_both():
    archive = tab(Storage())
    game = archive.open(new_game())
    archive.save(replace(game.play("end"), assisted=True))
    annotated = r7.loads(r7.dumps(game.play("end")).replace(": end", ": end # too soon"))
    assert archive.add(annotated).replayed().moves[0].note == "too soon"
    longer = archive.add(game.play("end").play("end")).replayed()
    assert (len(longer.moves), longer.moves[0].note, longer.assisted) == (2, "too soon", True)


def check_released_contents(archive):
    assert [(saved.round, saved.winners, saved.you) for saved in archive.games()] == [
        (2, (), 0),
        (10, (1,), 0),
    ]
    assert load_settings(archive.store) == Settings(
        "light", "fast", "colour", False, True, False, True, start={"a": "b"}
    )
    assert load_progress(archive.store) == Progress({"high-card"}, {date(2026, 12, 25)}, {"easy-1"}, True)
    assert list(archive.store.aside().values()) == ["unreadable"]


def test_released_storage_opens_whole():
    archive = tab(Storage(json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))))
    assert archive.current().table.round == 2
    check_released_contents(archive)


def test_a_released_backup_opens_whole():
    archive = tab(Storage())
    list(restoring(archive, (SAMPLES / "backup-1.json").read_text("utf-8")))
    check_released_contents(archive)
