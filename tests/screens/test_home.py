"""The home screen's one next thing, through a player's month."""

import json
import re
from datetime import date, timedelta
from pathlib import Path

import pytest

from red7core.progress.next_thing import Experience, Thing, next_thing
from red7core.progress.reports import Mistake, Report
from red7core.storage.kinds import REPORTS, RESULTS
from tests.progress.games import result

TODAY = date(2026, 1, 31)
YESTERDAY = TODAY - timedelta(1)
WEEK = [TODAY + timedelta(days) for days in range(7)]


def test_a_newcomer_meets_the_things_one_at_a_time():
    met = [next_thing(Experience(games), TODAY) for games in (0, 1, 2, 3, 5, 8)]
    assert met == ["tutorial", "challenge", "puzzle", "deal", "course", "friends"]
    assert next_thing(Experience(learning=False), TODAY) == "challenge"


def test_a_week_goes_round_whatever_is_left():
    assert {next_thing(Experience(20), day) for day in WEEK} == set(Thing) - {"tutorial", "mistakes"}
    finished = Experience(20, challenges_left=False, course_left=False)
    assert {next_thing(finished, day) for day in WEEK} == {"puzzle", "deal", "friends"}


@pytest.mark.parametrize(
    ("done", "thing"),
    [
        ({"mistakes_due": YESTERDAY, "deal_days": [YESTERDAY]}, "mistakes"),
        ({"mistakes_due": WEEK[1], "deal_days": [YESTERDAY], "puzzle_days": [YESTERDAY]}, "deal"),
        ({"deal_days": [YESTERDAY, TODAY], "puzzle_days": [YESTERDAY]}, "puzzle"),
        ({"deal_days": [TODAY], "puzzle_days": [TODAY], "course_left": False}, "challenge"),
        ({"deal_days": [TODAY], "puzzle_days": [TODAY], "challenges_left": False}, "friends"),
    ],
)
def test_mistakes_come_first_then_a_habit_and_never_what_is_done(done, thing):
    assert next_thing(Experience(4, **done), TODAY) == thing


def test_the_note_for_the_first_paint_knows_what_comes_on_later_days(new_tab):
    tab = new_tab()
    RESULTS.save(tab.app.store, "1", result(1))
    RESULTS.save(tab.app.store, "2", result(2, "owl", assisted=True))
    REPORTS.save(tab.app.store, "game", Report("2026-01-31T10:00:00Z", TODAY, 0.8, (Mistake(4, None, 12),)))
    tab.go("start")
    note = json.loads(tab.browser.storage.items["red7.home"])
    assert (note["shown"]["next"], note["ahead"]["2026-02-01"]) == ("puzzle", "mistakes")
    assert (note["shown"]["standard"], note["shown"]["hollow-standard"]) == ("moth", "owl")
    tab.browser.day = WEEK[1]
    tab.do(tab.app.refresh)
    assert tab.screen.home.shown["next"] == "mistakes"


def test_each_thing_has_a_tile_that_leads_somewhere(new_tab):
    markup = (Path(__file__).parents[2] / "web" / "markup" / "home.html").read_text("utf-8")
    tiles = dict(re.findall(r'next-(\w+)" data-(?:do="go" data-arg|dialog)="([^"]+)"', markup))
    assert list(tiles) == list(Thing)
    tab = new_tab()
    for thing in set(tiles) - {Thing.FRIENDS, Thing.MISTAKES}:
        tab.go(tiles[thing])
        assert (tab.banners, tab.screen.section != "start") == ([], True)
        tab.go("start")
