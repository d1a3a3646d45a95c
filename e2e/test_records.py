"""What only a browser shows of saved games: its real storage, files, clipboard, scrolling and clicks."""

import json
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

import red7core as r7
from e2e.playing import SAVED_GAME, saved_game, wait_for_phase
from e2e.table import PHONE, cards, choose_from_menu, control, open_position, type_moves
from red7core.play.seating import seat_players
from red7core.site import Config, single_file
from red7core.storage.kinds import GAMES
from red7core.storage.links import record_link
from red7core.storage.saved import SavedGame
from tests.progress.games import dealt
from tests.screens.importing import backup
from tests.tables import finished, table, texts

GAMES_STORED = "Object.keys(localStorage).filter((key) => key.startsWith('red7.games.')).length"
WORDS_BROKEN_IN_STATISTICS = """() => {
  const texts = document.createTreeWalker(document.querySelector("#statistics"), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\S+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
SAFARI = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"
)


def import_file(page, data):
    page.set_input_files("#import-file", {"name": "red7.txt", "mimeType": "text/plain", "buffer": data})


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return Path(download.value.path()).read_text("utf-8")


def test_files_come_in_and_go_out_and_history_keeps_its_place(visit):
    page = visit(**PHONE)
    choose_from_menu(page, "Import a game")
    page.fill("#import-text", '{"red7": "backup", "games": ' + "[" * 20_000)  # Unchecked, this ends Python.
    page.click("#import-pasted")
    expect(page.locator("#import-status")).to_contain_text("damaged")
    import_file(page, backup(32).encode("utf-16"))
    expect(page.locator("#notice")).to_contain_text("Imported 32 games.")
    expect(page.locator("#games .row")).to_have_count(20)
    assert len(json.loads(downloaded(page, "#history [data-do=export-all]"))["games"]) == 32
    page.click("#notice [data-do=dismiss]")

    page.evaluate("document.documentElement.style.fontSize = '150%'")
    assert page.evaluate(WORDS_BROKEN_IN_STATISTICS) == []
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.click("#more-games")
    expect(page.locator("#games")).not_to_contain_text("Invalid")
    row = page.locator("#games .row").nth(25)
    row.get_by_text("Replay").click()
    wait_for_phase(page, "replay")
    page.go_back()
    expect(row).to_be_in_viewport()


def test_a_link_in_the_address_opens_a_replay_whose_slider_shows_any_turn(visit):
    game, page = finished(seed=5), visit()
    page.evaluate("(link) => { location.hash = link }", record_link(game))
    wait_for_phase(page, "replay")
    page.get_by_label("Next round").click()
    page.click("#all-hands")
    second = next(each for each in game.history() if each.table.round == 2).table
    assert cards(page) == texts(frozenset().union(*second.hands, *second.palettes))
    page.press("#replay-slider", "Home")
    expect(page.locator("#place")).to_contain_text("round 1")
    assert not page.evaluate(GAMES_STORED)


def test_a_name_stays_text(visit):
    name = "<img src=x onerror=alert(1)> \"Q\" 'r'"
    setup = replace(dealt(rules="quick").setup, players=seat_players([None, None], [name, "Bo"]))
    page = visit(game=r7.Game.begin(setup))
    control(page, "reveal").click()
    type_moves(page, "end")
    expect(page.locator("#end")).to_contain_text(name)
    expect(page.locator("img")).to_have_count(0)
    page.click(".bar .logo")
    page.click("#to-history")
    expect(page.locator("#games")).to_contain_text(name)
    expect(page.locator("img")).to_have_count(0)


def test_double_clicks_and_input_out_of_turn_make_no_extra_move(visit):
    page = visit("?pace=normal", game=table("V4 R7 R6 | G1 O2 O3", "V1 | Y6"), reduced_motion="reduce")
    wait_for_phase(page, "your-turn")
    page.click("[data-card=V4]")
    control(page, "rule").dblclick()  # Another button appears under the pointer.
    assert (cards(page, "#pile"), saved_game(page).moves) == ({"V4"}, ())
    page.evaluate("""() => {
      document.querySelector("#controls [data-arg=end]").click();
      document.querySelectorAll("#hand .card").forEach((button) => button.click());
      for (const key of "1peg") document.body.dispatchEvent(new KeyboardEvent("keydown", { key }));
      document.querySelector("#move-input").value = "+r7 end";
      document.querySelector("#move-form").requestSubmit();
    }""")
    wait_for_phase(page, "your-turn")
    assert cards(page, "#hand") == {"R7", "R6"}
    assert not saved_game(page).table.out


def test_a_tab_on_an_iphone_follows_another_and_outlasts_a_wipe_and_a_full_storage(new_page, faults):
    faults.allow("off the site: .*/neighbour")
    page = new_page(user_agent=SAFARI, service_workers="block")
    page.add_init_script("""
      navigator.storage.persist = async () => false;
      navigator.clipboard.writeText = async () => { window.copiedDuring = window.event?.type };
    """)
    open_position(page, "R6 O6 V2 | R7 G1 G2", "V1 | Y5")
    blank = '<link rel="icon" href="data:,">'
    page.context.route("**/neighbour", lambda route: route.fulfill(body=blank, content_type="text/html"))
    other = page.context.new_page()
    other.goto("/neighbour")

    (key,) = page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('red7.games.'))")
    further = saved_game(page).play_all(["+R6", "end", "+R7", "end"])
    other.evaluate("(item) => localStorage.setItem(...item)", [key, GAMES.dumps(SavedGame.of(further))])
    expect(page.locator("#rivals [data-card=R7]")).to_be_visible()

    record = page.evaluate(SAVED_GAME)
    other.evaluate("localStorage.clear()")
    expect(page.locator("#notice")).to_contain_text("erased")
    assert (page.evaluate(SAVED_GAME), page.evaluate(GAMES_STORED)) == (record, 1)

    choose_from_menu(page, "Play this deal")
    assert page.evaluate("copiedDuring") == "click"  # Safari allows a copy only then.

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    type_moves(page, "end")
    wait_for_phase(page, "round-over")
    assert r7.loads(downloaded(page, "#unsaved button")).table.round == 2
    page.click(".bar .logo")
    expect(page.locator("#notice")).to_contain_text("seven days")


def test_the_single_file_plays_with_blocked_storage_and_never_shares_its_own_path(page, tmp_path):
    path = tmp_path / "red7.html"
    path.write_bytes(single_file(config=Config()))
    page.add_init_script("""
      navigator.clipboard.writeText = async (text) => { window.copied = text };
      Object.defineProperty(window, "localStorage", { get() { throw new DOMException("blocked") } });
    """)
    page.goto(path.as_uri() + "?seed=7&pace=instant")
    wait_for_phase(page, "your-turn")
    expect(page.locator("#unsaved")).to_contain_text("Not saving")
    choose_from_menu(page, "Play this deal")
    assert page.evaluate("copied").startswith("?check=")
