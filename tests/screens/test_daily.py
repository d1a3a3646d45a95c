"""The daily deal, its par, the calendar, and the screen of the player's progress."""

from datetime import date

import pytest

from red7core.display.calendar import Calendar
from red7core.display.par import Par
from red7core.jobs import finish
from red7core.opponents import OPPONENTS
from red7core.play.seating import bot_seed
from red7core.progress.daily import daily_opponent, daily_seed
from red7core.progress.par import playing_for_par
from red7core.screens import routes
from red7core.storage.bookkeeping import ParScores
from red7core.storage.kinds import PARS, PROGRESS
from red7core.storage.results import load_results, record_result
from red7core.storage.settings import Progress
from tests.progress.games import result

MONDAY = date(2026, 12, 21)
THEIRS = dict(zip(OPPONENTS, (-22, -30, -3, 4, 15, 19, 27), strict=True))


def daily_result(day, margin=12, **fields):
    made = result(daily_seed(day), daily_opponent(day), won=margin > 0)
    return made._replace(**{"ended": f"{day}T12:00:00.000Z", "margin": margin} | fields)


def has_played(tab, day, **fields):
    record_result(tab.app.store, daily_result(day, **fields))
    PARS.save(tab.app.store, str(day), ParScores(THEIRS))


@pytest.mark.parametrize(
    ("yours", "verdict", "squares"),
    [
        (-40, "All seven did better this time", "⭐⬜⬜⬜⬜⬜⬜"),
        (-25, "Better than Owl", "🟩⭐⬜⬜⬜⬜⬜"),
        (4, "Level with Frog", "🟩🟩🟩🟩⭐⬜⬜"),
        (28, "Better than all seven", "🟩🟩🟩🟩🟩🟩🟩⭐"),
    ],
)
def test_the_player_is_placed_among_the_seven(yours, verdict, squares):
    par = Par(yours, THEIRS)
    assert (str(par.verdict), par.squares.rstrip("⬜"), len(par.squares)) == (
        verdict,
        squares.rstrip("⬜"),
        8,
    )
    assert [place.score for place in par.places] == sorted([yours, *THEIRS.values()])


def test_a_player_who_makes_an_opponents_moves_scores_its_par(new_tab, monkeypatch):
    monkeypatch.setattr("red7core.screens.later.days.OPPONENTS", ["otter"])
    tab = new_tab("?daily&pace=instant", day=MONDAY)
    assert (tab.screen.score.par, PARS.names(tab.app.store)) == (None, [])
    tab.press("play-daily")
    monkeypatch.setattr(
        "red7core.progress.par.bot_seed", lambda *given: 1 if given[1] == 0 else bot_seed(*given)
    )
    tab.play_to_the_end("otter")
    tab.go(routes.Daily())
    par = tab.screen.score.par
    assert par.theirs == {"otter": par.yours} == {"otter": finish(playing_for_par(MONDAY, "otter"))}


def test_the_par_goes_on_from_where_it_was_left_and_the_share_gives_nothing_away(new_tab):
    tab = new_tab(day=MONDAY)
    has_played(tab, date(2026, 12, 20))
    record_result(tab.app.store, daily_result(MONDAY, 100))
    PARS.save(tab.app.store, str(MONDAY), ParScores({name: THEIRS[name] for name in OPPONENTS[1:]}))
    tab.go(routes.Daily())
    assert tab.screen.score.par.theirs == THEIRS | {"moth": finish(playing_for_par(MONDAY, "moth"))}
    tab.press("share-daily")
    assert tab.browser.copied[0].split("\n") == [
        "Red7 daily deal, 2026-12-21: I scored +100 against Moth. Can you beat that?",
        "🟩🟩🟩🟩🟩🟩🟩⭐ Better than all seven",
        "2 days in a row",
        "https://red7.test/?daily=2026-12-21&beat=100",
    ]


def test_a_deal_keeps_its_day_past_midnight_and_ends_with_its_par(new_tab):
    tab = new_tab("?daily=2026-12-21&beat=19&pace=instant", day=MONDAY)
    PARS.save(tab.app.store, str(MONDAY), ParScores(THEIRS))
    tab.press("play-daily")
    tab.browser.day = date(2026, 12, 22)
    tab.press("resign")
    tab.press("yes")
    assert (tab.screen.par, [each.value for each in tab.screen.figures[:2]]) == (
        (-40, THEIRS),
        ["−40", "+19"],
    )
    tab.perform(tab.screen.steps[0].action)
    assert tab.browser.copied[0].split("\n")[1:] == [
        "⭐⬜⬜⬜⬜⬜⬜⬜ All seven did better this time",
        "https://red7.test/?daily=2026-12-21&beat=-40",
    ]


