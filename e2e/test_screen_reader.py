"""What a screen reader hears."""

from playwright.sync_api import expect

from e2e.playing import wait_for_phase
from e2e.table import announcements, type_moves
from tests.tables import table


def test_a_screen_reader_hears_each_turn_once_and_in_order(visit):
    page = visit(game=table("R6 V4 | O4 G2 | V5", "V6 | Y5 B5 | I4", rules="quick"))
    expect(page.locator("[data-card=V6]")).to_have_attribute("aria-label", "Violet 6, counts")
    expect(page.locator("[data-card=Y5]")).to_have_accessible_name("Yellow 5, counts")
    expect(page.locator("[data-card=B5]")).to_have_accessible_name("Blue 5, does not count")
    heard = len(announcements(page))
    type_moves(page, "+v4 end")
    expect(page.locator("#rivals .seat.out")).to_have_count(1)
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
            "Frog: palette yellow 5 and blue 5; hand 1 card. Frog 2 is out. Deck: 40"
        ),
    ]
