"""What only a browser shows of the coach: the focus, the cards that a reason draws, the fit on a phone."""

from playwright.sync_api import expect

import red7core as r7
from e2e.playing import wait_for_phase
from e2e.table import key_turn, tab_to, type_moves
from tests.tables import random_games, table

SHORT_PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True}


def test_the_review_and_a_second_try_by_keyboard_alone(visit):
    page = visit(game=table("R7 Y1 | ", "V1 | Y6", rules="quick"))
    type_moves(page, "end")
    wait_for_phase(page, "game-over")
    tab_to(page, "#to-review")
    page.keyboard.press("Enter")
    wait_for_phase(page, "review")
    expect(page.locator("#chart .blunder")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#candidates button")).to_have_text(["Show the answer", "0%Playedgo out"])
    tab_to(page, "#retry")
    page.keyboard.press("Enter")
    wait_for_phase(page, "your-turn")
    key_turn(page, ["+R7", "end"])
    expect(page.locator("#prompt-heading")).to_have_text("Well played.")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text("Better: Play the red 7.")


def test_on_a_short_phone_the_review_keeps_its_words_its_counted_cards_and_its_buttons_in_sight(visit):
    games = random_games(r7.Game.new(4, "actions", 5), 5)
    page = visit(game=next(game for game in games if game.table.round == 2).resign(0), **SHORT_PHONE)
    page.click("#to-history")
    page.click("#history [data-arg^='review:']")
    wait_for_phase(page, "review")
    expect(page.locator("#chart-rounds > *")).to_have_count(2)
    page.locator("#moments button").first.tap()
    page.tap("#candidates .answer")
    expect(page.locator("#prompt .card-row .chip").first).to_be_visible()
    for selector in ("#prompt-heading", "#prompt-text", "#review-top", "#review-controls"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
