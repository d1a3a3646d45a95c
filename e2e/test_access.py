"""WCAG 2.2 AA, small screens, and what a screen reader hears."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import red7core as r7
from e2e.playing import wait_for_phase
from e2e.table import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    announcements,
    choose_from_menu,
    click_turn,
    control,
    open_position,
    open_saved,
    type_moves,
)
from tests.tables import finished, table

CROWDED = table(
    "R7 O5 Y3 G1 B6 I4 V2 | R1 O1 Y1 | B1 I1 | V1",
    "R2 R3 O2 O3 Y2 G2 G3 B2 | R4 R5 O4 Y4 Y5 G4 G5 B3 B4"
    "| R6 O6 O7 Y6 Y7 G6 G7 B5 B7 | I2 I3 I5 I6 I7 V3 V4 V5 V6",
    rules="actions",
    scores=[12, 20, 3, 28],
    canvas="V7",
)
OVERFLOW = """() => ["Width", "Height"]
  .map((side) => document.documentElement["scroll" + side] - window["inner" + side])"""


def tour(page):
    """Visit every screen and dialog, yielding its name."""

    def home(way):
        page.click(".bar .logo")
        page.get_by_role("button", name=way).click()

    def load(game):
        choose_from_menu(page, "Import a game")
        page.fill("#import-text", r7.dumps(game))
        page.click("[data-do=import-text]")
        expect(page.locator("#import")).to_be_hidden()

    page.goto("?pace=instant&players=9")
    wait_for_phase(page, "menu")
    page.get_by_label("Custom").check()
    yield "start, with a notice"
    page.click("text=Dismiss")
    page.click("text=Rules")
    yield "rules"
    page.keyboard.press("Escape")
    page.get_by_label("Seat 2", exact=True).select_option("person")
    page.click("#play")
    yield "curtain"
    load(CROWDED)
    page.click("[data-card=R7]")
    yield "a crowded table"
    control(page, "play").click()
    yield "a 7's action"
    page.click("#open-menu")
    yield "menu"
    page.keyboard.press("Escape")
    for item in (
        "Log and cards seen",
        "Export the record",
        "Import a game",
        "Settings",
        "Keyboard",
        "Resign",
    ):
        choose_from_menu(page, item)
        yield item
        page.keyboard.press("Escape")
    load(table("R2 | G1", "V1 | R7 O7", rule="orange"))
    control(page, "give-up").click()
    yield "round's summary"
    load(finished(3, seed=5))
    page.get_by_label("Next turn").first.click()
    page.click("#all-hands")
    yield "replay"
    home("History")
    yield "history"
    page.click("#games >> text=Review")
    wait_for_phase(page, "review")
    page.click("#next-mistake")
    yield "review"
    home("Learn")
    yield "chapters"
    page.locator("#chapters button").first.click()
    control(page, "give-up").click()
    wait_for_phase(page, "verdict")
    yield "lesson"
    home("Puzzle")
    yield "puzzles"
    page.get_by_role("button", name="Solve").click()
    yield "puzzle"
    load(table("R2 | G1", "V1 | R7", rules="quick"))
    control(page, "give-up").click()
    yield "result"


@pytest.mark.parametrize(("scheme", "size"), [("light", DESKTOP), ("dark", PHONE)], ids=["light", "dark"])
def test_axe_finds_nothing_on_any_screen(new_page, scheme, size):
    page, axe, found = new_page(color_scheme=scheme, **size), Axe(), {}
    for screen in tour(page):
        options = {
            "rules": {"target-size": {"enabled": True}},
            "resultTypes": ["violations"],
            "preload": False,
        }
        for violation in axe.run(page, options=options).response["violations"]:
            found[screen, violation["id"]] = [node["target"] for node in violation["nodes"]]
    assert found == {}


def test_no_screen_scrolls_sideways(page):
    outside = """() => [...document.querySelectorAll("button, input, select, .card:not(.fan *)")]
      .filter((each) => each.checkVisibility())
      .filter((each) => each.getBoundingClientRect().right > innerWidth + 1).map((each) => each.outerHTML)"""
    for screen in tour(page):
        for width, text in [(1280, "200%"), (640, "200%"), (320, "100%")]:
            page.set_viewport_size({"width": width, "height": 640})
            page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
            assert (page.evaluate(OVERFLOW)[0], page.evaluate(outside)) == (0, []), (screen, width)


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_four_long_palettes_fit_a_phone_without_scrolling(new_page, size):
    page = new_page(**size)
    open_saved(page, CROWDED)
    for step in ([], ["+O5"], ["+R7"], ["^R2"]):
        click_turn(page, step)
        assert page.evaluate(OVERFLOW) == [0, 0]
        for button in page.locator("#controls button:visible, #hand button, .bar button:visible").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44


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
        "Wren made the orange 4 the rule (most of one number) and leads with two 5s.",
        "Otter found no way to win and is out.",
        "Your turn. Wren leads with two 5s. Choose a card.",
        (
            "Round 1. The rule is orange: most of one number. Wren leads with two 5s. "
            "You: palette violet 6 and violet 4; hand red 6. "
            "Wren: palette yellow 5 and blue 5; hand 1 card. Otter: out."
        ),
    ]


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(new_page, motion, moving):
    page = new_page(reduced_motion=motion)
    open_saved(page, table("R7 V2 | G1", "V1 | Y6"), "./")
    page.click("[data-card=R7]")
    glides = """() => {
      document.querySelector("#controls [data-arg=play]").click();
      return document.querySelector("[data-card=R7]").getAnimations().length > 0;
    }"""
    assert page.evaluate(glides) == moving
