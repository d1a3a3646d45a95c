"""Choosing a challenge, winning and failing it, and what that earns."""

from datetime import timedelta

import pytest

from bench.challenges.solutions import read_solutions
from red7core.challenges.opponents import CHALLENGES
from red7core.display.prompt import Control
from red7core.faces import EARNED_FACES
from red7core.opponents import OPPONENTS
from red7core.progress.challenges import KEYS, ChallengeTry, MetChallenges
from red7core.progress.daily import daily_opponent, daily_seed
from red7core.progress.rewards import Sort
from red7core.storage.bookkeeping import ParScores
from red7core.storage.kinds import CHALLENGE_TRIES, MET_CHALLENGES, PARS, RESULTS
from red7core.storage.results import load_results
from tests.progress.games import result


def reach_own_turn(tab):
    while tab.phase in ("waiting", "round-over"):
        tab.press("next-round") if tab.phase == "round-over" else tab.wait(2)


def play(tab, moves, between=lambda: None):
    for move in moves:
        reach_own_turn(tab)
        tab.type(move)
        if move in ("end", "draw"):
            between()
    reach_own_turn(tab)


def solve(tab, key, **options):
    play(tab, read_solutions()[key].split(), **options)


def test_a_solved_challenge_is_kept_earns_a_cloth_and_leads_to_the_next(new_tab):
    tab = new_tab("?challenge=moth-1")
    assert [str(text) for text in tab.screen.display.brief] == [
        "Rounds won: 0 of 2",
        "Win two of five rounds.",
    ]
    assert str(tab.screen.place) == "Round 1 of 5"
    assert not {"hint", "undo"} & tab.app.screen.tools().keys()
    solve(tab, "moth-1")
    news = "A new table cloth is in your collection: Linen."
    assert str(tab.screen.display.summary.text) == news
    assert f"Challenge done! {news}" in tab.announcements
    tab.reload()
    assert str(tab.screen.display.summary.cheer) == "Challenge done!"
    tab.press("to-end")
    assert (tab.screen.chosen, str(tab.screen.count)) == ("moth-2", "1 of 49")
    assert str(tab.screen.label("moth-1")) == "Moth 1, done"


def test_a_try_outlasts_reloads_and_earns_no_star_rating_or_saved_game(new_tab):
    tab = new_tab("?challenge=otter-4&pace=instant")
    solve(tab, "otter-4", between=tab.reload)
    assert MET_CHALLENGES.load(tab.app.store).keys == {"otter-4"}
    assert load_results(tab.app.store) == tab.app.archive.games() == []
    assert "red7.game" not in tab.browser.storage.keys()  # noqa: SIM118


def test_a_failed_try_says_what_was_missed_and_starts_again_in_one_tap(new_tab):
    tab = new_tab("?challenge=moth-1&pace=instant")
    reach_own_turn(tab)
    first = tab.screen.display.scene.read_out()
    play(tab, ["end"] * 4)
    assert tab.prompt == "Not this time. Moth wins round 4. Too few rounds are left. Rounds won: 0 of 2."
    assert tab.screen.display.prompt.controls == (Control.AGAIN,)
    saved = CHALLENGE_TRIES.load(tab.app.store, "moth-1")
    tab.press("next-round")
    tab.type("end")
    tab.wait(10)
    assert CHALLENGE_TRIES.load(tab.app.store, "moth-1") == saved
    tab.press("control", "again")
    reach_own_turn(tab)
    assert tab.screen.display.scene.read_out() == first
    assert not MET_CHALLENGES.load(tab.app.store).keys


def test_a_try_that_was_left_is_resumed_or_started_again(new_tab):
    tab = new_tab("?challenge=moth-1&pace=instant")
    play(tab, ["end"])
    tab.go("challenges")
    assert str(tab.screen.preview.button) == "Resume"
    tab.press("choose", {"challenge": "otter-4"})
    assert str(tab.screen.preview.title) == "Otter 4: The long way back"
    tab.press("choose", {"challenge": "moth-1"})
    tab.press("play")
    assert str(tab.screen.place) == "Round 2 of 5"
    tab.press("start-again")
    assert str(tab.screen.place) == "Round 1 of 5"


