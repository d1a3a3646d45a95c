"""Sets up games in the page, and plays them as a person would: by pointer or by keyboard."""

import json

import red7core as r7
from e2e.playing import SAVED_GAME, next_turn, wait_for_phase
from red7core.play.seating import seated
from tests.tables import table

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
SIDEWAYS = {"viewport": {"width": 640, "height": 360}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
CARD_CORNER = {"x": 18, "y": 24}
"""A point that the next card of a fanned hand leaves uncovered."""
CROWDED = table(
    "R7 O5 Y3 G1 B6 I4 V2 | R1 O1 Y1 | B1 I1 | V1",
    "R2 R3 O2 O3 Y2 G2 G3 B2 | R4 R5 O4 Y4 Y5 G4 G5 B3 B4"
    "| R6 O6 O7 Y6 Y7 G6 G7 B5 B7 | I2 I3 I5 I6 I7 V3 V4 V5 V6",
    rules="actions",
    scores=[12, 20, 3, 28],
    canvas="V7",
)
CONTROLS = {"+": "play", ">": "rule", "^": "to-deck", "end": "end", "draw": "draw"}
KEYS = {"play": "p", "rule": "r", "to-deck": "d", "end": "e", "draw": "d", "give-up": "g"}


def open_saved(page, record, url="?pace=instant"):
    """Open the page with a record, or a game, already saved."""
    text = record if isinstance(record, str) else r7.dumps(seated(record))
    page.add_init_script(
        f"if (!sessionStorage.set) {SAVED_GAME} = {json.dumps(text)}; sessionStorage.set = 1"
    )
    page.goto(url)
    page.wait_for_selector("#boot", state="hidden")


def open_position(page, *position, **fields):
    open_saved(page, table(*position, **fields))
    wait_for_phase(page, "your-turn")


def control(page, name):
    return page.locator(f"#controls [data-arg={name}]")


def cards(page, where=""):
    return set(
        page.eval_on_selector_all(f"{where} [data-card]", "all => all.map((card) => card.dataset.card)")
    )


def announcements(page):
    return page.locator("#announcer p").all_text_contents()


def choose_from_menu(page, item):
    page.click("#open-menu")
    page.locator("#menu").get_by_role("button", name=item).click()


def type_moves(page, text):
    page.fill("#move-input", text)
    page.press("#move-input", "Enter")


def click_turn(page, moves):
    _press_turn(
        page,
        moves,
        choose=lambda card: page.click(f"[data-card={card}]", position=CARD_CORNER),
        press=lambda name: control(page, name).click(),
    )


def tap_turn(page, moves):
    _press_turn(
        page,
        moves,
        choose=lambda card: page.tap(f"[data-card={card}]", position=CARD_CORNER),
        press=lambda name: control(page, name).tap(),
    )


def key_turn(page, moves):
    def choose(card):
        tab_to(page, f"[data-card={card}]", key="ArrowRight")
        page.keyboard.press("Enter")

    _press_turn(page, moves, choose=choose, press=lambda name: page.keyboard.press(KEYS[name]))


def tab_to(page, selector, key="Tab"):
    for _ in range(60):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {selector}.")


def play_game(page, make_turn, leave_summary):
    """Play sensible turns to the end of the game."""
    while (phase := wait_for_phase(page, "your-turn", "round-over", "game-over")) != "game-over":
        if phase == "round-over":
            leave_summary()
        else:
            make_turn(page, next_turn(page.evaluate(SAVED_GAME)).split())


def _press_turn(page, moves, choose, press):
    for index, move in enumerate(moves):
        if move[0] in CONTROLS:
            choose(move[1:])
            press(CONTROLS[move[0]])
        elif not index:
            press("give-up")
        elif control(page, move).is_visible() and control(page, "give-up").is_hidden():
            press(move)  # Unless the turn could go no further, and so has ended by itself.
