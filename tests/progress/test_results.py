import json
from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from red7core.jobs import finish
from red7core.progress.gains import Unrated, gains_of
from red7core.progress.ladder import stars
from red7core.progress.rating import FIRST_RATING, ratings
from red7core.storage.archive import Archive
from red7core.storage.daily_link import DailyLink, keep_friends_score, score_to_beat
from red7core.storage.results import load_results, record_result
from red7core.storage.start_up import catching_up
from red7core.storage.store import Store
from tests.progress.games import dealt, result, won_by
from tests.storage.devices import SAMPLES, Storage, backup_of, restore, sample, tab, visit
from tests.tables import seeded


def finish_on(archive, game):
    """Play a game to its end in a tab."""
    archive.open(next(iter(game.history())))
    archive.save(game)
    return archive.playing


def as_released(results):
    """Results as version 1.0 kept them."""
    return {"version": 1, "results": [each._asdict() for each in results]}


def without_results(storage):
    return Storage({key: text for key, text in storage.items.items() if "results" not in key})


def test_a_games_gains_stay_the_same_after_later_games_and_deletions():
    archive, first, second = tab(), won_by(0, dealt(1)), won_by(0, dealt(2))
    saved = finish_on(archive, first)
    gains = gains_of(first, load_results(archive.store))
    assert (gains.rating, gains.change, gains.stars) == (FIRST_RATING + 80, 80, {("moth", "standard")})
    assert "first-win" in gains.achievements
    finish_on(archive, second)
    archive.delete(saved.identity)
    results = load_results(archive.store)
    assert gains_of(first, results) == gains
    assert not gains_of(second, results).stars
    assert "first-win" not in gains_of(second, results).achievements


@pytest.mark.parametrize("assisted", [False, True])
def test_a_deal_that_was_played_before_earns_nothing(assisted):
    archive = tab()
    lost = replace(dealt().resign(0), assisted=assisted)
    won = won_by(0, dealt(started="2025-01-01T00:00:00Z"))
    finish_on(archive, lost)
    finish_on(archive, won)
    finish(catching_up(archive))
    results = load_results(archive.store)
    assert (len(results), stars(results)) == (1, set())
    assert gains_of(won, results).unrated is Unrated.KNOWN_DEAL
    assert gains_of(lost, results).unrated is (Unrated.ASSISTED if assisted else None)


def test_with_the_clock_put_back_a_new_game_is_still_the_latest():
    storage = Storage()
    for seed in range(20):
        finish_on(tab(storage), dealt(seed).resign(0))
    before = ratings(load_results(Store(storage)))[-1]
    archive = Archive(Store(storage), Store(Storage()), now=lambda: datetime(2025, 1, 31, tzinfo=UTC))
    finish_on(archive, won := dealt(99, started="2025-01-31T00:00:00.000Z").resign(1))
    results = load_results(archive.store)
    assert gains_of(won, results).change == ratings(results)[-1] - before > 0


results = st.builds(result, st.integers(0, 5), won=st.booleans(), ended=st.sampled_from("abc"))


@seeded(40)
@given(st.lists(results, max_size=8), st.randoms())
def test_merging_gives_the_same_in_any_order_and_any_number_of_times(results, random):
    once, again = tab().store, tab().store
    for each in results:
        record_result(once, each)
    for each in random.sample(results * 2, 2 * len(results)):
        record_result(again, each)
    assert load_results(once) == load_results(again)
    assert sorted(each.seed for each in load_results(once)) == sorted({each.seed for each in results})


def test_backups_passed_both_ways_carry_results_without_doubling():
    here, there = tab(), tab()
    here.delete(finish_on(here, dealt(1).resign(1)).identity)
    finish_on(here, dealt(2).resign(0))
    for seed in (3, 4, 2):
        finish_on(there, dealt(seed).resign(1))
    for source, target in [(here, there), (there, here)] * 2:
        restore(target, backup_of(source))
    assert load_results(here.store) == load_results(there.store)
    assert {each.seed: each.winners for each in load_results(here.store)} == {1: 1, 2: 0, 3: 1, 4: 1}


