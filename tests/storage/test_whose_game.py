"""Only the player's own play earns anything."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

import red7core as r7
from red7core.jobs import finish
from red7core.progress.gains import Unrated, gains_of
from red7core.storage.backup_offer import backup_is_due, settle_backup_offer
from red7core.storage.results import load_results
from red7core.storage.start_up import catching_up
from red7core.storage.statistics import running_scores, tallies
from tests.progress.games import dealt
from tests.storage.devices import SAMPLES, Storage, backup_of, new_game, restore, tab, visit


def test_a_friends_unfinished_game_earns_nothing_after_a_reload_or_a_backup_either():
    storage, game = Storage(), dealt().play("end")
    tab(storage).open(game, handed_over=True)
    archive, elsewhere = visit(storage), tab()
    archive.resume()
    assert not archive.counts
    archive.save(won := game.resign(1))
    restore(elsewhere, backup_of(archive))
    for each in (visit(storage), elsewhere):
        assert (load_results(each.store), tallies(each.games())) == ([], [])
    assert gains_of(won, [], handed_over=True).unrated is Unrated.HANDED_OVER


def test_a_game_taken_up_from_a_link_counts_once_a_backup_shows_it_to_be_mine():
    phone, laptop = tab(), tab()
    game = phone.save(phone.open(new_game()).play("end"))
    laptop.open(game, handed_over=True)
    restore(laptop, backup_of(phone))
    laptop.resume()
    assert laptop.counts


@pytest.mark.parametrize("how", ["opened", "kept"])
def test_a_friends_hint_does_not_make_my_game_practice(how):
    archive = tab()
    mine = archive.save(archive.open(new_game()).play("end"))
    theirs = replace(mine, assisted=True)
    archive.open(theirs, handed_over=True) if how == "opened" else archive.keep(archive.watch(theirs))
    assert (archive.resume(), archive.counts, len(archive.games())) == (mine, True, 1)


def test_a_second_ending_adds_no_second_win():
    archive, game = tab(), dealt(levels=(None, None))
    archive.add(game.resign(0))
    archive.add(game.play("end").resign(0))
    played_on = archive.open(replace(game, setup=replace(game.setup, started="")), handed_over=True)
    archive.save(played_on.resign(0))
    assert (len(archive.games()), running_scores(archive.games())[0].played) == (3, 1)


@pytest.mark.parametrize(("seat", "you"), [(0, 0), (1, None)], ids=["a friend's seat", "my seat"])
def test_a_game_in_which_a_seat_went_to_a_bot_counts_for_nobody(seat, you):
    archive, elsewhere = tab(), tab()
    archive.add(r7.loads((SAMPLES / "record-2.txt").read_text("utf-8")), seat)
    finish(catching_up(archive))
    restore(elsewhere, backup_of(archive))
    for each in (archive, elsewhere):
        (saved,) = each.games()
        assert (saved.you, bool(saved.winners)) == (you, True)
        assert (load_results(each.store), running_scores([saved]), tallies([saved])) == ([], [], [])


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        (dealt(2), True),
        (dealt(2, rules="quick"), True),  # Achievements are at stake.
        (dealt(1), False),
        (replace(dealt(2), assisted=True), False),
        (dealt(2, levels=(None, None)), False),
        (dealt(2, levels=(None, "own")), False),
    ],
    ids=["rated", "one round", "known deal", "practice", "two people", "own bot"],
)
def test_whether_a_game_still_counts(game, counts):
    archive = tab()
    archive.add(dealt(1, started="2025-01-01T00:00:00.000Z").resign(0))
    archive.open(game)
    assert archive.counts is counts


def test_a_practice_win_gains_a_hollow_star_and_a_short_game_none():
    archive = tab()
    archive.add(practice := replace(dealt(1).resign(1), assisted=True))
    archive.add(short := dealt(2, (None, "cardinal"), "standard+target1").resign(1))
    gains = gains_of(practice, results := load_results(archive.store))
    assert (gains.hollow_stars, gains.stars, gains.change) == ({("moth", "standard")}, set(), 0)
    gains = gains_of(short, results)
    assert (gains.unrated, gains.stars, gains.achievements) == (Unrated.OTHER_TARGET, set(), ("first-win",))


def test_a_backup_is_offered_for_ten_new_things_and_at_most_once_a_week():
    archive, today, due = tab(), date(2026, 1, 1), []
    for day in range(15):
        for game in range(3):
            archive.open(new_game(3 * day + game))
        if backup_is_due(archive.store, today + timedelta(day)):
            due.append(day)
            settle_backup_offer(archive.store, today + timedelta(day))
    assert due == [3, 10]
    assert not backup_is_due(tab().store, today)
