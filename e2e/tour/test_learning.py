"""Lessons, puzzles, the review and Get better."""

from e2e.playing import wait_for_phase
from e2e.tour.steps import go
from tests.screens.test_layout import SAMPLE_LINK
from tests.tables import table


def test_lessons_and_puzzles(visit, stop):
    page = visit()
    go(page, "learn")
    stop(page, "learn")
    page.locator("#chapters button").first.click()
    page.keyboard.press("g")
    wait_for_phase(page, "verdict")
    stop(page, "brief", "a lesson")
    go(page, "course")
    stop(page, "learn", "the course")
    go(page, "puzzles")
    stop(page, "puzzles")
    go(page, "puzzle:today")
    stop(page, "brief", "a puzzle")


def test_setting_up_a_table(visit, stop):
    page = visit(SAMPLE_LINK)
    page.click("#advise")
    page.wait_for_selector("#layout-advice:visible")
    page.click("#layout summary")
    stop(page, "layout")


def test_a_review_and_what_it_leads_to(visit, stop):
    page = visit(game=table("R7 Y1 | ", "V1 | Y6", rules="quick").play("end"))
    go(page, "history")
    page.click("#history [data-arg^='review:']")
    wait_for_phase(page, "review")
    page.keyboard.press("ArrowRight")
    page.click("#candidates .answer")
    stop(page, "review-top")
    go(page, "better")
    stop(page, "better")
