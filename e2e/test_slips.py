"""A disturbed gesture or a stray key does nothing, and a reload or Back returns to the same place."""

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
from tests.tables import table


def spot(page, selector):
    """A point of an element that no neighbour covers."""
    box = page.locator(selector).bounding_box()
    on_card = "data-card" in selector
    return {
        "x": box["x"] + (18 if on_card else box["width"] / 2),
        "y": box["y"] + (30 if on_card else box["height"] / 2),
    }


def test_a_disturbed_drag_plays_nothing_and_a_quick_tap_is_not_dropped(new_page):
    page = new_page(**PHONE)  # Not a shared one: the browser may drop the first tap after so quick a drag.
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


def test_a_tap_on_the_bare_table_puts_the_chosen_card_down(visit):
    page = visit(game=table("R7 O7 V4 | G1 G2", "V1 | Y6"), **PHONE)
    page.tap("[data-card=O7]", position=CARD_CORNER)
    expect(page.locator("#hand .selected")).to_have_count(1)
    page.tap("#rivals .name")
    expect(page.locator("#hand .selected")).to_have_count(0)
    assert cards(page, "#hand") == {"R7", "O7", "V4"}


def test_keys_work_in_any_alphabet_and_undo_keeps_its_place(visit):
    page = visit(game=table("R6 R7 V2 | O7 G1", "V1 | Y5"))
    take_turn(page, "+r6 end")
    wait_for_phase(page, "your-turn")
    two_turns, place_of_undo = saved_game(page).moves, page.locator("#undo").bounding_box()
    page.dispatch_event("#hand", "keydown", {"key": "г", "code": "KeyU"})
    assert (saved_game(page).moves, saved_game(page).assisted) == ((), True)
    assert page.locator("#undo").bounding_box() == place_of_undo
    page.click("#redo")
    assert saved_game(page).moves == two_turns


def test_a_key_for_the_browser_or_an_input_method_does_nothing(visit):
    page = visit(game=table("R6 R7 V2 | O7 G1", "V1 | Y5"))
    for meant_for_another in ({"isComposing": True}, {"keyCode": 229}, {"ctrlKey": True}, {"metaKey": True}):
        page.dispatch_event("#hand", "keydown", {"key": "1", "code": "Digit1", **meant_for_another})
        expect(page.locator("#hand .selected")).to_have_count(0)
    page.dispatch_event("#hand", "keydown", {"key": "1", "code": "Digit1"})
    expect(page.locator("#hand .selected")).to_have_count(1)


def test_the_browsers_undo_does_not_reach_the_form_from_the_table(visit):
    page = visit()
    page.click("#to-setup")
    page.get_by_label("Name in seat 1").press_sequentially("Ann")
    page.click("#deal")
    phase = wait_for_phase(page, "your-turn", "round-over")
    page.keyboard.press("ControlOrMeta+z")
    assert (page.get_attribute("body", "data-phase"), page.input_value("[name=name0]")) == (phase, "Ann")


def test_a_press_that_began_on_one_screen_does_nothing_on_the_next(visit):
    page = visit("?seed=7&pace=instant")
    page.hover("#open-rules")
    page.mouse.down()
    page.go_back()
    wait_for_phase(page, "menu")
    page.dispatch_event("#open-rules", "click", {"detail": 1})
    page.mouse.up()
    expect(page.locator("#rules")).to_be_hidden()
    page.click("#open-rules")
    expect(page.locator("#rules")).to_be_visible()


def test_a_reload_and_back_return_to_this_tabs_place(page):
    page.goto("?seed=7&pace=instant")
    wait_for_phase(page, "your-turn")
    assert "pace" not in page.url
    hand = cards(page, "#hand")
    type_moves(page, "end")
    wait_for_phase(page, "round-over")
    page.reload()
    wait_for_phase(page, "round-over")
    expect(page.locator("html")).to_have_attribute("data-pace", "instant")
    choose_from_menu(page, "Start screen")

    page.evaluate("location.hash = 'record=1.damaged'")
    expect(page.locator("#notice")).to_contain_text("This link does not work.")
    page.evaluate("history.go(-3)")
    wait_for_phase(page, "round-over")
    assert cards(page, "#hand") == hand
