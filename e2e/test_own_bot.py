"""A player's bot in its real sandbox. tests/screens/test_own_bot.py has the journeys."""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from e2e.conftest import PATIENCE_MS
from e2e.host import Host
from e2e.playing import saved_game, wait_for_phase, wait_until_offline_ready

# It needs modules that the page's own Python leaves out.
GOOD = """
import plistlib, pickle
import red7core as r7

def choose(view):
    return r7.bot("frog", 1).choose(view)
"""
BAD = """
import asyncio, json, js
from pyodide.ffi import create_once_callable, run_sync

def socket(address):
    def settle(resolve, reject):
        opened = js.WebSocket.new(address)
        opened.onopen, opened.onerror = resolve, reject.bind(None, js.Error.new())
    return js.Promise.new(create_once_callable(settle))

def request(address):
    sent = js.XMLHttpRequest.new()
    sent.open("GET", address, False)
    sent.send()

ATTEMPTS = {
    "its own Python": lambda: js.Promise.resolve(),
    "local storage": lambda: js.localStorage.length,
    "databases": lambda: js.indexedDB.open("bot"),
    "files": lambda: js.navigator.storage.getDirectory(),
    "caches": lambda: js.caches.open("bot"),
    "the page": lambda: js.parent.document,
    "the site": lambda: js.fetch("SITE/reached", mode="no-cors"),
    "a server": lambda: js.fetch("SERVER/reached", mode="no-cors"),
    "a server, at once": lambda: request("SERVER/reached"),
    "a relay": lambda: socket("SERVER/reached".replace("http", "ws")),
    "WebRTC": lambda: js.RTCPeerConnection.new(),
}

def pry(view):
    reached = []
    for name, attempt in ATTEMPTS.items():
        try:
            if hasattr(outcome := attempt(), "then"):
                run_sync(outcome)
            reached.append(name)
        except Exception:
            pass
    raise RuntimeError(json.dumps(reached))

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
    with page.expect_file_chooser() as picking:
        page.click("[data-picks=bot-file]")
    picking.value.set_files(paths)
    page.wait_for_selector("#bot-status:text-is('Starting Python for your bot…')")
    page.wait_for_selector("#bot-status:text-is('Your bot is ready.')")


def go_on_with(page, bot):
    page.select_option("#bot-choice", bot)
    page.click("#bot-go-on")


def wheel_of(folder, source):
    path = folder / "clever-1.0-py3-none-any (1).whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("clever/__init__.py", source)
        wheel.writestr("clever-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: clever\nVersion: 1.0\n")
        wheel.writestr("clever-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("clever-1.0.dist-info/RECORD", "")
    return path


def test_a_bot_reaches_nothing_is_stopped_when_it_hangs_and_can_be_replaced_offline(
    page, site, faults, tmp_path
):
    faults.allow("Content Security Policy|/reached|ERR_CONNECTION_REFUSED|fetching the script")
    with Host({"reached": b""}) as server:
        # The page itself may connect to this server, as to a relay.
        relay = server.url.replace("http", "ws").encode()
        site.files = site.files | {"index.html": site.files["index.html"].replace(b"ws://127.0.0.1:9", relay)}
        (bad := tmp_path / "my bot.py").write_text(
            BAD.replace("SITE/", site.url).replace("SERVER/", server.url)
        )
        page.goto("?pace=instant")
        wait_until_offline_ready(page)
        page.click("#to-setup")
        page.click("[data-do=go][data-arg=own-bot]")
        open_files(page, bad)
        page.select_option("#bot-choice", "my bot.py:pry")
        page.select_option("#bot-table [name=rules]", "quick")
        page.click("#bot-watch")

        expect(page.locator("#bot-detail")).to_contain_text('File "my bot.py"')
        assert json.loads(page.text_content("#bot-detail").rpartition("RuntimeError: ")[2]) == [
            "its own Python"
        ]
        assert server.log == []
        assert "reached" not in dict(site.log)
    kept = saved_game(page)

    page.select_option("#bot-table [name=seconds]", "1")
    go_on_with(page, "my bot.py:dawdle")
    expect(page.locator("#bot-detail")).to_have_text(re.compile("in dawdle.*KeyboardInterrupt", re.DOTALL))
    go_on_with(page, "my bot.py:hang")
    expect(page.locator("iframe")).to_have_count(0)
    expect(page.locator("#bot-cause")).to_contain_text("ran out of time")

    site.stop()
    open_files(page, wheel_of(tmp_path, GOOD))
    page.select_option("#bot-table [name=seconds]", "60")
    page.click("#bot-go-on")
    wait_for_phase(page, "game-over")
    assert saved_game(page).setup == kept.setup


def test_the_command_opens_a_bot_as_its_file_now_stands(browser, tmp_path):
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
            page.goto("./")
            page.wait_for_selector("#bot-status:text-is('Your bot is ready.')")
            page.close()
        finally:
            server.terminate()
