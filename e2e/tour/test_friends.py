"""One page plays both devices in turn, each with its own storage."""

from itertools import cycle, islice

from e2e.playing import wait_for_phase
from e2e.tour.steps import close, from_menu, go

MOST_VISITS = 4
HANG_UP = """pyodide.runPython(`
    import main
    tables = main.page.app.friends.service.tables
    tables.by_topic.clear()
    tables.tick()
`)"""
UP_TO_DATE = """pyodide.runPython(`
    import main
    service = main.page.app.friends.service
    tables = service and service.tables
    bool(tables) and all(tables.up_to_date(each) and tables.sent(each) for each in tables.by_topic.values())
`)"""


def put_away(page):
    """Let the device finish its duties, and return what it has stored."""
    page.wait_for_function(f"() => {UP_TO_DATE}", polling=100)
    page.evaluate(HANG_UP)
    return page.evaluate("({ ...localStorage })")


def test_a_game_between_devices(visit, stop, relay):
    page = visit(storage={"red7.profile": '{"version": 1, "name": "Аня", "face": "panda", "friends": []}'})
    go(page, "new-table:standard/person remote owl")
    stop(page, "invitation")
    fragment = "#" + page.input_value("#invite-link").partition("#")[2]
    stored = {"host": put_away(page)}

    page = visit(fragment)
    stop(page, "join-form")
    page.fill("#join-name", "Борис")
    page.click("#join")
    page.wait_for_selector("#lobby-seats li")
    stop(page, "lobby")
    stored["guest"] = put_away(page)

    for device in islice(cycle(stored), MOST_VISITS):
        page = visit(fragment, storage=stored[device])
        page.wait_for_function(f"() => {UP_TO_DATE}", polling=100)
        if wait_for_phase(page, "lobby", "your-turn", "waiting") != "lobby":
            break
        stored[device] = put_away(page)
    stop(page, "table", "with friends")
    page.click("#react")
    stop(page, "reactions")
    from_menu(page, "[data-do=move-seat]")
    stop(page, "seat-move")
    close(page)
    go(page, "start")
    stop(page, "home-tables")
    put_away(page)
