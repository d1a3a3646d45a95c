"""Links for friends, and replays."""

from playwright.sync_api import expect

import red7core as r7
from e2e.playing import SAVED_GAME, saved_game, wait_for_phase
from e2e.table import cards, choose_from_menu, open_saved
from tests.tables import finished, texts

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(page):
    expect(page.locator("#toast")).to_have_text("Link copied.")
    return page.evaluate("navigator.clipboard.readText()")


def test_links_give_a_friend_the_same_deal_and_the_same_record(new_page):
    page, friend = new_page(**CLIPBOARD), new_page()
    page.goto("?players=3&rules=advanced&bot=easy,hard&pace=instant")
    wait_for_phase(page, "your-turn", "round-over")
    choose_from_menu(page, "Play this deal")
    friend.goto(copied(page) + "&pace=instant")
    wait_for_phase(friend, "your-turn", "round-over")
    assert saved_game(friend).position() == saved_game(page).position()

    choose_from_menu(page, "Export the record")
    page.click("#export >> text=Copy a link")
    expect(page.locator("#export")).to_be_hidden()
    friend.goto(copied(page))
    friend.click("#question-yes")
    assert friend.evaluate(SAVED_GAME) == page.evaluate(SAVED_GAME)


def test_a_replay_steps_shows_all_hands_and_plays_on(page):
    game = finished(seed=5)
    open_saved(page, game)
    record = page.evaluate(SAVED_GAME)
    page.click("#to-history")
    page.click("#games >> text=Replay")
    page.get_by_label("Next round").click()
    page.click("#all-hands")
    second = next(each for each in game.history() if each.table.round == 2)
    assert cards(page) == texts(frozenset().union(*second.table.hands, *second.table.palettes))
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#prompt-text")).to_contain_text("the round with")
    page.keyboard.press("ArrowRight")
    assert page.evaluate(SAVED_GAME) == record

    page.click("#play-on")
    wait_for_phase(page, "your-turn", "round-over")
    branch = r7.loads(page.evaluate(SAVED_GAME))
    assert (branch.moves[: len(second.moves)], branch.assisted) == (second.moves, True)
