"""WCAG 2.2 AA on every screen, enlarged text, and what a screen reader hears."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import red7core as r7
from e2e.playing import wait_for_phase
from e2e.table import (
    CARD_CORNER,
    CROWDED,
    DESKTOP,
    PHONE,
    announcements,
    choose_from_menu,
    control,
    open_position,
    type_moves,
)
from red7core.play.seating import seated
from tests.tables import finished, table

AXE = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"], "preload": False}
STICKING_OUT = """() => {
  if (document.documentElement.scrollWidth > innerWidth) return ["the page scrolls"];
  return [...document.querySelectorAll("button, input, select, #board .card")]
    .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > innerWidth + 1)
    .map((each) => each.outerHTML.slice(0, 80));
}"""


def tour(page):
    """Visit every screen and dialog of a game at one device, yielding its name."""

    def go(button, screen):
        if page.get_attribute("body", "data-screen") != "start":
            page.click(".bar .logo")
        page.click(button)
        expect(page.locator(f"#{screen}")).to_be_visible()

    def load(game):
        choose_from_menu(page, "Import a game")
        page.fill("#import-text", r7.dumps(seated(game)))
        page.click("[data-do=import-text]")
        expect(page.locator("#import")).to_be_hidden()
        if page.is_visible("#question"):  # It would replace a game under way.
            page.click("#question-yes")

    page.goto("?pace=instant&players=9")
    wait_for_phase(page, "menu")
    yield "start, with a notice"
    page.click("text=Dismiss")
    go("#to-daily", "daily")
    yield "daily deal"
    go("#to-setup", "setup")
    page.get_by_label("Custom").check()
    yield "setup"
    page.select_option("[name=seat1]", "person")
    page.click("#deal")
    wait_for_phase(page, "curtain")
    yield "curtain"
    load(CROWDED)
    page.click("[data-card=R7]", position=CARD_CORNER)
    yield "a crowded table"
    control(page, "play").click()
    yield "a 7's action"
    page.click("#open-menu")
    yield "menu"
    page.keyboard.press("Escape")
    for item in ("Log and", "How to play", "Export", "Import a game", "Settings", "Keyboard", "Resign"):
        choose_from_menu(page, item)
        yield item
        page.keyboard.press("Escape")
    load(table("R2 | G1", "V1 | R7 O7", rule="orange", scores=[0, 20]))
    control(page, "give-up").click()
    wait_for_phase(page, "round-over")
    yield "round's summary"
    load(table("R2 | G1", "V1 | R7", rules="quick"))
    control(page, "give-up").click()
    expect(page.locator("#end")).to_be_visible()
    yield "game's end"
    load(finished(3, seed=5))
    wait_for_phase(page, "replay")
    page.get_by_label("Next turn").first.click()
    page.click("#all-hands")
    yield "replay"
    go("#to-history", "history")
    yield "history"
    page.locator("#games").get_by_role("button", name="Review").first.click()
    wait_for_phase(page, "review")
    yield "review"
    go("#open-progress", "progress")
    yield "progress"
    go("#to-learn", "learn")
    yield "chapters"
    page.locator("#chapters button").first.click()
    control(page, "give-up").click()
    wait_for_phase(page, "verdict")
    yield "lesson"
    go("#to-puzzle", "table")
    yield "puzzle"


@pytest.mark.parametrize(
    ("scheme", "size", "squeezes"),
    [("light", DESKTOP, [(1280, "200%"), (640, "200%")]), ("dark", PHONE, [(320, "100%")])],
    ids=["light", "dark"],
)
def test_axe_finds_nothing_and_no_screen_scrolls_sideways(new_page, scheme, size, squeezes):
    def resize(viewport, text):
        page.set_viewport_size(viewport)
        page.evaluate("(size) => document.documentElement.style.fontSize = size", text)

    page, found = new_page(color_scheme=scheme, **size), {}
    for screen in tour(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(Axe().axe_script)  # Once: `Axe.run` would load it again for every screen.
        for violation in page.evaluate("(options) => axe.run(options).then((run) => run.violations)", AXE):
            found[screen, violation["id"]] = [node["target"] for node in violation["nodes"]]
        for width, text in squeezes:
            resize({"width": width, "height": 640}, text)
            if outside := page.evaluate(STICKING_OUT):
                found[screen, width] = outside
        resize(size["viewport"], "")
    assert found == {}


def test_a_screen_reader_hears_each_turn_once_and_in_order(page):
    open_position(page, "R6 V4 | O4 G2 | V5", "V6 | Y5 B5 | I4", rules="quick")
    expect(page.locator("[data-card=V6]")).to_have_attribute("aria-label", "Violet 6, counts")
    expect(page.locator("[data-card=Y5]")).to_have_accessible_name("Yellow 5, counts")
    expect(page.locator("[data-card=B5]")).to_have_accessible_name("Blue 5, does not count")
    heard = len(announcements(page))
    type_moves(page, "+v4 end")
    expect(page.locator("#rivals .out")).to_have_count(1)
    wait_for_phase(page, "your-turn")
    page.locator("#hand .card").focus()
    page.keyboard.press("t")
    assert announcements(page)[heard:] == [
        "You played the violet 4 and lead with the violet 6.",
        "Frog made the orange 4 the rule (most of one number) and leads with two 5s.",
        "Frog 2 found no way to win and is out.",
        "Your turn. Frog leads with two 5s. Choose a card.",
        (
            "Round 1. The rule is orange: most of one number. Frog leads with two 5s. "
            "You: palette violet 6 and violet 4; hand red 6. "
            "Frog: palette yellow 5 and blue 5; hand 1 card. Frog 2 is out. Deck 40"
        ),
    ]