def test_again_after_a_daily_deal_is_the_same_deal_and_changes_no_score(new_tab):
    tab = new_tab("?daily&pace=instant", day=MONDAY)
    PARS.save(tab.app.store, str(MONDAY), ParScores(THEIRS))
    results = []
    for start in ("play-daily", "play-again"):
        tab.press(start)
        assert tab.screen.game.setup.seed == daily_seed(MONDAY)
        tab.press("resign")
        tab.press("yes")
        results.append(load_results(tab.app.store))
    assert (results[1], tab.screen.par) == (results[0], None)
    assert "played this deal before" in str(tab.screen.note)


@pytest.mark.parametrize("today", [20, 21, 22], ids=["after flying west", "at home", "the next morning"])
def test_the_deal_streak_is_the_same_in_any_time_zone(new_tab, today):
    tab = new_tab(day=date(2026, 12, today))
    for day, ended in (19, "2026-12-18T10:30"), (20, "2026-12-21T11:30"), (21, "2026-12-21T12:00"):
        has_played(tab, date(2026, 12, day), ended=f"{ended}:00.000Z")
    tab.go(routes.Calendar())
    assert tab.screen.calendar.deal_streak == (3, 3)


def test_a_score_made_with_help_is_not_shared(new_tab):
    has_played(tab := new_tab(day=MONDAY), MONDAY, assisted=True)
    tab.go(routes.Daily())
    tab.press("share-daily")
    assert tab.browser.copied == ["https://red7.test/?daily=2026-12-21"]


def test_a_deal_from_a_friends_later_date_can_be_found_again(new_tab):
    tab = new_tab("?daily=2026-12-22&beat=19&pace=instant", day=MONDAY)
    tab.press("play-daily")
    game = tab.screen.game
    tab.go(routes.Start())
    tab.press("play")
    tab.go(routes.Daily())
    tab.press("choose-day", tab.screen.week[-1].day)
    assert (str(tab.screen.play_label), tab.screen.figures[0][0]) == ("Resume", "+19")
    tab.press("play-daily")
    assert tab.screen.game == game


def test_the_daily_screen_follows_the_date_unless_a_day_was_chosen(new_tab):
    tab = new_tab(day=MONDAY)
    for route, shown in (routes.Daily(), date(2026, 12, 22)), (routes.Daily(str(MONDAY)), MONDAY):
        tab.browser.day = MONDAY
        tab.go(route)
        tab.browser.day = date(2026, 12, 22)
        tab.do(tab.app.refresh)
        assert tab.screen.day.day == shown


def test_the_calendar_has_streaks_and_bests_and_turns_only_to_months_with_deals(new_tab):
    tab = new_tab(day=date(2026, 2, 10))
    for day in (1, 2, 3, 9):
        has_played(tab, date(2026, 2, day), margin=day)
    has_played(tab, date(2026, 2, 8), margin=30, assisted=True)
    has_played(tab, date(2026, 2, 4), margin=20, ended="2026-02-10T09:00:00.000Z")  # Too late for a streak.
    PROGRESS.save(tab.app.store, Progress(days=frozenset([date(2026, 2, 10)])))
    tab.go(routes.Daily())
    tab.press("calendar")
    assert [tuple(map(str, figure)) for figure in tab.screen.figures] == [
        ("2", "Deal streak", "Longest: 3"),
        ("1", "Puzzle streak", "Longest: 1"),
        ("+20", "Best score", "2026-02-04"),
    ]
    days = [day for week in tab.screen.calendar.month(tab.screen.first) for day in week if day]
    assert [day.day.day for day in days if day.playable] == list(range(1, 11))
    assert [str(day.label("X")) for day in days[8:11]] == ["X: +9", "X, puzzle solved", "X"]
    for direction, month in (1, "2026-02"), (-1, "2026-01"), (-1, "2026-01"):
        tab.press("turn-month", direction)
        assert tab.screen.route == routes.Calendar(month)


@pytest.mark.parametrize(("first", "weeks"), [(date(2027, 2, 1), 4), (date(2026, 3, 1), 6)])
def test_a_month_has_each_day_once_under_its_opponent(first, weeks):
    month = Calendar(first, {}, (), (), ()).month(first)
    days = [(column, cell.day) for week in month for column, cell in enumerate(week) if cell]
    assert (len(month), [day.day for _column, day in days]) == (weeks, list(range(1, len(days) + 1)))
    assert all(daily_opponent(day) == OPPONENTS[column] for column, day in days)


def test_progress_shows_the_rating_the_stars_and_the_hollow_ones(new_tab):
    tab = new_tab()
    record_result(tab.app.store, result(1, achievements=("first-win", "from-a-newer-version")))
    record_result(tab.app.store, result(2, "owl", rules="actions", assisted=True))
    tab.go(routes.Progress())
    assert [(value, change) for value, _label, change in tab.screen.figures] == [
        ("880", 80),
        ("1/21", None),
        ("1/21", None),
    ]
    moth, owl, *_ = tab.screen.rungs
    assert (moth.won, owl.won, owl.hollow) == ((True, False, False), (False,) * 3, (True, False, True))
