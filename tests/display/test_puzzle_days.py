"""Which day a puzzle counts for, across midnight and time zones."""

from datetime import date, timedelta

import pytest

from red7core.coach.calendar import puzzle_of, streak
from red7core.display.puzzles import OpenPuzzle, last_week
from red7core.storage.settings import Progress

MONDAY = date(2027, 3, 1)
MONDAYS_NAME = "{}-{}".format(*puzzle_of(MONDAY))


def day(days_later):
    return MONDAY + timedelta(days_later)


@pytest.mark.parametrize("address", ["today", "2027-03-01", MONDAYS_NAME])
@pytest.mark.parametrize(("days_later", "credited"), [(0, {MONDAY}), (1, {MONDAY}), (2, set())])
def test_a_puzzle_left_open_past_midnight_counts_for_its_own_day(address, days_later, credited):
    opened = OpenPuzzle.at(address, MONDAY)
    reloaded = OpenPuzzle.at(opened.address, day(days_later))
    assert reloaded == opened
    assert reloaded.progress(day(days_later)) == Progress(days=frozenset(credited), puzzles={MONDAYS_NAME})


@pytest.mark.parametrize(("opened_on", "solved_on"), [(-1, 0), (-1, -1), (1, 1)])
def test_a_link_from_a_friend_in_another_time_zone_counts_for_the_friends_day(opened_on, solved_on):
    assert OpenPuzzle.at(MONDAYS_NAME, day(opened_on)).progress(day(solved_on)).days == {MONDAY}


@pytest.mark.parametrize("address", ["hard-3", "2027-03-03", "2027-02-27"])
def test_no_other_puzzle_counts_for_the_streak(address):
    assert not OpenPuzzle.at(address, MONDAY).progress(MONDAY).days


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [([], 0), ([0], 1), ([1], 1), ([2], 0), ([0, 1, 2, 4], 3), ([3, 1, 2, 2], 3), ([-1, 1, 2], 2), ([-2], 0)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, expected):
    assert streak((day(-ago) for ago in days_ago), MONDAY) == expected


def test_flying_west_does_not_shorten_a_streak():
    solved = [day(-2), day(-1), day(0)]
    assert streak(solved, day(0)) == streak(solved, day(-1)) == 3


@pytest.mark.parametrize("address", ["0001-01-01", "9999-12-31"])
def test_the_ends_of_the_calendar_open(address):
    assert not OpenPuzzle.at(address, MONDAY).progress(MONDAY).days


def test_the_payoff_shows_the_streak_and_the_week():
    days = frozenset(day(-ago) for ago in (0, 1, 2, 4))
    count, _sentence = OpenPuzzle.at("today", MONDAY).tally(Progress(days=days), MONDAY)
    assert count == 3
    assert [solved for _colour, solved in last_week(days, MONDAY)] == [False, False, True, False] + [True] * 3