def test_a_saved_try_that_no_longer_plays_gives_a_new_one(new_tab):
    tab = new_tab()
    CHALLENGE_TRIES.save(tab.app.store, "moth-1", ChallengeTry("draw"))
    tab.go("challenge:moth-1")
    assert (str(tab.screen.place), tab.banners) == ("Round 1 of 5", [])


@pytest.mark.parametrize("typed", ["Otter-4", "otter+4", "OTTER%204%20", "ｏｔｔｅｒ－４"])
def test_a_link_is_read_as_people_type_it(new_tab, typed):
    assert new_tab(f"?challenge={typed}").screen.controller.key == "otter-4"


@pytest.mark.parametrize("typed", ["otter-8", "otter", "badger-1", "otter-4/paused"])
def test_a_link_to_no_challenge_says_so_and_shows_the_home_screen(new_tab, typed):
    tab = new_tab(f"?challenge={typed}")
    assert tab.phase == "menu"
    assert "is not a challenge" in tab.banners[0]


def test_every_challenge_opens_with_its_brief(new_tab):
    tab = new_tab()
    for key, challenge in CHALLENGES.items():
        tab.go(f"challenge:{key}")
        assert tab.screen.display.brief[1] == challenge.brief


def test_two_tabs_add_up_their_challenges(new_tab):
    one = new_tab("?challenge=moth-1&pace=instant")
    other = new_tab("?challenge=otter-4&pace=instant", storage=one.browser.storage)
    solve(one, "moth-1")
    solve(other, "otter-4")
    other.go("challenges")
    assert str(other.screen.count) == "2 of 49"


def test_only_what_is_earned_can_be_chosen_and_the_choice_is_kept(new_tab):
    tab = new_tab()
    MET_CHALLENGES.save(tab.app.store, MetChallenges(frozenset(KEYS[:3])))
    tab.go("collection")
    prices = {each.reward.key: str(each.price) for each in tab.screen.exhibits(Sort.BACK)}
    assert (prices["stripes"], prices["dots"], prices["gold"]) == ("", "1 star", "49 challenges")
    tab.press("choose", {"back": "stripes", "cloth": "sunburst"})
    tab.reload()
    assert tab.app.preferences.look == ("stripes", "felt")


def test_an_earned_face_can_be_worn_and_stands_on_the_ladder(new_tab):
    tab = new_tab()
    assert "octopus" not in tab.app.profile.faces
    MET_CHALLENGES.save(tab.app.store, MetChallenges(frozenset(KEYS[:7])))
    assert set(tab.app.profile.faces) & set(EARNED_FACES) == {"octopus"}
    tab.go("collection")
    for face in "octopus", "dragon":
        tab.press("choose", {"face": face})
    tab.go("start")
    assert tab.screen.home.shown["face"] == "octopus"


def test_the_race_is_shown_only_where_it_is_the_goal(new_tab):
    assert new_tab("?challenge=moth-1").screen.display.bare == {"target"}
    race = new_tab("?challenge=otter-4").screen.display
    assert (race.bare, [seat.runner.score for seat in race.scene.seats]) == (set(), [0, 30])


def test_todays_par_is_shown_once_the_deal_has_been_played(new_tab):
    tab = new_tab()
    tab.go("challenges")
    assert (tab.screen.daily.par, str(tab.screen.deal_state)) == (None, "Same cards for all")
    day = tab.browser.day
    played = result(daily_seed(day), daily_opponent(day))
    PARS.save(tab.app.store, str(day), ParScores(dict.fromkeys(OPPONENTS, 0)))
    RESULTS.save(tab.app.store, str(played.seed), played)
    tab.do(tab.app.refresh)
    assert str(tab.screen.daily.par.verdict) == "Better than all seven"
    tab.browser.day += timedelta(1)
    tab.do(tab.app.refresh)
    assert tab.screen.daily.par is None
