"""At a shared device, nothing that one person did or saw is left for the next.

A test that searches the whole page starts its own, in which no earlier test has left a card.
"""

import re
from itertools import cycle

import red7core as r7
from e2e.playing import SAVED_GAME, next_turn, saved_game, wait_for_phase
from e2e.table import cards, choose_from_menu, click_turn, control, key_turn, tab_to, tap_turn, type_moves
from red7core.events import Moved, RoundBegan
from tests.tables import texts

# Every text, attribute and typed value, but for the code and the pictured rules, which never change.
WHOLE_PAGE = """() => {
  const copy = document.body.cloneNode(true);
  copy.querySelectorAll("script, svg, #rules, #keys").forEach((part) => part.remove());
  copy.querySelectorAll("[placeholder]").forEach((box) => box.removeAttribute("placeholder"));
  const typed = [...document.querySelectorAll("input, textarea")].map((box) => box.value);
  return [document.title, location.href, copy.outerHTML, ...typed].join(" ").toLowerCase();
}"""


def assert_nothing_shows(page):
    """Press what a hurried person might, then search the page for every card that was never face up."""
    for key in ("Enter", "Space", "Enter", "e"):
        page.keyboard.press(key)
    assert page.get_attribute("body", "data-phase") == "curtain"
    game, shown = saved_game(page), page.evaluate(WHOLE_PAGE)
    played = {event.move.card for event in game.events if isinstance(event, Moved)}
    dealt = (palette for event in game.events if isinstance(event, RoundBegan) for palette in event.palettes)
    secret = frozenset().union(*game.table.hands) - played.union(*dealt)
    assert secret
    names = "|".join(f"{card.name}|{str(card).lower()}" for card in secret)
    assert [shown[found.start() - 80 : found.end()] for found in re.finditer(rf"\b({names})\b", shown)] == []
    assert f"seed: {game.setup.seed}" not in shown
    assert not cards(page, "#hand")


def leave_traces(page):
    """Do all that names a card of the hand, without making a move."""
    game = saved_game(page)
    hand = sorted(game.table.hands[game.to_move])
    for card in hand[:2]:
        page.dispatch_event(f"[data-card={card}]", "click")
    page.keyboard.press("t")
    page.keyboard.press("/")
    type_moves(page, f"^{hand[0]} +{hand[-1]}")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")


def by_typing(page, moves):
    page.keyboard.press("/")
    type_moves(page, " ".join(moves))


def by_typing_too_much(page, moves):
    game = saved_game(page)
    kept = game.play_all(moves[:-1]).turn.hand
    by_typing(page, [*moves, *(f"+{card}" for card in sorted(kept))])


def by_dragging(page, moves):
    for move in moves[:-1]:
        place = "#board .holder" if move[0] == "+" else "#canvas"
        page.drag_and_drop(f"[data-card={move[1:]}]", place, source_position={"x": 14, "y": 24})
    if page.get_attribute("body", "data-phase") == "your-turn":
        control(page, moves[-1] if moves[1:] else "give-up").dblclick()


def by_folding(page, _moves):
    control(page, "give-up").click()
    if page.is_visible("#question"):
        page.click("#question-yes")


def test_no_way_of_ending_a_turn_leaves_anything_for_the_next_person(new_page):
    page = new_page(has_touch=True)
    page.goto("?seed=12&rules=advanced&seats=person,person,person&pace=instant")
    ways = [key_turn, click_turn, tap_turn, by_typing, by_typing_too_much, by_dragging]
    endings = set()
    for way, _ in zip(cycle([*ways, by_folding, *reversed(ways)]), range(13), strict=False):
        if wait_for_phase(page, "curtain", "round-over") == "round-over":
            assert not cards(page, "#hand")
            page.keyboard.press("Enter")
        assert_nothing_shows(page)
        tab_to(page, "[data-arg=reveal]")
        page.keyboard.press("Enter")
        game = saved_game(page)
        assert cards(page, "#hand") == texts(game.table.hands[game.to_move])
        if game.table.hands[game.to_move]:
            leave_traces(page)
        way(page, next_turn(r7.dumps(game)).split())
        page.wait_for_function(f"(before) => {SAVED_GAME} !== before", arg=r7.dumps(game))
        endings.add(tuple(move.kind.value for move in saved_game(page).moves[len(game.moves) :]))
    assert endings >= {("+", "end"), ("+", ">", "draw"), (">", "draw"), ("end",)}


def test_a_hand_is_hidden_again_on_request_on_leaving_and_after_one_enter_too_many(page):
    def hide_the_tab():
        page.evaluate("""() => {
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
          delete document.hidden;
        }""")

    def export_then_hide():
        choose_from_menu(page, "Export the record")
        page.keyboard.press("Escape")
        choose_from_menu(page, "Hide my hand")

    def make_a_turn_that_ends_by_itself():
        key_turn(page, ["+B5", ">I4"])

    def leave_and_come_back():
        page.go_back()
        wait_for_phase(page, "menu")
        assert not cards(page, "#hand")
        page.go_forward()

    page.goto("?seed=12&rules=quick&seats=person,person&pace=instant")
    for hide in (leave_and_come_back, hide_the_tab, export_then_hide, make_a_turn_that_ends_by_itself):
        control(page, "reveal").click()
        leave_traces(page)
        hide()
        wait_for_phase(page, "curtain")
        assert_nothing_shows(page)


def test_the_browsers_undo_brings_back_nothing_that_the_last_person_typed(visit):
    page = visit("?seed=11&seats=person,person&pace=instant")
    control(page, "reveal").click()
    page.keyboard.press("/")
    page.keyboard.type(">i5 end")
    for _ in ">i5 end":
        page.keyboard.press("Backspace")
    page.keyboard.type(next_turn(page.evaluate(SAVED_GAME)))
    page.keyboard.press("Enter")

    def undo_again_and_again():
        for _ in range(30):
            page.keyboard.press("ControlOrMeta+z")
            assert page.input_value("#move-input") == ""

    wait_for_phase(page, "curtain")
    undo_again_and_again()
    control(page, "reveal").click()
    page.keyboard.press("/")
    undo_again_and_again()
