"""Games against bots."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import red7core as r7
from e2e.playing import SAVED_GAME, next_turn, saved_game, wait_for_phase
from e2e.table import (
    PHONE,
    cards,
    choose_from_menu,
    click_turn,
    control,
    key_turn,
    open_position,
    play_game,
    type_moves,
)
from tests.tables import texts


def test_one_click_starts_a_standard_game_that_is_played_to_40_by_clicking(new_page):
    page = new_page(**PHONE)
    page.goto("?pace=instant")
    page.click("#play")
    play_game(page, click_turn, lambda: page.click("#next-round"))
    game = saved_game(page)
    assert (game.setup.rules, len(game.names)) == (r7.Rules(), 2)
    assert max(game.table.scores) >= 40
    expect(page.locator("#end-players .winner")).to_contain_text(str(max(game.table.scores)))

    page.reload()
    wait_for_phase(page, "game-over")
    page.click("#play-again")
    wait_for_phase(page, "your-turn", "round-over")
    assert saved_game(page).setup.seed != game.setup.seed


def test_a_round_with_actions_by_keyboard_never_loses_focus(page):
    def turn(page, moves):
        key_turn(page, moves)
        assert page.evaluate(
            "document.activeElement !== document.body && document.activeElement.checkVisibility()"
        )

    page.goto("?seed=4&players=3&rules=carry+draw+actions&bot=easy&pace=instant")
    play_game(page, turn, lambda: page.keyboard.press("Enter"))
    assert saved_game(page).winners


def test_the_form_sets_up_any_table_and_remembers_it(page):
    page.goto("./")
    page.click("#to-setup")
    page.get_by_label("3", exact=True).check()
    page.get_by_label("Name in seat 1").fill("Ann")
    page.get_by_label("Seat 3", exact=True).select_option("cardinal")
    page.get_by_label("Custom").check()
    page.get_by_label("Draw A discard").check()
    page.click("#deal")
    wait_for_phase(page, "your-turn", "waiting")
    setup = saved_game(page).setup
    assert setup.rules == r7.Rules(draw=True)
    assert [(each.name, each.level) for each in setup.players] == [
        ("Ann", None),
        ("Frog", "frog"),
        ("Cardinal", "cardinal"),
    ]

    page.go_back()
    page.reload()
    expect(page.get_by_label("Name in seat 1")).to_have_value("Ann")
    page.go_back()
    expect(page.locator("#resume")).to_be_visible()


def test_only_face_up_cards_are_in_the_page(page):
    page.goto("?seed=7&players=4&pace=instant")
    wait_for_phase(page, "your-turn")
    table = saved_game(page).table
    assert cards(page) == texts(table.hands[0].union(*table.live_palettes, table.canvas))
    markup = page.inner_html("#table").lower()
    for card in frozenset().union(*table.hands[1:], table.deck.cards):
        assert card.name not in markup
        assert f'"{str(card).lower()}"' not in markup


def test_a_turn_is_built_rule_first_taken_back_refused_and_dragged(page):
    open_position(page, "R5 O6 B1 | G1 G2", "I5 | R7 Y2 V3")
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


def test_a_slip_is_questioned_but_a_typed_end_is_not(page):
    open_position(page, "R7 | G1", "V1 | Y6")
    control(page, "give-up").click()
    expect(page.locator("#question")).to_contain_text("You can still win this turn.")
    page.click("#question-no")
    assert not saved_game(page).moves
    type_moves(page, "END")
    wait_for_phase(page, "round-over")
    expect(page.locator("#summary-text")).to_have_text("Under red, the yellow 6: 6 points.")


def test_actions_guide_the_player(page):
    open_position(page, "G1 B5 V1 | R1", "Y4 G2 I6 | B7 O3 O4 V2", rules="actions", deck="G7 Y1")
    expect(page.locator("[data-card=G1] .action")).to_have_text("Take one")
    click_turn(page, ["+G1"])
    expect(page.locator("#prompt-heading")).to_have_text("The 1's action.")
    expect(page.locator("#hand .choosable")).to_have_count(0)
    click_turn(page, ["^B7", ">B5"])
    expect(page.locator("#deck-size")).to_have_text("3")
    control(page, "draw").click()
    assert "B7" in cards(page, "#hand")
    page.click("#open-log")
    expect(page.locator("#log")).to_contain_text("from Frog's palette to the deck")


def test_undo_cancels_a_thinking_bot_and_marks_the_game(page):
    bots_at_work = (
        "pyodide.runPython('import asyncio; sum(\"guarded\" in repr(t) for t in asyncio.all_tasks())')"
    )
    page.goto("?seed=3&bot=expert&pace=relaxed")
    wait_for_phase(page, "your-turn")
    before = saved_game(page)
    page.evaluate(
        f"""(turn) => {{
          document.querySelector("#move-input").value = turn;
          document.querySelector("#move-form").requestSubmit();
          window.thinking = {bots_at_work};
          document.querySelector("#undo").click();
        }}""",
        next_turn(page.evaluate(SAVED_GAME)),
    )
    page.wait_for_function(f"() => {bots_at_work} === 0")
    assert page.evaluate("thinking") == 1
    assert (saved_game(page).moves, saved_game(page).assisted) == (before.moves, True)


def test_a_player_who_is_out_can_skip_and_can_resign(page):
    page.goto("?seed=7&players=4&pace=fast")
    wait_for_phase(page, "your-turn")
    type_moves(page, "end")
    control(page, "skip").click()
    wait_for_phase(page, "round-over")
    choose_from_menu(page, "Resign")
    page.click("#question-yes")
    wait_for_phase(page, "game-over")
    assert saved_game(page).resigned == 0


def test_back_closes_a_dialog_and_then_returns_to_the_start(page):
    page.goto("?seed=7&pace=instant")
    wait_for_phase(page, "your-turn")
    page.click("text=Rules")
    page.go_back()
    expect(page.locator("#rules")).to_be_hidden()
    expect(page.locator("#table")).to_be_visible()
    page.click("text=Rules")
    page.keyboard.press("Escape")
    page.go_back()
    wait_for_phase(page, "menu")


def test_settings_are_remembered(page):
    open_position(page, "R1 V7 G7 | G1", "V1 | Y6")
    expect(page.locator("[data-card=G7] .mark")).to_have_text("play")
    choose_from_menu(page, "Settings")
    page.check("[name=theme][value=light]")
    for choice in ("By colour", "Move marks", "Sounds", "Single keys", "Keep their panel"):
        page.locator("#settings").get_by_label(choice).click()
    page.reload()
    wait_for_phase(page, "your-turn")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    expect(page.locator("#hand .card").first).to_have_attribute("data-card", "R1")
    expect(page.locator("#hand .mark:not(:empty)")).to_have_count(0)
    expect(page.locator("#seen .gone")).to_have_count(5)
    page.keyboard.press("1")
    expect(page.locator(".selected")).to_have_count(0)
    click_turn(page, ["+G7", "end"])  # With the sounds on.
    wait_for_phase(page, "round-over", "your-turn")


def test_the_pictured_rules_are_right(page):
    page.goto("./")
    for item in page.locator(".rule-list li").all():
        minis = [
            (mini.get_attribute("class").split(), mini.text_content()) for mini in item.locator(".mini").all()
        ]
        palette = {classes[1][0].upper() + number: "counts" in classes for classes, number in minis}
        assert texts(r7.qualifying(item.get_attribute("class"), list(palette))) == set(
            filter(palette.get, palette)
        )
    expect(page.locator(".rule-list li")).to_have_count(7)


# It runs inside the page, since a round trip for each of its many presses would take minutes.
MONKEY = """async (rolls) => {
  const eagerness = (button) => (button.matches(".primary") ? 30 : button.matches(".card") ? 4 : 1);
  for (const roll of rolls) {
    do await new Promise((resolve) => setTimeout(resolve));
    while (document.body.dataset.phase === "waiting" && !document.querySelector("dialog[open]"));
    if (["game-over", "error"].includes(document.body.dataset.phase)) break;
    const within = document.querySelector("dialog[open]") ?? document;
    const buttons = [...within.querySelectorAll("#board button, #undo, #redo, #hint, dialog button")]
      .filter((button) => button.checkVisibility() && button.ariaDisabled !== "true");
    if (buttons.every((button) => button.matches("#strip *, .bar *"))) return "dead end";
    const likely = buttons.flatMap((button) => Array(eagerness(button)).fill(button));
    likely[Math.floor(roll * likely.length)].click();
  }
  return document.body.dataset.phase;
}"""


def test_a_monkey_finds_no_error_and_no_dead_end(page):
    random = Random(11)
    page.goto("?seed=11&rules=actions&seats=person,medium,person&pace=instant")
    wait_for_phase(page, "your-turn", "curtain")
    assert page.evaluate(MONKEY, [random.random() for _ in range(250)]) not in ("error", "dead end")
    assert saved_game(page).table.round > 1
    assert re.search(r"\^[ROYGBIV]\d", page.evaluate(SAVED_GAME))


def test_a_three_that_stakes_a_sure_turn_on_luck_asks_first(page):
    open_position(page, "R3 R7 | G1", "V4 | Y6", rules="actions", deck="V7 R1")
    page.click("[data-card=R3]")
    control(page, "play").click()
    page.click("#question-no")
    assert cards(page, "#hand") == {"R3", "R7"}
    control(page, "play").click()
    page.click("#question-yes")
    expect(page.locator("#prompt-text")).to_contain_text("Your 3 drew the violet 7.")


@pytest.mark.parametrize("hidden", ["true", "false"])
def test_bots_play_on_in_a_tab_that_draws_no_frames(page, hidden):
    page.add_init_script(
        f"requestAnimationFrame = () => 0; Object.defineProperty(document, 'hidden', {{ value: {hidden} }})"
    )
    page.goto("?seed=7&players=4&rules=quick&bot=hard&pace=instant")
    expect(page.locator("body")).to_have_attribute("data-phase", "your-turn", timeout=60_000)
    assert saved_game(page).to_move == 0
    expect(page.locator("#announcer")).to_contain_text("Bee 3")
