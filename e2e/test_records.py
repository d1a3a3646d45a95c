"""Whose game it is, imports and exports, and what the page says about its storage."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

import red7core as r7
from e2e.playing import SAVED_GAME, saved_game, wait_for_phase
from e2e.table import PHONE, choose_from_menu, open_position, type_moves
from red7core.coach.puzzles import daily
from red7core.jobs import finish
from red7core.moves import notation
from red7core.play.seating import deal, seat_players
from red7core.site import Config, single_file
from red7core.storage.links import record_link

RECORD = (Path(__file__).parents[1] / "tests/samples/record-1.txt").read_text("utf-8")
STORED = "JSON.stringify(Object.entries(localStorage).sort())"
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


def backup(count):
    """A file of short games, the newest of them unfinished, and one with a date that is in no calendar."""
    games = []
    for seed in range(count):
        game = deal(r7.Rules(), seat_players([None, "owl"]), seed)
        started = f"2026-01-01T00:00:00.{seed:03}Z" if seed else "2026-25-12T10:30:00Z"
        game = replace(game, setup=replace(game.setup, started=started))
        games.append(r7.dumps(game if seed == count - 1 else game.resign(seed % 2)))
    text = json.dumps({"red7": "backup", "version": 1, "games": games})
    return {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}


def paste(page, text):
    page.fill("#import-text", text)
    page.click("[data-do=import-text]")


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return Path(download.value.path()).read_text("utf-8")


def test_a_friend_s_ending_of_my_game_is_only_watched_until_i_keep_or_claim_it(page):
    open_position(page, "R6 O6 V2 | R7 G1 G2", "V1 | Y5")
    mine, before = saved_game(page), page.evaluate(STORED)
    page.evaluate("(link) => { location.hash = link }", record_link(mine.play("+R6").play("end")))
    expect(page.locator("#question")).to_contain_text("played further")
    page.click("#question-no")

    choose_from_menu(page, "Import a game")
    paste(page, f"I gave up, sorry: <https://example.org/{record_link(mine.resign(0))}>.")
    wait_for_phase(page, "replay")
    page.reload()
    wait_for_phase(page, "replay")
    expect(page.locator("#table")).to_contain_text("Player 1")
    assert page.evaluate(STORED) == before

    page.locator("[data-do=offer-watched]:visible").click()
    page.click("#keep-only")
    page.click(".bar .logo")
    page.click("#to-history")
    expect(page.locator("#games .row")).to_have_count(2)
    expect(page.locator("#games .row", has_text="Watched")).not_to_contain_text("You")
    expect(page.locator("#statistics")).to_be_hidden()
    assert saved_game(page) == mine

    page.click("#games >> text=Replay")
    page.locator("[data-do=offer-watched]:visible").click()
    page.click("text=It is my own game")
    page.go_back()
    page.click(".bar .logo")
    page.click("#to-history")
    expect(page.locator("#games .row")).to_have_count(1)
    expect(page.locator("#tallies")).to_contain_text("Won 0 of 1")


def test_an_import_goes_on_whatever_is_pressed_and_history_keeps_its_place(new_page):
    page = new_page(**PHONE, permissions=["clipboard-write"])
    open_position(page, "R6 O6 V2 | R7 G1 G2", "V1 | Y5")
    choose_from_menu(page, "Import a game")
    paste(page, '{"red7": "backup", "games": ' + "[" * 20_000)  # Unchecked, this would end Python.
    expect(page.locator("#import-status")).to_contain_text("damaged")
    page.set_input_files("#import-file", {"name": "empty.txt", "mimeType": "text/plain", "buffer": b""})
    expect(page.locator("#import-status")).to_contain_text("nothing to import")
    page.evaluate("""() => new MutationObserver((_, observer) => {
      observer.disconnect();
      window.progressSeen = !document.querySelector("#job-progress").hidden;
      for (const name of ["import-text", "copy-deal"]) document.querySelector(`[data-do=${name}]`).click();
    }).observe(document.querySelector("#job-count"), { childList: true })""")
    page.set_input_files("#import-file", backup(60))
    expect(page.locator("#job")).to_contain_text("Imported 60 games.")
    assert (page.evaluate("progressSeen"), page.evaluate(GAMES_STORED)) == (True, 61)
    wait_for_phase(page, "your-turn")

    page.click(".bar .logo")
    page.click("#to-history")
    expect(page.locator("#games")).not_to_contain_text("Invalid")
    assert len(json.loads(downloaded(page, "text=Export everything"))["games"]) == 61
    page.click("#job-dismiss")
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    assert page.evaluate(WORDS_BROKEN_IN_STATISTICS) == []
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.click("#more-games")
    row = page.locator("#games .row").nth(30)
    row.get_by_text("Replay").click()
    wait_for_phase(page, "replay")
    for come_back in (page.go_back, page.reload):
        come_back()
        wait_for_phase(page, "history")
        expect(row).to_be_in_viewport()


def test_records_come_in_by_paste_and_by_file_and_an_import_leaves_a_game_to_resume(page):
    page.goto("./")
    page.click("#to-history")
    page.click("#history >> text=Import")
    paste(page, RECORD.replace(">V3", ">V9", 1))
    expect(page.locator("#import-status")).to_contain_text("Line 10: 'v9' is not a card")
    notepad = RECORD.replace("\n", "\r\n").encode("utf-16")
    page.set_input_files("#import-file", {"name": "game.txt", "mimeType": "text/plain", "buffer": notepad})
    wait_for_phase(page, "replay")
    page.go_back()
    expect(page.locator("#no-games")).to_be_visible()

    page.click("#history >> text=Import")
    page.set_input_files("#import-file", backup(3))
    expect(page.locator("#games .row")).to_have_count(3)
    page.locator("#games >> text=Delete").last.click()
    page.click("#question-yes")
    expect(page.locator("#games .row")).to_have_count(2)
    page.click(".bar .logo")
    expect(page.locator("#resume")).to_be_visible()


def test_with_full_storage_an_import_says_so_and_the_banner_rescues_every_game(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full') }")
    page.goto("?seed=1&pace=instant")
    wait_for_phase(page, "your-turn", "round-over")
    for seed in (2, 3):
        choose_from_menu(page, "Import a game")
        paste(page, f"https://example.org/?seed={seed}")
        page.click("#question-yes")
    choose_from_menu(page, "Import a game")
    page.set_input_files("#import-file", backup(5))
    expect(page.locator("#job")).to_contain_text("No games were imported. 5 games were left out")
    rescued = json.loads(downloaded(page, "#unsaved button"))["games"]
    assert sorted(r7.loads(record).setup.seed for record in rescued) == [1, 2, 3]


def test_a_neighbour_s_wipe_is_undone_and_safari_s_users_are_warned_once(new_page, faults):
    faults.allow("off the site: .*/neighbour")
    page = new_page(user_agent=SAFARI)
    page.add_init_script("""
      navigator.storage.persist = async () => false;
      navigator.clipboard.writeText = async () => { window.copiedDuring = window.event?.type };
    """)
    open_position(page, "R6 O6 V2 | R7 G1 G2", "V1 | Y5")
    type_moves(page, "+r6 end")
    expect(page.locator("#rivals [data-card=R7]")).to_be_visible()
    record = page.evaluate(SAVED_GAME)
    neighbour = page.context.new_page()
    neighbour.route(
        "**/neighbour",
        lambda route: route.fulfill(body='<link rel="icon" href="data:,">', content_type="text/html"),
    )
    neighbour.goto("/neighbour")
    neighbour.evaluate("localStorage.clear()")
    expect(page.locator("#notice")).to_contain_text("erased")
    assert (page.evaluate(SAVED_GAME), page.evaluate(GAMES_STORED)) == (record, 1)

    choose_from_menu(page, "Play this deal")
    assert page.evaluate("copiedDuring") == "click"  # Safari allows a copy only then.

    page.click(".bar .logo")
    expect(page.locator("#notice")).to_contain_text("seven days")
    page.reload()
    page.click("#play:visible, #resume:visible >> nth=0")
    type_moves(page, "end")
    page.click(".bar .logo")
    page.click("#to-history")
    expect(page.locator("#not-kept")).to_be_visible()
    expect(page.locator("#notice")).to_be_hidden()


def test_an_import_that_a_reload_stops_says_how_far_it_got(page):
    page.goto("./")
    page.click("#to-history")
    page.click("#history >> text=Import")
    page.evaluate("""() => new MutationObserver(() => location.reload())
      .observe(document.querySelector("#job-count"), { childList: true })""")
    page.set_input_files("#import-file", backup(900))
    expect(page.locator("#notice")).to_contain_text("An import stopped")
    expect(page.locator("#notice")).to_contain_text(f"at game {page.evaluate(GAMES_STORED)} of 900")


def test_the_browser_is_asked_to_keep_a_solved_puzzle_too(page):
    page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    puzzle = daily(date(2027, 3, 1))
    page.goto(f"?puzzle={puzzle.grade}-{puzzle.number}&pace=instant")
    wait_for_phase(page, "your-turn")
    assert not page.evaluate("window.askedToKeep")  # There is nothing to keep yet.
    game, verdict = puzzle.game, None
    while not (verdict and verdict.solved):
        turn = list(puzzle.solving(game))[-1]
        verdict = finish(puzzle.judging(game, turn))
        wait_for_phase(page, "your-turn")
        type_moves(page, notation(turn))
        game = game.play_all(turn + verdict.reply)
    page.wait_for_function("() => window.askedToKeep")


@pytest.mark.parametrize("address", ["", "https://example.org/red7/"])
def test_the_single_file_never_shares_its_own_path(page, tmp_path, address):
    path = tmp_path / "red7.html"
    path.write_bytes(single_file(config=Config(address=address)))
    page.add_init_script("navigator.clipboard.writeText = async (text) => { window.copied = text }")
    page.goto(path.as_uri() + "?seed=7&pace=instant")
    wait_for_phase(page, "your-turn", "round-over")
    choose_from_menu(page, "Play this deal")
    assert page.evaluate("copied").startswith(f"{address}?check=")
