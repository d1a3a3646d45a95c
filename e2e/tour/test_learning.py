from e2e.playing import wait_for_phase
from e2e.tour.steps import go
from tests.screens.test_layout import SAMPLE_LINK


def test_lessons_and_puzzles(visit, stop):
    page = visit()
    go(page, "learn")
    stop(page, "learn")
    page.locator("#chapters button").first.click()
    page.keyboard.press("g")
    wait_for_phase(page, "verdict")
    stop(page, "brief", "a lesson")
    go(page, "puzzles")
    stop(page, "puzzles")
    go(page, "puzzle:today")
    stop(page, "brief", "a puzzle")


def test_the_course_and_setting_up_a_table(visit, stop):
    page = visit(SAMPLE_LINK)
    page.click("#advise")
    page.wait_for_selector("#layout-advice:visible")
    page.click("#layout summary")
    stop(page, "layout")
    go(page, "course")
    stop(page, "learn", "the course")
