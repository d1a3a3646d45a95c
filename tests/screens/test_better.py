"""Journeys through Get better and its drills."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from bench.coach.flawed import FLAWS, against_otter
from red7core.coach.themes import Theme
from red7core.jobs import finish
from red7core.moves import notation
from red7core.play.seating import seat_players
from red7core.progress.reports import Mistake, Report
from red7core.storage.kinds import REPORTS
from tests.storage.devices import Storage, tab
from tests.storage.test_reports import thrown_away

PLAYED = date(2027, 3, 1)


def storage_with(*games):
    """The storage of a player who finished some games, and never looked at a review."""
    archive = tab(storage := Storage())
    for game in games:
        archive.add(game)
    return storage


def opened(new_tab, storage, days_later=0):
    page = new_tab("?pace=instant", storage=storage, day=PLAYED + timedelta(days_later))
    page.go("better")
    assert page.phase == "better"
    return page


def row(page, name):
    way = next(way for way in page.screen.ways if way.name == name)
    return str(way.detail), str(way.figure)


def solve(page):
    """Make the right turns of the position on show, and go on."""
    practice = page.screen.controller.play.practice
    while not practice.solved:
        page.type(notation(finish(practice.exercise.solving(practice.referee.game))))
    page.press("control", "onward")


def test_a_player_stuck_on_otter_is_told_their_flaw_after_three_games_and_practises_it(new_tab):
    games = [against_otter(FLAWS["plays two cards if it can"], seed) for seed in (1, 2, 3)]
    seated = {"players": seat_players([None, "otter"]), "started": "2027-03-01T12:00:00Z"}
    page = opened(
        new_tab, storage_with(*(replace(game, setup=replace(game.setup, **seated)) for game in games))
    )
    assert str(page.screen.verdict[0]) == "You spend more cards than you need"
    assert (str(page.screen.bars[0].name), str(page.screen.trend)) == (
        "Spending extra cards",
        "accuracy in 3 games",
    )
    assert str(page.screen.drill_label) == "Practise: 5 positions, 3 of them yours"
    page.go(page.screen.drill.route)
    for number in range(1, 6):
        assert str(page.screen.place) == f"Position {number} of 5"
        solve(page)
    assert (page.phase, str(page.app.notices.toasted)) == ("better", "Right at the first try: 5 of 5.")
    # The next drill begins with the lesson that this one left out, which then ends its chapter.
    assert row(page, "course") == ("Next: Spend little", "0 / 7")
    page.go(page.screen.drill.route)
    solve(page)
    page.back()
    assert row(page, "course") == ("Next: Keep a way out", "1 / 7")


def test_a_newcomer_is_told_to_play_and_every_row_leads_somewhere(new_tab):
    page = opened(new_tab, Storage())
    assert (str(page.screen.verdict[0]), page.screen.bars, page.screen.drill) == (
        "Play a game first",
        [],
        None,
    )
    routes = [way.route for way in page.screen.ways if way.route]
    assert len(routes) == 4
    for route in routes:
        page.go(route)
        assert page.screen.route.name == route.name


def test_a_mistake_comes_back_after_a_day_a_week_and_a_month_and_sooner_if_it_is_missed(new_tab):
    storage = storage_with(thrown_away())
    assert row(opened(new_tab, storage), "mistakes") == ("The next comes back tomorrow", "")

    page = opened(new_tab, storage, 1)
    page.go("drill")
    page.type("end")
    page.reload()  # That gives no fresh first try.
    solve(page)
    assert str(page.app.notices.toasted) == "Right at the first try: 0 of 1."
    assert row(page, "mistakes") == ("The next comes back tomorrow", "")

    afterwards = {
        2: "The next comes back in 7 days",
        9: "The next comes back in 30 days",
        39: "They come back after a day, a week and a month",
    }
    for day, detail in afterwards.items():
        page = opened(new_tab, storage, day)
        assert row(page, "mistakes") == ("1 is due again today", "1")
        page.go("drill")
        solve(page)
        assert row(page, "mistakes") == (detail, "")
    page.go("drill")
    assert page.banners == ["None of your mistakes is due today."]


def test_a_hint_counts_as_a_wrong_try(new_tab):
    page = opened(new_tab, storage_with(thrown_away()), 1)
    page.go("drill")
    page.press("hint")
    solve(page)
    assert row(page, "mistakes") == ("The next comes back tomorrow", "")


def test_the_screen_opens_before_any_game_is_reviewed_and_leaving_stops_the_work(new_tab):
    page = new_tab(storage=storage_with(thrown_away(), thrown_away("2027-03-02T12:00:00Z")))
    page.go("learn")
    seen = []

    def look_in_and_leave():
        page.app.on_go(page.screen.route.parse("better"))
        seen.append((page.phase, str(page.screen.status)))
        page.app.on_go(page.screen.route.parse("learn"))

    page.do(look_in_and_leave)
    assert (seen, REPORTS.load_all(page.app.store)) == (
        [("better-reviewing", "Looking at 2 more games…")],
        {},
    )


def test_a_full_storage_and_a_damaged_game_do_not_stop_the_findings(new_tab):
    storage = storage_with(thrown_away("2027-02-28T12:00:00Z"), thrown_away())
    key = next(
        key for key, text in storage.items.items() if "2027-02-28" in text and "game." + "s" not in key
    )
    storage.items[key] = storage.items[key].replace("A: end", "A: +G1 end")
    page = new_tab(storage=storage)
    storage.full = True
    page.go("better")
    assert (page.phase, str(page.screen.trend)) == ("better", "accuracy in 1 game")


@pytest.mark.parametrize(
    ("scores", "accuracy", "trend"),
    [
        ([0.6] * 5 + [0.8] * 5, "80%", "accuracy, up 20 in 10 games"),
        ([0.9, 0.6, 0.6, 0.6, 0.6, 0.4], "56%", "accuracy, down 10 in 6 games"),
        ([0.7] * 60, "70%", "accuracy, level over 50 games"),
        ([None], "–", "accuracy, once you finish a game without hints"),
    ],
)
def test_the_accuracy_and_its_trend(new_tab, scores, accuracy, trend):
    archive = tab(storage := Storage())
    for number, score in enumerate(scores):
        unknown = Mistake(0, "a theme of a later release", 9)
        REPORTS.save(archive.store, str(number), Report(f"{number:02}", PLAYED, score, (unknown,)))
    screen = opened(new_tab, storage).screen
    assert (str(screen.accuracy), str(screen.trend), screen.bars) == (accuracy, trend, [])


@pytest.mark.parametrize("theme", Theme)
def test_every_theme_has_something_to_practise_even_with_no_game_left(new_tab, theme):
    archive = tab(storage := Storage())
    REPORTS.save(archive.store, "gone", Report("", PLAYED, 0.5, (Mistake(0, theme, 9),)))
    page = opened(new_tab, storage)
    page.go(page.screen.drill.route)
    assert page.phase == "your-turn"
