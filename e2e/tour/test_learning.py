from e2e.playing import wait_for_phase
from e2e.table import control
from e2e.tour.steps import go


def test_lessons_and_puzzles(visit, stop):
    page = visit()
    go(page, "learn")
    stop(page, "learn")
    page.locator("#chapters button").first.click()
    control(page, "give-up").click()
    wait_for_phase(page, "verdict")
    stop(page, "brief", "a lesson")
    go(page, "puzzles")
    stop(page, "puzzles")
    go(page, "puzzle:today")
    stop(page, "brief", "a puzzle")
