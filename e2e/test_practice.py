"""What only a browser shows of lessons, puzzles and Set up a table: the focus, and what is in sight."""

from playwright.sync_api import expect

from e2e.playing import SAVED_GAME, wait_for_phase
from e2e.table import choose_from_menu, control, key_turn, tab_to, tap_turn
from red7core.coach.puzzles import puzzle
from red7core.jobs import finish
from red7core.moves import notation

SHORT_PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True}


def test_the_first_lessons_go_by_keyboard_alone_and_show_only_what_they_teach(visit):
    page = visit()
    tab_to(page, "[data-do=tutorial]")
    page.keyboard.press("Enter")
    wait_for_phase(page, "your-turn")
    untaught = page.locator("#strip, #deck, .tally, #hand :is(.label, .title, .mark), [data-arg=give-up]")
    expect(untaught.locator("visible=true")).to_have_count(0)
    key_turn(page, ["end"])
    expect(page.locator("#prompt-heading")).to_have_text("Not quite.")
    page.keyboard.press("Enter")
    for card in ("B6", "O6"):
        key_turn(page, [f"+{card}", "end"])
        expect(page.locator("#prompt-heading")).to_have_text("Well played.")
        page.keyboard.press("Enter")
    expect(page.locator("#brief-title")).to_have_text("Change the rule")
    expect(page.locator("#hand :is(.label, .title):visible")).to_have_count(2)
    assert page.evaluate(SAVED_GAME) is None


def test_a_hidden_hand_is_solved_on_a_short_phone_with_the_unseen_cards_in_sight(visit):
    posed = puzzle("hidden", 1)
    page, game = visit("?puzzle=hidden-1&pace=instant", **SHORT_PHONE), posed.game
    expect(page.locator("#brief .chip")).to_have_count(len(game.view(0).unseen))
    while not game.winners:
        wait_for_phase(page, "your-turn")
        for selector in ("#brief", "#hand"):
            expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
        turn = finish(posed.solving(game))
        tap_turn(page, notation(turn).split())
        verdict = finish(posed.judging(game, turn))
        game = verdict.redealt.play_all(verdict.reply)
        expect(page.locator("#board")).to_contain_text(str(verdict.text))
    expect(page.locator("#solved")).to_contain_text("Your rating")
    expect(control(page, "onward")).to_be_in_viewport(ratio=0.99)


def test_a_table_is_set_up_by_touch_and_keys_advised_on_and_played_on(visit):
    page = visit(**SHORT_PHONE)
    choose_from_menu(page, "Set up a table")
    for selector in ("#layout-outcome", "#layout-cards"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    for pile, card in (("0", "V4"), ("1", "O6"), ("hand", "R7")):
        page.tap(f"#layout-piles [data-arg='{pile}']")
        page.tap(f"#layout-cards [data-arg={card}]")
    for key in ("ArrowDown", "ArrowRight", "ArrowDown", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#layout-cards [data-arg=O5]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#layout-advice")).to_be_focused()
    expect(page.locator("#advice-heading")).to_have_text("Play the red 7.")

    page.tap("#layout [data-do=play-on]")
    wait_for_phase(page, "your-turn")
    expect(page.locator("#hand [data-card]")).to_have_count(2)
    page.go_back()
    expect(page.locator("#layout-heading")).to_have_text("Player 2 leads with the orange 6.")
