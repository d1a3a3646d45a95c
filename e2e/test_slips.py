"""A disturbed gesture plays nothing, and a reload or Back returns to the same place."""

from playwright.sync_api import expect

from e2e.playing import saved_game, take_turn, wait_for_phase
from e2e.table import (
    CARD_CORNER,
    PHONE,
    cards,
    choose_from_menu,
    click_turn,
    control,
    open_position,
    type_moves,
)


def spot(page, selector):
    """A point of an element that no neighbour covers."""
    box = page.locator(selector).bounding_box()
    on_card = "data-card" in selector
    return {
        "x": box["x"] + (18 if on_card else box["width"] / 2),
        "y": box["y"] + (30 if on_card else box["height"] / 2),
    }


def test_a_disturbed_drag_plays_nothing_and_a_quick_tap_is_not_dropped(new_page):
    page = new_page(**PHONE)
    open_position(page, "R7 O7 V4 | G1 G2", "V1 | Y6")
    screen = page.context.new_cdp_session(page)

    def touch(kind, *fingers):
        points = [{"id": number, **where} for number, where in fingers]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    card, other, palette = (spot(page, each) for each in ("[data-card=R7]", "[data-card=O7]", "#near"))
    halfway = {"x": card["x"], "y": card["y"] - 30}
    for disturb in (
        lambda: touch("Start", (0, halfway), (1, other)),
        lambda: page.keyboard.press("Escape"),
        lambda: page.dispatch_event("#hand", "contextmenu"),
        lambda: None,
    ):
        assert cards(page, "#near") == {"V1"}
        touch("Start", (0, card))
        touch("Move", (0, halfway))
        disturb()
        touch("Move", (0, palette))
        touch("End")
    assert cards(page, "#near") == {"V1", "R7"}

    page.click("#undo")
    click_turn(page, [">V4"])
    second_tap = {"bubbles": True, "detail": 2, "pointerType": "touch"}
    control(page, "end").evaluate(
        "(end, how) => end.dispatchEvent(new PointerEvent('click', how))", second_tap
    )
    assert [str(move) for move in saved_game(page).moves[:2]] == [">V4", "end"]


def test_a_tap_on_the_bare_table_puts_the_chosen_card_down(new_page):
    page = new_page(**PHONE)
    open_position(page, "R7 O7 V4 | G1 G2", "V1 | Y6")
    page.tap("[data-card=O7]", position=CARD_CORNER)
    expect(page.locator("#hand .selected")).to_have_count(1)
    page.tap("#rivals .name")
    expect(page.locator("#hand .selected")).to_have_count(0)
    assert cards(page, "#hand") == {"R7", "O7", "V4"}


def test_undo_takes_one_thing_at_a_time_and_can_be_redone_in_any_alphabet(page):
    def press_on_a_russian_keyboard(key, code):
        page.dispatch_event("#hand", "keydown", {"key": key, "code": code})

    open_position(page, "R6 R7 V2 | O7 G1", "V1 | Y5")
    take_turn(page, "+r6 end")
    wait_for_phase(page, "your-turn")
    two_turns = saved_game(page).moves
    click_turn(page, ["+R7"])
    page.click("#undo")
    assert (cards(page, "#near"), saved_game(page).moves) == ({"V1", "R6"}, two_turns)
    place_of_undo = page.locator("#undo").bounding_box()
    press_on_a_russian_keyboard("г", "KeyU")
    assert page.locator("#undo").bounding_box() == place_of_undo
    assert (saved_game(page).moves, saved_game(page).assisted) == ((), True)
    page.click("#redo")
    assert saved_game(page).moves == two_turns

    type_moves(page, "end")
    wait_for_phase(page, "round-over")
    page.reload()
    wait_for_phase(page, "round-over")
    assert cards(page, "#hand") == {"R7", "V2"}
    page.click("#next-round")
    wait_for_phase(page, "your-turn")
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "true")


def test_a_links_pace_outlasts_a_reload_but_not_a_choice_in_settings(page):
    page.goto("?seed=7&pace=instant")
    wait_for_phase(page, "your-turn")
    assert "pace" not in page.url
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-pace", "instant")
    choose_from_menu(page, "Settings")
    page.locator("#settings").get_by_label("Relaxed").click()
    page.go_back()
    expect(page.locator("#settings")).to_be_hidden()
    page.reload()
    wait_for_phase(page, "your-turn")
    expect(page.locator("html")).to_have_attribute("data-pace", "relaxed")


def test_back_returns_to_this_tabs_game_and_leaves_no_stale_notice(page):
    page.goto("?seed=7&pace=instant")
    wait_for_phase(page, "your-turn")
    hand = cards(page, "#hand")
    choose_from_menu(page, "Start screen")

    other = page.context.new_page()
    other.goto("?seed=8&pace=instant")
    other.click("#question-yes")
    other.wait_for_function("() => localStorage['red7.game'].includes('Seed: 8')")
    page.evaluate("location.hash = 'record=1.damaged'")
    expect(page.locator("#notice")).to_be_visible()
    page.evaluate("history.go(-3)")
    expect(page.locator("#notice")).to_be_hidden()
    wait_for_phase(page, "your-turn")
    assert cards(page, "#hand") == hand
