"""The Python that runs a user's bot in the page's worker, here run without a browser."""

import asyncio
import json
import sys
from base64 import b64encode

import pytest

from red7core.cli import main
from red7core.cli.served_bot import served_bot
from red7core.language.players import Roster
from red7core.own_bot import worker
from red7core.play.own_bot import named
from red7core.play.seating import seat_players
from red7core.setup import Player
from tests.tables import table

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
    monkeypatch.setattr(worker, "FOLDER", tmp_path.resolve())
    monkeypatch.setattr(worker, "_choosers", {})
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return lambda **request: json.loads(
        asyncio.run(worker.answer(json.dumps(request | {"seconds": 1}), lambda _: None))
    )


def open_source(ask, data, file_name="mine.py"):
    return ask(open={file_name: b64encode(data).decode()}, name="")


@pytest.mark.parametrize(
    "data", [BOTS.encode(), BOTS.replace("\n", "\r\n").encode("utf-8-sig")], ids=["lf", "crlf"]
)
def test_the_bots_of_a_file_are_listed_with_the_usual_name_first(ask, data):
    assert open_source(ask, data) == {"bots": ["mine.py:choose", "mine.py:first_legal", "mine.py:Counter"]}


ABSTRACT = """
import abc
class Base(abc.ABC):
    @abc.abstractmethod
    def choose(self, view): ...
class Mine(Base):
    def choose(self, view): ...
"""
UNFINISHED_BASE = """
class Base:
    def choose(self, view): raise NotImplementedError
class Mine(Base):
    def choose(self, view): ...
"""
PROTOCOL = """
from typing import Protocol
class Player(Protocol):
    def choose(self, view): ...
def play(view): ...
"""


@pytest.mark.parametrize(
    ("source", "bots"),
    [
        ("def merit(end): ...\ndef play(view): ...", "play merit"),
        (
            "def merit(e): ...\ndef play(v): return max(v.turn.endings(), key=lambda e: merit(e))",
            "play merit",
        ),
        ("def endings(view): ...\ndef play(view): return endings(view)[0]", "play endings"),
        (ABSTRACT, "Mine"),
        (UNFINISHED_BASE, "Mine Base"),
        (PROTOCOL, "play"),
        ("from red7core import bot\ndef play(view): ...", "play"),
        ("from red7core.bots import Bot\ndef play(view): ...", "play"),
        ("import red7core\nfrog = red7core.bot('frog')\ndef play(view): ...", "play frog"),
        ("import functools\n@functools.cache\ndef play(view): ...", "play"),
        ("def bot(level, seed): ...\ndef play(view): ...", "play"),
        ("def play(view): ...\ndef main(): play(None)", "play"),
    ],
)
def test_a_helper_is_not_taken_for_the_bot(ask, source, bots):
    assert open_source(ask, source.encode()) == {"bots": [f"mine.py:{name}" for name in bots.split()]}


@pytest.mark.parametrize("name", ["my_red7core_bot.py", "red7core.v2.py", "importlib_bot.py", "12:30.py"])
def test_a_file_of_any_name_keeps_its_traceback(ask, name):
    [bot] = open_source(ask, b"def choose(view):\n    return 1 / 0", name)["bots"]
    reply = ask(view=table("R6 | G1", "V2 | Y4").view(0).to_json(), bot=bot, player="")
    assert reply["detail"].splitlines()[1] == f'  File "{name}", line 2, in choose'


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


@pytest.mark.parametrize("name", ["fox", "Fox 2", "You", "Player 3"])
def test_a_bots_own_name_is_never_translated(name):
    shown = Roster((Player(name, "own"), Player("Ann"))).name(0)
    assert (type(shown), shown) == (str, name)
