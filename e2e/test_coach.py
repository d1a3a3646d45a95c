"""The tutorial, hints, the review and puzzles, in the page."""

from datetime import date, datetime

from playwright.sync_api import expect

import red7core as r7
from e2e.playing import SAVED_GAME, saved_game, wait_for_phase
from e2e.table import choose_from_menu, click_turn, control, key_turn, open_saved, tab_to, type_moves
from red7core.coach.lessons import CHAPTERS
from red7core.coach.puzzles import daily
from red7core.moves import notation
from tests.tables import random_games, table

SHORT_PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True}


def judged(exercise, game):
    """Each whole turn from a game, with its verdict."""
    for ending in game.turn.endings():
        moves = ending.moves[len(game.turn.moves) :]
        seen = game.play_all(moves)
        for turn in (
            [moves + end.moves[len(moves) :] for end in seen.turn.endings()] if ending.blind else [moves]
        ):
            *_, verdict = exercise.judging(game, turn)
            yield turn, verdict


def solve(page, exercise, make_turn):
    game, verdict = exercise.game, None
    while not (verdict and verdict.solved):
        turn, verdict = next(each for each in judged(exercise, game) if each[1].accepted)
        wait_for_phase(page, "your-turn")
        make_turn(page, notation(turn).split())
        game = game.play_all(turn + verdict.reply)
    expect(page.locator("#prompt-heading")).to_have_text("Well played.")


def test_every_lesson_by_keyboard_alone(page):
    page.goto("?pace=instant")
    expect(page.locator("#offer")).to_be_visible()
    tab_to(page, "[data-do=tutorial]")
    page.keyboard.press("Enter")
    wait_for_phase(page, "your-turn")
    key_turn(page, ["end"])
    expect(page.locator("#prompt-heading")).to_have_text("Not quite.")
    page.keyboard.press("Enter")
    for chapter in CHAPTERS:
        if chapter is not CHAPTERS[0]:
            tab_to(page, f"[data-arg='lesson:{chapter.lessons[0].id}']")
            page.keyboard.press("Enter")
        for lesson in chapter.lessons:
            expect(page.locator("#brief-title")).to_have_text(str(lesson.title))
            solve(page, lesson, key_turn)
            page.keyboard.press("Enter")
        if chapter is CHAPTERS[0]:
            expect(page.locator("#offer")).to_be_hidden()
            tab_to(page, "[data-arg=learn]")
            page.keyboard.press("Enter")
    page.reload()
    expect(page.locator("#chapters .done")).to_have_count(sum(len(chapter.lessons) for chapter in CHAPTERS))
    assert page.evaluate(SAVED_GAME) is None


def test_a_hint_points_first_and_then_explains(page):
    open_saved(page, table("R7 Y1 | G1 G2", "V1 | Y6", rules="quick"))
    page.click("#hint")
    expect(page.locator("#prompt-heading")).to_have_text("Look at the red 7.")
    expect(page.locator(".hinted")).to_have_attribute("data-card", "R7")
    page.click("#hint")
    expect(page.locator("#prompt-heading")).to_contain_text("Play the red 7")
    expect(page.locator("#prompt-text")).to_contain_text("to win the game")
    assert saved_game(page).assisted


def test_the_review_by_keyboard_shows_a_needless_give_up_and_keeps_its_place_through_a_second_try(page):
    open_saved(page, table("R7 Y1 | ", "V1 | Y6", rules="quick"))
    type_moves(page, "end")
    wait_for_phase(page, "game-over")
    record = page.evaluate(SAVED_GAME)
    tab_to(page, "#to-review")
    page.keyboard.press("Enter")
    wait_for_phase(page, "review")
    expect(page.locator("#chart .blunder")).to_have_count(1)
    expect(page.locator("#accuracy")).to_have_text("1%")
    page.keyboard.press("ArrowRight")
    verdict = "Blunder: from 100% to 0%. Better: Play the red 7."
    expect(page.locator("#prompt")).to_contain_text(verdict)
    expect(page.locator("#candidates .played")).to_contain_text("0%")
    tab_to(page, "#retry")
    page.keyboard.press("Enter")
    wait_for_phase(page, "your-turn")
    page.reload()
    wait_for_phase(page, "your-turn")
    key_turn(page, ["+R7", "end"])
    expect(page.locator("#prompt-heading")).to_have_text("Well played.")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text(verdict)
    assert page.evaluate(SAVED_GAME) == record


def test_on_a_short_phone_the_review_and_the_replay_keep_their_words_and_buttons_in_sight(new_page):
    def expect_in_sight(*selectors):
        for selector in selectors:
            expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)

    page = new_page(**SHORT_PHONE)
    games = random_games(r7.Game.new(4, "actions", 2), 2)
    open_saved(page, next(game for game in games if game.table.round == 2).resign(0))
    page.click("#to-history")
    page.click("#history [data-arg^='review:']")
    wait_for_phase(page, "review")
    expect(page.locator("#chart-rounds > *")).to_have_count(2)
    page.locator("#moments button").last.tap()
    expect_in_sight("#prompt-heading", "#prompt-text", "#review-top", "#review-controls")

    page.click("#review-to-replay")
    for _ in range(3):
        page.get_by_role("button", name="Next turn").tap()
    page.tap("#all-hands")
    expect_in_sight("#prompt-text", "#replay-controls")
    page.reload()
    wait_for_phase(page, "replay")
    expect(page.locator("#replay-slider")).to_have_value("3")
    expect(page.locator("#all-hands")).to_have_attribute("aria-pressed", "true")

    page.set_viewport_size({"width": 360, "height": 740})
    page.go_back()
    heading = page.locator("#prompt-heading")
    expect(heading).to_contain_text("%")
    page.locator("#strip button").first.tap()
    expect(heading).to_have_text("Highest card.")
    page.tap("#next-mistake")
    expect(heading).to_contain_text("%")


def test_the_puzzle_of_the_day_beats_a_wrong_try_and_counts_a_streak_across_midnight(new_page):
    def set_day(day):
        page.clock.set_fixed_time(datetime(2027, 3, day, 12).astimezone())
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    puzzle = daily(date(2027, 3, 4))
    set_day(3)
    page.goto("?puzzle=hard-3&pace=instant")
    wait_for_phase(page, "your-turn")
    expect(page.locator("#brief-title")).to_have_text("Hard puzzle 3")
    choose_from_menu(page, "More puzzles")
    expect(page.locator("#daily-puzzle-state")).to_have_text(str(daily(date(2027, 3, 3)).title))
    set_day(4)
    expect(page.locator("#daily-puzzle-state")).to_have_text(str(puzzle.title))

    page.click("#solve-daily")
    wrong, verdict = next(
        each for each in judged(puzzle, puzzle.game) if each[1].reply and not each[1].accepted
    )
    click_turn(page, notation(wrong).split())
    expect(page.locator("#prompt-text")).to_have_text(str(verdict.text))
    control(page, "again").click()
    page.click("#hint")
    expect(page.locator(".hinted")).to_have_attribute("data-card", str(puzzle.solution(puzzle.game)[0].card))
    set_day(5)
    expect(page.locator("#place")).to_have_text("Yesterday's puzzle")
    solve(page, puzzle, click_turn)
    expect(page.locator("#solved")).to_contain_text("Streak: 1 day.")
    page.click("#share-solved")
    expect(page.locator("#toast")).to_have_text("Copied.")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert "Streak: 1 day." in shared
    assert shared.endswith(f"?puzzle=medium-{puzzle.number}")
    control(page, "onward").click()
    expect(page.locator("#puzzle-streak")).to_have_text("Streak: 1 day.")
