"""The home screen, the end of a game, and the progress that joins them."""

import json
from datetime import date, datetime
from pathlib import Path

from playwright.sync_api import expect

import red7core as r7
from e2e.playing import saved_game, take_turn, wait_for_phase
from e2e.table import PHONE, choose_from_menu, open_saved
from red7core.progress.daily import daily_seed
from red7core.progress.rating import FIRST_RATING
from tests.progress.games import dealt

SAMPLES = Path(__file__).parents[1] / "tests" / "samples"
BOXES = """() => [...document.querySelectorAll("#start button, #start h2")]
    .filter((each) => each.offsetParent).map((each) => JSON.stringify(each.getBoundingClientRect()))"""


def about_to_win(game):
    """The game when the opponent has no winning turn left, and going out gives seat 0 the target."""
    bots = [r7.bot("frog", seed=1), r7.bot("moth", seed=1)]
    while not (after := game.play(bots[game.to_move].choose(game.view(game.to_move)))).winners:
        game = after
    assert after.winners == (0,)
    return game


def hold_python(page):
    """Keep Python from starting until the function that this returns is called."""
    held = []
    page.route("**/*.wasm*", lambda route, _request: held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()
        page.wait_for_selector("#boot", state="hidden")

    return release


def resign(page):
    wait_for_phase(page, "your-turn", "round-over")
    choose_from_menu(page, "Resign")
    page.click("#question-yes")


def test_a_win_is_celebrated_and_moves_the_home_screen_up_the_ladder(new_page):
    page = new_page(**PHONE, service_workers="block")
    other = page.context.new_page()
    other.goto("")
    wait_for_phase(other, "menu")
    open_saved(page, about_to_win(dealt()))
    rating = str(FIRST_RATING + 80)
    for reloaded in False, True:
        expect(page.locator("#end-title")).to_have_text("You beat Moth")
        expect(page.locator("body")).to_have_attribute("data-phase", "game-over")
        expect(page.locator("#end-figures")).to_contain_text(f"{rating} +80")
        expect(page.locator("#end-earned")).to_contain_text("First win")
        expect(page.locator("#play-next")).to_be_in_viewport(ratio=1)
        if not reloaded:
            page.reload()
    expect(other.get_by_role("heading", name="Owl is next")).to_be_visible()
    other.close()

    page.click(".bar .logo")
    release = hold_python(page)
    page.reload()
    page.evaluate("document.fonts.ready")
    expect(page.get_by_role("heading", name="Owl is next")).to_be_visible()
    expect(page.locator("#rating")).to_have_text(rating)
    painted = page.evaluate(BOXES)
    release()
    assert page.evaluate(BOXES) == painted

    page.click("#open-progress")
    expect(page.locator("#star-rows .won")).to_have_count(1)
    page.go_back()
    page.get_by_role("button", name="Fox: 0 stars").click()
    page.locator("#opponent").get_by_role("button", name="Actions").click()
    wait_for_phase(page, "your-turn", "round-over")
    setup = saved_game(page).setup
    assert (setup.players[1].level, str(setup.rules)) == ("fox", "actions")


def test_a_daily_link_carries_a_score_and_the_game_keeps_its_day_past_midnight(new_page):
    page = new_page(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(datetime.fromisoformat("2026-12-21T23:50Z"))
    page.goto("?daily=2026-12-21&beat=19&pace=instant")
    expect(page.locator("#daily-figures")).to_have_text("+19 Score to beat")
    page.click("#daily-play")
    wait_for_phase(page, "your-turn", "round-over")
    begun = saved_game(page).setup
    assert (begun.seed, begun.players[1].level) == (daily_seed(date(2026, 12, 21)), "moth")
    page.go_back()
    page.get_by_role("button", name="Resume").click()
    assert saved_game(page).setup == begun

    page.clock.set_fixed_time(datetime.fromisoformat("2026-12-22T00:10Z"))
    take_turn(page)
    resign(page)
    expect(page.locator("#end-figures")).to_contain_text("% Accuracy")
    page.click("#share-result.large")
    expect(page.locator("#toast")).not_to_be_empty()
    score = saved_game(page).table.scores[0] - 40
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"?daily=2026-12-21&beat={score}")


def test_a_player_of_the_first_release_keeps_their_history_streak_and_choices(new_page):
    stored = json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))
    won = next(key for key in stored if "10:30" in key)
    stored[won] = stored[won].replace("Assisted: yes\\n", "").replace('"assisted": true', '"assisted": false')
    choices = {
        "players": "3",
        "seat0": "person",
        "seat1": "expert",
        "seat2": "person",
        "name2": "Bo",
        "rules": "quick",
    }
    stored["red7.settings"] = json.dumps({"version": 1, "start": choices})
    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time(datetime.fromisoformat("2026-12-26T12:00Z"))
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    page.goto("?pace=instant")
    wait_for_phase(page, "your-turn", "round-over")
    page.click(".bar .logo")
    expect(page.locator("#resume")).to_be_visible()
    expect(page.locator("#rating")).not_to_be_empty()

    page.click("#to-setup")
    page.get_by_label("Seat 1", exact=True).select_option("owl")
    expect(page.get_by_label("Name in seat 1")).to_be_hidden()
    page.click("#deal")
    expect(page.locator("body")).to_have_attribute("data-screen", "table")
    game = saved_game(page)
    assert (game.names, str(game.setup.rules)) == (("Owl", "Cardinal", "Bo"), "quick")
