"""Games against bots, by pointer and by keyboard. tests/screens/ has the journeys that need no browser."""

import pytest
from playwright.sync_api import expect

import red7core as r7
from e2e.playing import saved_game, wait_for_phase
from e2e.table import (
    PHONE,
    cards,
    choose_from_menu,
    click_turn,
    control,
    key_turn,
    play_game,
    tap_turn,
    type_moves,
)
from tests.tables import table, texts


def test_a_short_game_is_set_up_and_played_to_its_end_by_touch(visit):
    page = visit(**PHONE)
    page.tap("#to-setup")
    page.tap("#seat-choices button >> nth=0")
    page.get_by_label("Penguin").check()
    page.fill("#profile-name", "Ann <b>")
    page.press("#profile-name", "Enter")
    page.get_by_label("Seat 2", exact=True).select_option("moth")
    page.get_by_label("Set the target").check()
    page.get_by_label("Points to win").fill("5")
    page.tap("#deal")
    expect(page.locator("#near .name")).to_have_text("Ann <b>")
    expect(page.locator("#near use[href='#face-penguin']")).to_have_count(1)
    play_game(page, tap_turn, lambda: page.tap("#next-round"))
    game = saved_game(page)
    assert (game.setup.rules, game.setup.players[1].level) == (r7.Rules(target=5), "moth")
    expect(page.locator("#end-players .score").first).to_have_text(f"{max(game.table.scores)} / 5")

    page.tap("#last-hands")
    expect(page.locator("#end-players .hand")).to_have_count(2)
    page.tap("#play-again")
    wait_for_phase(page, "your-turn", "round-over", "game-over")
    assert saved_game(page).setup.seed != game.setup.seed


def test_a_round_with_actions_by_keyboard_never_loses_focus(visit):
    def turn(page, moves):
        key_turn(page, moves)
        assert page.evaluate(
            "document.activeElement !== document.body && document.activeElement.checkVisibility()"
        )

    page = visit("?seed=4&players=3&rules=carry+draw+actions&bot=easy&pace=instant")
    play_game(page, turn, lambda: page.keyboard.press("Enter"))
    assert saved_game(page).winners


def test_only_face_up_cards_are_in_the_page(visit):
    page = visit("?seed=7&players=4&pace=instant")
    wait_for_phase(page, "your-turn")
    table = saved_game(page).table
    assert cards(page) == texts(table.hands[0].union(*table.live_palettes, table.canvas))
    markup = page.inner_html("#table").lower()
    for card in frozenset().union(*table.hands[1:], table.deck.cards):
        assert card.name not in markup
        assert f'"{str(card).lower()}"' not in markup


def test_a_turn_is_built_rule_first_taken_back_refused_and_dragged(visit):
    page = visit(game=table("R5 O6 B1 | G1 G2", "I5 | R7 Y2 V3"))
    page.click("[data-card=O6]")
    page.click("#canvas")
    expect(page.locator("#rule-title")).to_have_text("Most of one number")
    control(page, "take-back").click()
    expect(page.locator("#rule-title")).to_have_text("Highest card")

    click_turn(page, [">B1"])
    expect(page.locator("#prompt-text")).to_contain_text("Under blue, Frog has 3 colours to your 1.")

    page.hover("#strip .violet")
    assert page.locator("#board .counts").evaluate_all("all => all.map((card) => card.dataset.card)") == [
        "V3",
        "Y2",
    ]

    page.drag_and_drop("[data-card=R5]", "#near")
    assert cards(page, "#near") == {"R5", "I5"}
    page.drag_and_drop("[data-card=O6]", "#canvas")
    assert texts(saved_game(page).moves[:3]) == {"+R5", ">O6", "end"}


def test_a_slip_is_questioned_but_a_typed_end_is_not(visit):
    page = visit(game=table("R7 | G1", "V1 | Y6"))
    control(page, "give-up").click()
    expect(page.locator("#question")).to_contain_text("You can still win this turn.")
    page.click("#question-no")
    assert not saved_game(page).moves
    type_moves(page, "END")
    wait_for_phase(page, "round-over")
    expect(page.locator("#summary-text")).to_have_text("Under red, the yellow 6: 6 points.")


def test_actions_guide_the_player(visit):
    page = visit(game=table("G1 B5 V1 | R1", "Y4 G2 I6 | B7 O3 O4 V2", rules="actions", deck="G7 Y1"))
    expect(page.locator("[data-card=G1] .action")).to_have_text("Take one")
    click_turn(page, ["+G1"])
    expect(page.locator("#prompt-heading")).to_have_text("The 1's action.")
    expect(page.locator("#hand .choosable")).to_have_count(0)
    click_turn(page, ["^B7", ">B5"])
    expect(page.locator("#deck-size")).to_have_text("Deck: 3")
    control(page, "draw").click()
    assert "B7" in cards(page, "#hand")
    page.click("#deck")
    expect(page.locator("#log")).to_contain_text("from Frog's palette to the deck")


def test_back_closes_a_dialog_and_then_returns_to_the_start(visit):
    page = visit("?seed=7&pace=instant")
    wait_for_phase(page, "your-turn")
    page.click("text=Rules")
    page.go_back()
    expect(page.locator("#rules")).to_be_hidden()
    expect(page.locator("#table")).to_be_visible()
    page.click("text=Rules")
    page.keyboard.press("Escape")
    page.go_back()
    wait_for_phase(page, "menu")


def test_settings_change_the_table_at_once(visit):
    page = visit(game=table("R1 V7 G7 | G1", "V1 | Y6"))
    expect(page.locator("[data-card=G7] .mark")).to_have_text("play")
    choose_from_menu(page, "Settings")
    page.check("[name=theme][value=light]")
    for choice in ("By colour", "Move marks", "Sounds", "Single keys", "Keep their panel"):
        page.locator("#settings").get_by_label(choice).click()
    page.keyboard.press("Escape")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    expect(page.locator("#hand .card").first).to_have_attribute("data-card", "R1")
    expect(page.locator("#hand .mark:not(:empty)")).to_have_count(0)
    expect(page.locator("#seen .gone")).to_have_count(5)
    page.keyboard.press("1")
    expect(page.locator(".selected")).to_have_count(0)
    click_turn(page, ["+G7", "end"])  # With the sounds on.
    wait_for_phase(page, "round-over", "your-turn")


def test_the_pictured_rules_are_right(visit):
    page = visit()
    for item in page.locator(".rule-list li").all():
        minis = [
            (mini.get_attribute("class").split(), mini.text_content()) for mini in item.locator(".mini").all()
        ]
        palette = {classes[1][0].upper() + number: "counts" in classes for classes, number in minis}
        assert texts(r7.qualifying(item.get_attribute("class"), list(palette))) == set(
            filter(palette.get, palette)
        )
    expect(page.locator(".rule-list li")).to_have_count(7)


@pytest.mark.parametrize("hidden", ["true", "false"])
def test_bots_play_on_in_a_tab_that_draws_no_frames(page, hidden):
    page.add_init_script(
        f"requestAnimationFrame = () => 0; Object.defineProperty(document, 'hidden', {{ value: {hidden} }})"
    )
    page.goto("?seed=7&players=4&rules=quick&bot=hard&pace=instant")
    expect(page.locator("body")).to_have_attribute("data-phase", "your-turn", timeout=60_000)
    assert saved_game(page).to_move == 0
    expect(page.locator("#announcer")).to_contain_text("Bee 3")
