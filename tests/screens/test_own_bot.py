"""A player's bot at the table. Its worker runs in the test's own Python, in place of a sandbox."""

import asyncio
import json
import sys
from base64 import b64encode

import pytest

import red7core as r7
from red7core.own_bot import worker
from red7core.screens.actions import ChosenFile, doing
from red7core.storage.links import record_link
from tests.screens.tab import SITE, PretendBrowser

GOOD = "import red7core\ndef choose(view): return red7core.bot('frog', 1).choose(view)"
BAD = "def crash(view): return 1 / 0\ndef cheat(view): return 'draw'"


class PretendSandbox:
    forged = None
    """What the bot sends in place of the worker's reply to a turn. Ellipsis for nothing at all."""

    async def ask(self, request):
        if self.forged is not None and '"view"' in request:
            return await asyncio.Future() if self.forged is ... else self.forged
        return await worker.answer(request, lambda _seconds: None) if request else "{}"

    def end(self):
        self.ended = True


@pytest.fixture
def sandboxes(monkeypatch, tmp_path):
    """Those that have been started. Each has a new folder, as a new Python would."""
    started = []

    async def start_sandbox(_browser):
        monkeypatch.setattr(worker, "FOLDER", tmp_path.resolve() / str(len(started)))
        monkeypatch.setattr(worker, "_choosers", {})
        started.append(PretendSandbox())
        return started[-1]

    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(PretendBrowser, "start_sandbox", start_sandbox)
    return started


def open_file(tab, source, size=100):
    async def read():
        return source.encode()

    tab.perform(doing(tab.screen.on_open_bot, [ChosenFile("mine.py", size, read)]))


def open_bot(tab, source):
    tab.go("own-bot")
    open_file(tab, source)
    tab.press("choose", {"rules": "quick"})


def test_a_failing_bot_shows_why_and_a_mended_one_finishes_the_game(new_tab, sandboxes):
    tab = new_tab("?pace=instant")
    open_bot(tab, BAD)
    tab.press("seat-bot", "watch")
    assert str(tab.screen.cause) == "Your bot raised an error."
    assert 'mine.py", line 1, in crash' in tab.screen.session.failure.detail
    assert str(tab.screen.about_game) == "The game is kept, and waits for crash."
    kept = tab.screen.game

    tab.press("choose", {"bot": "mine.py:cheat"})
    tab.press("go-on")
    assert "It chose 'draw'" in tab.screen.session.failure.detail

    open_file(tab, GOOD)
    assert (str(tab.screen.status), sandboxes[0].ended) == ("Your bot is ready.", True)
    tab.press("go-on")
    assert tab.phase == "game-over"
    assert tab.screen.game.setup == kept.setup
    assert [player.level for player in kept.setup.players] == ["own", "frog"]


@pytest.mark.parametrize(
    "forged",
    [
        ...,
        "",
        "[1]",
        "7",
        '{"moves": 7}',
        '{"moves": "+R9"}',
        '{"moves": "draw"}',
        '{"failure": []}',
        "[" * 10**6,
    ],
    ids=lambda forged: str(forged)[:20],
)
def test_a_bot_that_sends_nothing_or_nonsense_only_stops_its_game(new_tab, sandboxes, forged):
    tab = new_tab("?pace=instant")
    open_bot(tab, GOOD)
    sandboxes[0].forged = forged
    tab.press("seat-bot", "watch")
    tab.wait(14)
    assert tab.phase == "own-bot"
    assert tab.screen.cause
    assert tab.screen.game.to_move == 0


def test_files_with_no_bot_or_too_many_bytes_are_named(new_tab, sandboxes):
    tab = new_tab()
    open_bot(tab, "LIMIT = 3")
    assert str(tab.screen.status).startswith("There is no bot in these files.")
    open_file(tab, GOOD, size=20_000_001)
    assert tab.banners == ["A bot's files may take up to 20 MB."]


def test_a_served_bot_takes_the_seat_of_a_link_that_names_no_opponent(new_tab, sandboxes):
    tab = new_tab("?seed=7&rules=quick&pace=instant", site=SITE._replace(serves_bot=True), opened=False)
    tab.browser.served = json.dumps({"files": {"mine.py": b64encode(GOOD.encode()).decode()}, "name": ""})
    tab.open()
    assert [player.level for player in tab.play_to_the_end().setup.players] == [None, "own"]

    tab.browser.served = ""
    tab.go("own-bot")
    tab.press("reload-bot")
    assert str(tab.screen.status).startswith("The server no longer has your bot.")


def test_a_link_with_a_players_bot_runs_no_code(new_tab, sandboxes):
    record = r7.dumps(r7.Game.new(seed=7)).replace("B (person): Player B", "B (own): thrifty")
    tab = new_tab(f"?pace=instant{record_link(r7.loads(record))}")
    assert str(tab.screen.about_game) == "The game is kept, and waits for thrifty."
    assert "not a bot level" in new_tab("?bot=own").banners[0]
    assert sandboxes == []


def test_the_single_file_says_that_it_runs_no_bot(new_tab):
    tab = new_tab(site=SITE._replace(single_file=True))
    tab.go("own-bot")
    assert str(tab.screen.status).startswith("The single file cannot run")