def test_games_without_results_get_theirs_even_if_that_is_interrupted():
    archive = tab(storage := Storage())
    for seed in range(9):
        archive.add(dealt(seed, started=f"2026-01-01T00:00:{seed:02}.000Z").resign(0))
    archive.add(dealt(30, started="2026-02-01T00:00:00.000Z"))
    archive.keep(archive.watch(dealt(31, started="2026-03-01T00:00:00.000Z").resign(1)))
    archive = tab(without_results(storage))
    list(islice(catching_up(archive), 5))
    assert finish(catching_up(archive)) == 5
    assert [each.seed for each in load_results(archive.store)] == list(range(9))
    assert finish(catching_up(archive)) == 0


def test_a_watched_game_gets_a_result_only_once_it_is_claimed():
    archive, game = tab(), dealt(1, started="2026-03-01T00:00:00Z").resign(0)
    archive.keep(archive.watch(game))
    finish(catching_up(archive))
    assert load_results(archive.store) == []
    archive.add(game)
    assert [(each.seed, each.ended) for each in load_results(archive.store)] == [(1, game.setup.started)]


def test_the_storage_and_the_backups_of_the_first_release_carry_over():
    stored, restored = visit(sample("storage-1.json")), tab()
    restore(restored, (SAMPLES / "backup-1.json").read_text("utf-8"))
    for archive in stored, restored:
        (old,) = load_results(archive.store)
        assert (old.seed, old.opponents, old.margin, old.assisted) == (2026, ("cardinal",), -9, True)


def test_results_and_a_friends_score_of_version_1_open():
    store = visit(storage := sample("results-1.json")).store
    first, second = load_results(store)
    assert (first.opponents, first.winners, first.achievements) == (("moth",), 1, ("first-win", "new-rule"))
    assert (second.seed, second.rules, second.margin, second.assisted) == (70020261225, "standard", -9, True)
    assert "red7.results" not in storage.items
    assert (score_to_beat(store, date(2026, 12, 25)), score_to_beat(store, date(2026, 12, 26))) == (19, None)
    keep_friends_score(store, DailyLink(date(2026, 12, 25), 0))
    keep_friends_score(store, DailyLink(date(2026, 12, 26)))
    assert score_to_beat(store, date(2026, 12, 25)) == 0


def test_released_results_stay_where_they_are_until_there_is_room_to_move_them():
    storage = sample("results-1.json")
    before, storage.full = dict(storage.items), True
    assert len(load_results(visit(storage).store)) == 2
    assert storage.items == before


def test_what_an_older_tab_works_out_again_displaces_no_true_result():
    finish_on(archive := tab(storage := Storage()), dealt().resign(0))
    (true,) = load_results(archive.store)
    storage.items["red7.results"] = json.dumps(as_released([true._replace(ended=true.started)]))
    assert load_results(visit(storage).store) == [true]


@pytest.mark.parametrize(
    "damage",
    [{"seed": "1"}, {"rules": "chess"}, {"opponents": []}, {"opponents": ["wren"]}, {"winners": 3}],
    ids=str,
)
@pytest.mark.parametrize("place", ["storage", "aside", "backup"])
def test_a_damaged_result_costs_only_itself(damage, place):
    data = as_released([result(1)._replace(**damage), result(2)])
    key = "red7.results" if place == "storage" else "red7.aside.1"
    archive = visit(Storage({} if place == "backup" else {key: json.dumps(data)}))
    if place == "backup":
        backup = json.dumps({"red7": "backup", "version": 2, "games": [], "results": data})
        assert restore(archive, backup).damaged_parts == 1
    assert load_results(archive.store) == [result(2)]
    assert len(archive.store.aside()) == 1
