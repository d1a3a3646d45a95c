"""A user's bot at the table: opened from files, or served by the command."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

from playwright.sync_api import expect

import red7core as r7
from e2e.conftest import PATIENCE_MS
from e2e.playing import SAVED_GAME, wait_for_phase
from e2e.table import play_game, type_moves
from red7core.storage.links import record_link

# It needs modules that the page's own Python leaves out, and it looks for what it must not be given.
GOOD = """
import fractions, statistics, sys
import red7core as r7

def choose(view):
    assert isinstance(view, r7.View) and not hasattr(sys.modules.get("js"), "localStorage")
    return r7.bot("frog", 1).choose(view)
"""
BAD = """
def crash(view):
    return 1 / 0

def cheat(view):
    return "draw"

def dawdle(view):
    while True:
        pass

def hang(view):
    while True:
        try:
            dawdle(view)
        except BaseException:
            pass
"""


def open_files(page, *paths):
    page.set_input_files("#bot-file", paths)
    page.wait_for_selector("#bot-status:text-is('Starting Python for your bot…')")
    page.wait_for_selector("#bot-status:text-is('Your bot is ready.')")


def open_screen(page):
    page.goto("?pace=instant")
    wait_for_phase(page, "menu")
    page.click("[data-do=go][data-arg=setup]")
    page.click("[data-do=go][data-arg=own-bot]")


def saved(page):
    return r7.loads(page.evaluate(SAVED_GAME))


def play_out(page):
    play_game(page, lambda page, moves: type_moves(page, " ".join(moves)), lambda: page.click("#next-round"))


def wheel_of(folder, source):
    path = folder / "clever-1.0-py3-none-any (1).whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("clever/__init__.py", source)
        wheel.writestr("clever-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: clever\nVersion: 1.0\n")
        wheel.writestr("clever-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("clever-1.0.dist-info/RECORD", "")
    return path


def test_a_failing_bot_shows_why_and_a_mended_one_finishes_the_game(page, site, tmp_path):
    (bad := tmp_path / "my bot.py").write_text(BAD)
    open_screen(page)
    assert not [name for name, _ in site.log if "whole-stdlib" in name or "worker" in name]
    open_files(page, bad)
    page.select_option("#bot-table [name=rules]", "quick")
    page.select_option("#bot-table [name=seconds]", "1")
    page.click("#bot-watch")

    failures = [
        ("crash", "raised an error", r'my bot.py", line 3, in crash.*ZeroDivisionError'),
        ("cheat", "cannot be played", r"It chose 'draw'.*The legal moves were: \+"),
        ("dawdle", "ran out of time", r"in dawdle.*KeyboardInterrupt"),
        ("hang", "ran out of time", r"^$"),
    ]
    for name, cause, detail in failures:
        if name != "crash":
            page.select_option("#bot-choice", f"my bot.py:{name}")
            page.click("#bot-go-on")
        expect(page.locator("#bot-detail")).to_have_text(re.compile(detail, re.DOTALL))
        expect(page.locator("#bot-cause")).to_contain_text(cause)
    kept = saved(page)
    assert kept.to_move == 0

    open_files(page, wheel_of(tmp_path, GOOD))
    page.click("#bot-go-on")
    wait_for_phase(page, "game-over")
    assert saved(page).setup == kept.setup
    assert [player.level for player in kept.setup.players] == ["own", "frog"]


def test_the_command_seats_a_bot_as_its_file_now_stands(browser, tmp_path):
    (tmp_path / "helper.py").write_text(GOOD)
    (bot := tmp_path / "mine.py").write_text("def choose(view:\n")
    options = ["--no-open", "--port", "0", "--bot", f"{bot}:choose"]
    command = [sys.executable, "-m", "red7core", "serve", *options]
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0]
            page = browser.new_page(base_url=url)
            page.set_default_timeout(3 * PATIENCE_MS)  # Two Pythons start, one after the other.
            bot.write_text("from helper import choose\n")
            page.goto("?seed=7&rules=quick&pace=instant")
            play_out(page)
            assert [player.level for player in saved(page).setup.players] == [None, "own"]
            page.close()
        finally:
            server.terminate()


def test_a_link_with_a_users_bot_runs_no_code(page, site):
    record = r7.dumps(r7.Game.new(seed=7)).replace("B (person): Player B", "B (own): thrifty")
    page.goto(record_link(r7.loads(record)))
    expect(page.locator("#bot-kept")).to_contain_text("waits for thrifty")
    expect(page.locator("#bot-go-on")).to_be_hidden()
    page.goto("?bot=own")
    expect(page.locator("#notice")).to_contain_text("not a bot level")
    assert not [name for name, _ in site.log if "worker" in name]
