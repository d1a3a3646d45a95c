"""The home screen, the menu, and games at one device."""

from e2e.playing import wait_for_phase
from e2e.table import CARD_CORNER, CROWDED, control
from e2e.tour.steps import close, from_menu, go
from tests.tables import table


def test_the_home_screen_and_the_menu(visit, stop):
    page = visit("?pace=instant&players=9")
    stop(page, "start", "with a notice")
    page.click("#notice [data-do=dismiss]")
    page.click(".rung.fox")
    stop(page, "opponent")
    close(page)
    page.click("#to-friends")
    stop(page, "friends")
    from_menu(page, "[data-dialog=settings]")
    stop(page, "settings")
    from_menu(page, "[data-dialog=rules]")
    stop(page, "rules")
    from_menu(page, "[data-dialog=keys]")
    stop(page, "keys")
    from_menu(page, "[data-do=edit-profile]")
    stop(page, "profile")
    close(page)
    page.evaluate("pyodide.runPython('main.page.app.on_open(\"crash\"); main.page.app.redraw()')")
    stop(page, "crash")


def test_a_game_at_a_shared_device(visit, stop):
    page = visit()
    go(page, "setup:person")
    page.check("[name=players][value='4']", force=True)
    page.check("[name=rules][value=custom]", force=True)
    stop(page, "setup")
    page.click("#deal")
    wait_for_phase(page, "curtain")
    stop(page, "table", "the curtain")


def test_a_crowded_table(visit, stop):
    page = visit(game=CROWDED)
    page.fill("#move-input", "draw")
    page.press("#move-input", "Enter")  # It is refused, and the page says why.
    page.keyboard.press("Escape")
    page.click("[data-card=R7]", position=CARD_CORNER)
    stop(page, "table", "a card chosen")
    control(page, "play").click()
    stop(page, "table", "a 7's action")
    control(page, "take-back").click()
    page.click("#hint")
    page.wait_for_selector("#question[open], .hinted")
    if page.is_visible("#question"):
        page.click("#question-yes")
    page.wait_for_selector(".hinted")
    page.click("#hint")
    stop(page, "table", "a hint")
    page.click("#open-menu")
    stop(page, "menu")
    page.click("#menu [data-do=journal]")
    stop(page, "journal")
    from_menu(page, "[data-do=resign]")
    stop(page, "question")
    close(page)
    go(page, "start")
    stop(page, "start", "with a game waiting")


def test_the_end_of_a_round_and_of_a_game(visit, stop):
    page = visit(game=table("R2 | G1", "V1 | R7 O7", rule="orange", scores=[0, 20]))
    control(page, "give-up").click()
    stop(page, "summary")
    page = visit(game=table("R2 | G1", "V1 | R7", rules="quick"))
    control(page, "give-up").click()
    page.wait_for_selector("#end:visible, #to-end:visible")
    if page.is_visible("#to-end"):
        page.click("#to-end")
    stop(page, "end")


def test_a_bot_of_your_own(visit, stop):
    page = visit()
    go(page, "own-bot")
    stop(page, "own-bot")
