"""No game is ever lost, whatever happens to the tab, the storage or the page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import red7core as r7
from e2e.playing import SAVED_GAME, saved_game, take_turn, wait_for_phase
from e2e.table import cards, control, open_position, open_saved, type_moves
from tests.tables import table, texts


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return Path(download.value.path()).read_text("utf-8")


def test_a_reload_in_the_middle_of_a_turn_keeps_a_card_that_was_seen(page):
    open_position(page, "R3 V2 | G1", "V1 | Y7", rules="actions", deck="G6 Y1")
    type_moves(page, "+r3 >y1")
    page.reload()
    wait_for_phase(page, "your-turn")
    assert cards(page, "#hand") == {"V2", "G6"}
    expect(control(page, "take-back")).to_be_hidden()
    assert texts(saved_game(page).moves) == {"+R3"}


def test_a_tab_closed_while_a_bot_thinks_resumes_in_the_next(page):
    link = "?seed=3&bot=expert&pace="
    page.goto(link + "relaxed")
    take_turn(page)
    wait_for_phase(page, "waiting")
    left, context = saved_game(page), page.context
    page.close()
    page = context.new_page()
    page.goto(link + "instant")
    wait_for_phase(page, "your-turn", "round-over")
    resumed = saved_game(page)
    assert resumed.setup == left.setup
    assert resumed.moves[: len(left.moves)] == left.moves != resumed.moves
    expect(page.locator("#question")).to_be_hidden()


@pytest.mark.parametrize("deaf", [False, True], ids=["told", "not told"])
def test_two_tabs_never_overwrite_each_other(page, deaf):
    open_position(page, "R6 O6 V2 | R7 G1 G2", "V1 | Y5")
    other = page.context.new_page()
    if deaf:  # As when the browser has frozen the tab.
        other.add_init_script(
            "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"
        )
    other.goto("?pace=instant")
    wait_for_phase(other, "your-turn")
    type_moves(page, "+r6 end")
    expect(page.locator("#rivals [data-card=R7]")).to_be_visible()
    record = page.evaluate(SAVED_GAME)
    if deaf:
        other.wait_for_function(f"(record) => {SAVED_GAME} === record", arg=record)
        type_moves(other, "+o6 end")
        expect(other.locator("#toast")).to_contain_text("Another tab moved first")
    expect(other.locator("#rivals [data-card=R7]")).to_be_visible()
    assert other.evaluate(SAVED_GAME) == record


def test_a_question_is_withdrawn_when_another_tab_makes_the_turn(page):
    open_position(page, "R6 O6 V2 | R7 G1 G2", "V1 | Y5")
    other = page.context.new_page()
    other.goto("?pace=instant")
    control(other, "give-up").click()
    expect(other.locator("#question")).to_be_visible()
    type_moves(page, "+r6 end")
    expect(other.locator("#question")).to_be_hidden()


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('blocked') } })",
    ],
    ids=["full", "blocked"],
)
def test_play_goes_on_without_storage_and_offers_the_export(page, fault):
    page.add_init_script(fault)
    page.goto("?seed=7&pace=instant")
    wait_for_phase(page, "your-turn")
    expect(page.locator("#unsaved")).to_contain_text("Not saving")
    type_moves(page, "end")
    wait_for_phase(page, "round-over")
    assert r7.loads(downloaded(page, "#unsaved button")).table.round == 2


@pytest.mark.parametrize(
    ("save", "cause"), [("Red7 record 1\nSeed: x\n", "Line 2"), ("Red7 record 9\n", "newer version")]
)
def test_an_unreadable_save_is_kept_aside_and_offered(page, save, cause):
    open_saved(page, save)
    expect(page.locator("#notice")).to_contain_text(cause)
    assert downloaded(page, "#notice-download") == save
    page.click("#play")
    page.go_back()
    page.reload()
    page.click("#to-history")
    assert downloaded(page, "#aside >> text=Download") == save


def test_a_link_never_replaces_a_game_unasked(page):
    open_position(page, "R7 | G1", "V1 | Y6")
    record = page.evaluate(SAVED_GAME)
    for link, cause in [
        ("?players=9", "2 to 4 players"),
        ("#record=1.abc", "damaged"),
        ("?puzzle=odd-1", "odd"),
    ]:
        page.goto(link)
        expect(page.locator("#notice")).to_contain_text(cause)
        wait_for_phase(page, "your-turn")
        assert page.evaluate(SAVED_GAME) == record
    page.goto("?seed=8&pace=instant")
    expect(page.locator("#question")).to_be_visible()
    assert page.evaluate(SAVED_GAME) == record
    page.click("#question-yes")
    assert saved_game(page).setup.seed == 8

    page.click(".bar .logo")
    page.click("#to-history")
    page.locator("#games >> text=Resume").last.click()
    assert page.evaluate(SAVED_GAME) == record


def test_double_clicks_and_input_out_of_turn_make_no_extra_move(page):
    open_saved(page, table("V4 R7 R6 | G1 O2 O3", "V1 | Y6"), "?pace=relaxed")
    wait_for_phase(page, "your-turn")
    # A card that waits on the deck to be dealt looks still, but a press there would only skip the deal.
    page.wait_for_function("() => !document.getElementById('hand').getAnimations({ subtree: true }).length")
    page.click("[data-card=V4]")
    control(page, "rule").dblclick()  # Another button appears under the pointer.
    assert (cards(page, "#pile"), saved_game(page).moves) == ({"V4"}, ())
    control(page, "end").dblclick()
    page.evaluate("""() => {
      document.querySelectorAll("#hand .card, #controls button").forEach((button) => button.click());
      for (const key of "1peg") document.body.dispatchEvent(new KeyboardEvent("keydown", { key }));
      document.querySelector("#move-input").value = "+r7 end";
      document.querySelector("#move-form").requestSubmit();
    }""")
    wait_for_phase(page, "your-turn")
    assert cards(page, "#hand") == {"R7", "R6"}
    assert not saved_game(page).table.out


def test_a_name_stays_text(page):
    name = "<img src=x onerror=alert(1)> \"Q\" 'r'"
    page.on("dialog", lambda _: pytest.fail("A name was run as code."))
    page.goto("?pace=instant")
    page.click("#to-setup")
    page.get_by_label("Name in seat 1").fill(name)
    page.get_by_label("Seat 2", exact=True).select_option("person")
    page.get_by_role("radio", name="Quick").check()
    page.click("#deal")
    control(page, "reveal").click()
    type_moves(page, "end")
    expect(page.locator("#end")).to_contain_text(name)
    assert saved_game(page).names[0] == name
    page.click(".bar .logo")
    page.click("#to-history")
    expect(page.locator("#games")).to_contain_text(name)
    expect(page.locator("img")).to_have_count(0)


def test_an_unexpected_error_offers_the_record_and_play_carries_on(page, faults):
    faults.allow("not callable")
    open_position(page, "R6 V2 | R7 G1", "V1 | Y5")
    patch = "from page import pacing; "
    page.evaluate("(code) => pyodide.runPython(code)", patch + "real = pacing.last_of; pacing.last_of = None")
    type_moves(page, "+r6 end")
    wait_for_phase(page, "error")
    assert texts(r7.loads(downloaded(page, "#crash >> text=Download")).moves) == {"+R6", "end"}
    page.evaluate("(code) => pyodide.runPython(code)", patch + "pacing.last_of = real")
    page.click("text=Carry on")
    wait_for_phase(page, "your-turn")
