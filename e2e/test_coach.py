"""The tutorial, hints, the review and puzzles, in the page."""

from datetime import date, datetime

from playwright.sync_api import expect

from e2e.playing import SAVED_GAME, saved_game, wait_for_phase
from e2e.table import click_turn, control, key_turn, open_saved, tab_to, type_moves
from red7core.coach.lessons import CHAPTERS
from red7core.coach.puzzles import daily
from red7core.moves import notation
from tests.tables import table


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
    key_turn(page, ["end"])
    expect(page.locator("#prompt-heading")).to_have_text("Not quite.")
    page.keyboard.press("Enter")
    for chapter in CHAPTERS:
        if chapter is not CHAPTERS[0]:
            tab_to(page, f"[data-arg='lesson:{chapter.lessons[0].id}']")
            page.keyboard.press("Enter")
        for lesson in chapter.lessons:
            expect(page.locator("#brief-title")).to_have_text(lesson.title)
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
    expect(page.locator("#prompt-heading")).to_contain_text("% to win the game.")
    assert saved_game(page).assisted


def test_the_review_by_keyboard_shows_a_needless_give_up_and_lets_it_be_tried_again(page):
    open_saved(page, table("R7 Y1 | G1", "V1 | Y6", rules="quick"))
    type_moves(page, "end")
    record = page.evaluate(SAVED_GAME)
    tab_to(page, "#to-review", key="Shift+Tab")
    page.keyboard.press("Enter")
    wait_for_phase(page, "review")
    expect(page.locator("#chart .blunder")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#prompt")).to_contain_text("Blunder. You chose to give up. Better: play the red 7")
    tab_to(page, "#retry")
    page.keyboard.press("Enter")
    key_turn(page, ["+R7", "end"])
    expect(page.locator("#prompt-heading")).to_have_text("Well played.")
    page.keyboard.press("Enter")
    wait_for_phase(page, "review")
    assert page.evaluate(SAVED_GAME) == record


def test_the_puzzle_of_the_day_beats_a_wrong_try_and_counts_a_streak(page):
    puzzle = daily(date(2027, 3, 4))
    page.clock.set_fixed_time(datetime(2027, 3, 4, 12).astimezone())
    page.goto("?pace=instant")
    page.get_by_role("button", name="Puzzle").click()
    page.get_by_role("button", name="Solve").click()
    wrong, verdict = next(
        each for each in judged(puzzle, puzzle.game) if each[1].reply and not each[1].accepted
    )
    click_turn(page, notation(wrong).split())
    expect(page.locator("#prompt-text")).to_have_text(verdict.text)
    control(page, "again").click()
    page.click("#hint")
    expect(page.locator(".hinted")).to_have_attribute("data-card", str(puzzle.solution(puzzle.game)[0].card))
    solve(page, puzzle, click_turn)
    control(page, "onward").click()
    expect(page.locator("#puzzle-rows")).to_contain_text("Solved · streak: 1 day")

    page.goto("?puzzle=hard-3")
    expect(page.locator("#brief-title")).to_have_text("Hard puzzle 3")
