"""The Python that runs a user's bot in the page's worker, here run without a browser."""

import asyncio
import json
import runpy
import sys
from base64 import b64encode
from pathlib import Path

import pytest

from red7core.cli import main
from red7core.cli.served_bot import served_bot
from red7core.play.own_bot import named
from red7core.play.seating import seat_players
from tests.tables import table

WORKER = Path(__file__).parents[2] / "web/on-demand/bot_worker.py"
BOTS = """
from os.path import basename
import red7core as r7

def score(turn, weight): ...
def _private(view): ...
def first_legal(view):
    return view.legal_moves()[0]

class Counter:
    turns = 0
    def choose(self, view):
        self.turns += 1
        return r7.Move(r7.Move.parse("end").kind, None, f"turn {self.turns}")

def choose(view):
    return "+R6 end +G1"
"""


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    answer = runpy.run_path(str(WORKER))["answer"]
    return lambda **request: json.loads(
        asyncio.run(answer(json.dumps(request | {"seconds": 1}), lambda _: None))
    )


def open_source(ask, data):
    return ask(open={"mine.py": b64encode(data).decode()}, name="")


@pytest.mark.parametrize(
    "data", [BOTS.encode(), BOTS.replace("\n", "\r\n").encode("utf-8-sig")], ids=["lf", "crlf"]
)
def test_the_bots_of_a_file_are_listed_with_the_usual_name_first(ask, data):
    assert open_source(ask, data) == {"bots": ["mine.py:choose", "mine.py:first_legal", "mine.py:Counter"]}


def test_a_bot_is_asked_until_its_turn_closes_or_draws_an_unseen_card(ask):
    open_source(ask, BOTS.encode())
    games = table("R6 O2 | G1", "V2 | Y4"), table("R3 O2 | G1", "V2 | Y4", rules="actions")
    replies = [ask(view=game.view(0).to_json(), bot="mine.py:first_legal", player="") for game in games]
    assert [reply["moves"] for reply in replies] == ["+R6 >O2 end", "+R3"]


def test_a_class_is_made_once_for_each_player(ask):
    open_source(ask, BOTS.encode())
    view = table("R6 | G1", "V2 | Y4").view(0).to_json()
    notes = [ask(view=view, bot="mine.py:Counter", player=player)["note"] for player in "aab"]
    assert notes == ["turn 1", "turn 2", "turn 1"]


def test_a_bot_cannot_move_for_the_next_seat(ask):
    open_source(ask, BOTS.encode())
    reply = ask(view=table("R6 | G1", "V2 | Y4").view(0).to_json(), bot="mine.py:choose", player="")
    assert reply["failure"] == "illegal"


@pytest.mark.parametrize(
    ("source", "cause"), [(b"def (", "SyntaxError"), (b"import absent", "absent"), (b"exit()", "Exit")]
)
def test_a_file_that_fails_to_load_shows_only_its_own_lines(ask, source, cause):
    reply = open_source(ask, source)
    assert cause in reply["detail"]
    assert 'File "mine.py", line 1' in reply["detail"]
    assert "red7core" not in reply["detail"]


def test_the_command_serves_only_the_modules_that_the_bot_imports(tmp_path):
    (tmp_path / "tools").mkdir()
    sources = {
        "mine.py": "import os, tools.a",
        "tools/__init__.py": "",
        "tools/a.py": "from . import b",
        "tools/b.py": "",
    }
    for name, source in (sources | {"secret.py": ""}).items():
        (tmp_path / name).write_text(source)
    served = json.loads(served_bot(f"{tmp_path / 'mine.py'}:choose"))
    assert (served["name"], set(served["files"])) == ("mine.py:choose", set(sources))


@pytest.mark.parametrize(
    ("name", "cause"), [("absent.py:x", "Cannot read"), ("module:x", "FILE.py"), ("", "not a bot")]
)
def test_the_command_refuses_a_bot_that_it_cannot_serve(capsys, name, cause):
    assert main(["serve", "--no-open", "--port", "0", "--bot", name]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("bot", "name"), [("thrifty.py:choose", "thrifty"), ("a.b:Clever", "Clever"), ("a.py:frog", "frog 2")]
)
def test_a_bot_is_named_by_its_file_or_itself(bot, name):
    assert [player.name for player in named(seat_players([None, "own", "frog"]), bot)] == [
        "You",
        name,
        "Frog",
    ]
