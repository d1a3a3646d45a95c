from e2e.playing import wait_for_phase
from e2e.tour.steps import go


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
