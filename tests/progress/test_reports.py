from datetime import date, timedelta

import pytest

from red7core.progress.reports import (
    Mistake,
    OwnPosition,
    Report,
    Tries,
    accuracy_line,
    due_on,
    habit,
    leaks,
    own_positions,
    to_drill,
    tries_name,
)

PLAYED = date(2027, 3, 1)


def days(*numbers):
    return frozenset(PLAYED + timedelta(number) for number in numbers)


def report(number, accuracy=None, *mistakes):
    graded = tuple(Mistake(move, theme, loss) for move, (theme, loss) in enumerate(mistakes))
    return Report(f"2027-03-01T10:{number:02}:00Z", PLAYED, accuracy, graded)


@pytest.mark.parametrize(
    ("right", "wrong", "due"),
    [
        ((), (), 1),
        ((0,), (), 1),  # Too early to count.
        ((1,), (), 8),
        ((3,), (), 10),
        ((1, 5), (), 8),
        ((1, 8), (), 38),
        ((1, 8, 38), (), None),
        ((1, 8, 38, 99), (), None),
        ((1,), (8,), 9),
        ((1,), (1,), 2),  # The second try of a day has seen the answer.
        ((1, 8, 39), (38,), 46),
    ],
)
def test_a_mistake_comes_back_after_a_day_a_week_and_a_month_until_it_is_right(right, wrong, due):
    position = OwnPosition("game", Mistake(0, None, 5), PLAYED, Tries(days(*right), days(*wrong)))
    assert position.days_to_wait(PLAYED) == due


def test_the_worst_three_of_a_game_come_back_and_any_other_that_was_missed_again():
    reports = {"game": report(0, None, *[("points", loss) for loss in (3, 9, 4, 8, 7)])}
    tomorrow = PLAYED + timedelta(1)
    assert due_on(PLAYED, own_positions(reports, {})) == []
    assert [each.mistake.loss for each in due_on(tomorrow, own_positions(reports, {}))] == [9, 8, 7]
    missed = {tries_name("game", 0): Tries(wrong=days(0))}
    assert [each.mistake.loss for each in due_on(tomorrow, own_positions(reports, missed))] == [3, 9, 8, 7]


def test_at_most_ten_are_due_in_a_day_however_long_the_absence():
    reports = {f"game{number}": report(number, None, ("points", 5)) for number in range(30)}
    later = PLAYED + timedelta(50)
    due = due_on(later, own_positions(reports, {}))
    assert [each.game for each in due] == [f"game{number}" for number in range(29, 19, -1)]
    tried = {tries_name(each.game, 0): Tries(right=days(50)) for each in due[:4]}
    assert due_on(later, own_positions(reports, tried)) == due[4:]


def test_a_drill_takes_its_themes_unlearnt_positions_and_rests_those_just_tried():
    reports = {"game": report(0, None, ("points", 9), ("points", 8), ("spending", 7), ("points", 6))}
    tries = {tries_name("game", 0): Tries(days(0)), tries_name("game", 3): Tries(days(1, 8, 38))}
    assert [each.mistake.move for each in to_drill("points", own_positions(reports, tries))] == [1, 0]


def test_leaks_are_the_mean_of_the_last_ten_games_biggest_first():
    mended = [report(number, None, ("folding-late", 90)) for number in range(5)]
    recent = [report(number, None, ("points", 3), (None, 50)) for number in range(5, 14)]
    found = leaks([report(14, None, ("spending", 20), ("spending", 20)), *recent, *mended])
    assert list(found.items()) == [("spending", 4.0), ("points", 2.7)]
    assert leaks([]) == {}


def test_the_line_is_a_running_mean_that_leaves_out_games_without_an_accuracy():
    reports = [report(number, score) for number, score in enumerate([0.5, None, 1, 0, 0.5, 0.5, 1])]
    assert accuracy_line(reports[::-1]) == pytest.approx([0.5, 0.75, 0.5, 0.5, 0.5, 0.6])


def test_one_bad_slip_is_not_called_a_habit():
    small = [("points", 3)] * 3
    assert habit([report(0, None, ("spending", 30), *small)]) is None
    assert habit([report(0, None, ("spending", 8), *small)]) == "points"
