"""Merging archives gives the same games in any order and any number of times."""

import json
from dataclasses import replace
from functools import cache

from hypothesis import given
from hypothesis import strategies as st

import red7core as r7
from red7core.play.seating import deal, seat_players
from red7core.storage.merging import continues
from red7core.storage.saved import SavedGame
from tests.storage.devices import backup_of, lengths, new_game, restore, tab
from tests.tables import seeded


@cache
def dealt(seed, started):
    game = deal(r7.Rules(), seat_players([None, None]), seed)
    return replace(game, setup=replace(game.setup, started=started))


@st.composite
def copies(draw):
    """A few moves into one of very few games, so that copies often continue each other or part."""
    game = dealt(
        *draw(st.sampled_from([(1, "2026-01-31T00:00:00Z")] * 4 + [(2, "2026-01-31T00:00:00Z"), (1, "")]))
    )
    for choice, note in draw(
        st.lists(st.tuples(st.sampled_from([0, -1]), st.sampled_from("  ab")), max_size=4)
    ):
        game = game.play(replace(game.legal_moves()[choice], note=note.strip()))
    if draw(st.booleans()):
        game = game.resign(0)
    record = r7.dumps(replace(game, assisted=draw(st.sampled_from([False, False, True]))))
    return record, draw(st.sampled_from([None, None, 0, 1, "watched"]))


def device(held):
    archive = tab()
    for record, owner in held:
        game = r7.loads(record)
        if owner == "watched":
            archive.keep(archive.watch(game))
        else:
            archive.add(game, owner)
    return archive


def contents(archive):
    return sorted(json.dumps(saved.write()) for saved in archive.games())


def merge_of(backups):
    archive = tab()
    for backup in backups:
        restore(archive, backup)
    return archive


@seeded(80)
@given(st.lists(st.lists(copies(), max_size=3), min_size=2, max_size=3), st.randoms(use_true_random=False))
def test_any_order_any_grouping_and_any_number_of_times(devices, random):
    backups = [backup_of(device(held)) for held in devices]
    merged = merge_of(backups)
    assert contents(merge_of(random.sample(backups * 2, len(backups) * 2))) == contents(merged)
    assert contents(merge_of([backups[0], backup_of(merge_of(backups[:0:-1]))])) == contents(merged)
    assert contents(merge_of([*backups, backup_of(merged)])) == contents(merged)

    own = [saved for saved in merged.games() if not saved.watched]
    for record, owner in (copy for held in devices for copy in held):
        kept = merged.games() if owner == "watched" else own
        assert any(continues(saved, SavedGame.of(r7.loads(record))) for saved in kept), "No move is lost."
    assert len({saved.fingerprint for saved in own}) == len(own), "No game is doubled."
    assert all(r7.dumps(saved.replayed()) == saved.record for saved in merged.games())


def test_one_game_finished_differently_on_two_devices_is_two_games_on_both():
    one, two = tab(), tab()
    game = one.open(new_game())
    restore(two, backup_of(one))
    two.resume()
    one.save(game.resign(0))
    two.save(replace(game.play("end").resign(1), assisted=True))
    for _ in range(2):
        restore(two, backup_of(one))
        restore(one, backup_of(two))
    assert lengths(one) == [0, 1]
    assert contents(one) == contents(two)
    assert sorted(saved.assisted for saved in one.games()) == [False, True]


def test_different_games_that_began_at_the_same_moment_stay_apart():
    records = [r7.dumps(dealt(seed, "2026-01-31T00:00:00Z")) for seed in range(5)]
    backup = json.dumps({"red7": "backup", "version": 1, "games": records})
    assert sorted(saved.record for saved in merge_of([backup, backup]).games()) == records
