import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import count, islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import red7core as r7
from red7core.jobs import finish
from red7core.progress.gains import Unrated, gains_of
from red7core.progress.ladder import stars
from red7core.progress.rating import FIRST_RATING
from red7core.storage.backup import BackupPart
from red7core.storage.challenge import Challenge, accept_challenge, score_to_beat
from red7core.storage.results import (
    RESULTS,
    carrying_over,
    dump_results,
    load_results,
    merge_results,
    record_earlier_result,
    record_result,
)
from tests.progress.games import dealt, result, won_by
from tests.storage.devices import Storage, backup_of, restore, tab
from tests.tables import seeded

SAMPLES = Path(__file__).parents[1] / "samples"
PARTS = [BackupPart("results", dump_results, merge_results)]
CLOCK = (datetime(2026, 6, 1, tzinfo=UTC) + timedelta(minutes=minutes) for minutes in count())


def finish_on(archive, game):
    saved = archive.add(game)
    record_result(archive.store, game, next(CLOCK))
    return saved


def as_data(results):
    return json.loads(json.dumps({"version": 1, "results": [each._asdict() for each in results]}))


def test_a_games_gains_stay_the_same_after_later_games_and_deletions():
    archive, first, second = tab(), won_by(0, dealt(1)), won_by(0, dealt(2))
    saved = finish_on(archive, first)
    gains = gains_of(first, load_results(archive.store))
    assert (gains.rating, gains.change, gains.stars) == (FIRST_RATING + 80, 80, {("moth", "standard")})
    assert "first-win" in gains.achievements
    finish_on(archive, second)
    archive.delete(saved.identity)
    finish(carrying_over(archive))
    results = load_results(archive.store)
    assert gains_of(first, results) == gains
    assert not gains_of(second, results).stars
    assert "first-win" not in gains_of(second, results).achievements


@pytest.mark.parametrize("assisted", [False, True])
def test_a_deal_that_was_played_before_earns_nothing(assisted):
    archive = tab()
    lost, won = (
        replace(dealt().resign(0), assisted=assisted),
        won_by(0, dealt(started="2025-01-01T00:00:00Z")),
    )
    finish_on(archive, lost)
    finish_on(archive, won)
    finish(carrying_over(archive))
    results = load_results(archive.store)
    assert (len(results), stars(results)) == (1, set())
    assert gains_of(won, results).unrated is Unrated.KNOWN_DEAL
    assert gains_of(lost, results).unrated is (Unrated.ASSISTED if assisted else None)


def test_two_tabs_keep_each_others_results_and_count_a_shared_game_once():
    storage = Storage()
    left, right = tab(storage), tab(storage)
    for archive, seed in (left, 1), (right, 2), (right, 1), (left, 3):
        record_result(archive.store, dealt(seed).resign(0), next(CLOCK))
    assert [each.seed for each in load_results(right.store)] == [1, 2, 3]


results = st.builds(result, st.integers(0, 5), won=st.booleans(), ended=st.sampled_from("abc"))


@seeded(60)
@given(st.lists(st.lists(results, max_size=4), min_size=2, max_size=3), st.randoms())
def test_merging_gives_the_same_in_any_order_and_any_number_of_times(backups, random):
    once, again = tab().store, tab().store
    for backup in backups:
        merge_results(once, as_data(backup))
    for backup in random.sample(backups * 2, 2 * len(backups)):
        merge_results(again, as_data(backup))
    assert load_results(once) == load_results(again)
    seeds = {each.seed for backup in backups for each in backup}
    assert sorted(each.seed for each in load_results(once)) == sorted(seeds)


def test_backups_passed_both_ways_carry_results_without_doubling():
    here, there = tab(), tab()
    here.delete(finish_on(here, won_by(0, dealt(1))).identity)
    finish_on(here, dealt(2).resign(0))
    finish_on(there, won_by(0, dealt(2)))
    for source, target in [(here, there), (there, here)] * 2:
        restore(target, backup_of(source, PARTS), PARTS)
        finish(carrying_over(target))
    assert load_results(here.store) == load_results(there.store)
    assert [(each.seed, each.winners) for each in load_results(here.store)] == [(1, 1), (2, 0)]


def test_games_without_results_are_carried_over_once_even_if_interrupted():
    archive = tab()
    for seed in range(25):
        archive.add(dealt(seed, started=f"2026-01-01T00:00:{seed:02}.000Z").resign(0))
    archive.add(dealt(30, started="2026-02-01T00:00:00.000Z"))
    archive.keep(archive.watch(dealt(31, started="2026-03-01T00:00:00.000Z").resign(1)))
    list(islice(carrying_over(archive), 15))
    assert finish(carrying_over(archive)) == 15
    assert [each.seed for each in load_results(archive.store)] == list(range(25))
    assert list(carrying_over(archive)) == [0]


def test_a_watched_game_gets_a_result_only_once_it_is_claimed():
    archive, game = tab(), dealt(1, started="2026-03-01T00:00:00Z").resign(0)
    record_earlier_result(archive, archive.keep(archive.watch(game)).identity)
    assert load_results(archive.store) == []
    record_earlier_result(archive, archive.add(game).identity)
    assert [(each.seed, each.ended) for each in load_results(archive.store)] == [(1, game.setup.started)]


def test_the_storage_and_the_backups_of_the_first_release_carry_over():
    stored, restored = tab(Storage(json.loads((SAMPLES / "storage-1.json").read_text("utf-8")))), tab()
    finish_on(restored, dealt().resign(0))
    finish(carrying_over(restored))
    restore(restored, (SAMPLES / "backup-1.json").read_text("utf-8"), PARTS)
    for archive in stored, restored:
        assert finish(carrying_over(archive)) == 1
        (old,) = (each for each in load_results(archive.store) if each.seed == 2026)
        assert (old.opponents, old.margin, old.assisted) == (("cardinal",), -9, True)


def test_stored_results_and_challenges_of_version_1_open():
    store = tab(Storage(json.loads((SAMPLES / "results-1.json").read_text("utf-8")))).store
    first, second = load_results(store)
    assert (first.opponents, first.winners, first.achievements) == (("moth",), 1, ("first-win", "new-rule"))
    assert (second.seed, second.rules, second.margin, second.assisted) == (70020261225, "standard", -9, True)
    assert (score_to_beat(store, date(2026, 12, 25)), score_to_beat(store, date(2026, 12, 26))) == (19, None)
    accept_challenge(store, Challenge(date(2026, 12, 25), 0))
    accept_challenge(store, Challenge(date(2026, 12, 26)))
    assert score_to_beat(store, date(2026, 12, 25)) == 0


@pytest.mark.parametrize(
    "damage",
    [
        {"seed": "1"},
        {"rules": "chess"},
        {"opponents": []},
        {"opponents": ["wren"]},
        {"winners": 3},
        {"ended": None},
    ],
)
def test_damaged_results_are_refused_from_a_backup_and_set_aside_in_storage(damage):
    data = as_data([result(1)._replace(**damage)])
    store = tab(Storage({RESULTS: json.dumps(data)})).store
    assert load_results(store) == []
    assert list(store.aside().values()) == [json.dumps(data)]
    with pytest.raises(r7.Red7Error):
        merge_results(store, data)
