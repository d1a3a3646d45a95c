"""What a player has done and earned, and games on their way in and out."""

from e2e.tour.steps import from_menu, go
from red7core.storage.links import record_link
from tests.progress.games import dealt, won_by
from tests.storage.devices import Storage, tab
from tests.tables import finished


def after_a_win():
    tab(storage := Storage()).add(won_by(0, dealt()))
    return storage.items


def test_history_and_progress(visit, stop):
    page = visit(storage=after_a_win())
    go(page, "history")
    stop(page, "history")
    go(page, "progress")
    stop(page, "progress")


def test_challenges_and_the_days(visit, stop):
    page = visit()
    go(page, "challenges")
    stop(page, "challenges")
    page.click("#play-challenge")
    stop(page, "table", "a challenge")
    go(page, "collection")
    stop(page, "collection")
    go(page, "daily")
    stop(page, "daily")
    page.click("#to-calendar")
    stop(page, "calendar")


def test_a_replay_and_records(visit, stop):
    page = visit(f"?pace=instant{record_link(finished(3, seed=5))}")
    page.click("#replay-controls [data-do=step][data-arg='1']")
    page.click("#all-hands")
    stop(page, "replay-controls")
    page.click("#keep-replayed")
    stop(page, "watched")
    from_menu(page, "[data-do=export]")
    stop(page, "export")
    page.evaluate("() => void (navigator.clipboard.writeText = () => Promise.reject(new DOMException()))")
    page.click("[data-do=copy-record-link]")
    page.evaluate("delete navigator.clipboard.writeText")
    stop(page, "link")
    from_menu(page, "[data-dialog=import]")
    page.fill("#import-text", "?")
    page.click("#import-pasted")
    page.wait_for_selector("#import-status:not(:empty)")
    stop(page, "import")
