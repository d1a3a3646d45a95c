import json
import re
import sys
from pathlib import Path
from random import Random

import pytest

import red7core as r7
from red7core.cli import main
from red7core.cli.arena.report import interval

OWN_BOTS = """
import random

def wanderer(view):
    print("thinking")
    return str(random.choice(view.legal_moves()))

class Quitter:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return "end"

def cheat(view):
    return "^R7" if view.round == 2 else "end"

def crash(view):
    return 1 / 0

def silent(view):
    pass

number = 7
"""


@pytest.fixture
def arena(capsys, tmp_path, monkeypatch):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line):
        status = main(["arena", "--jobs", "1", *line.split()])
        return status, *capsys.readouterr()

    yield run
    sys.modules.pop("own", None)


def scores(out):
    return [(score["bot"], score["wins"], score["turns"]) for score in json.loads(out)["results"]]


def test_the_table_shows_rates_intervals_and_times(arena):
    status, out, err = arena("medium own:Quitter --games 9 --rules quick")
    assert (status, err) == (0, "")
    assert out.startswith("10 games of quick for 2, each deal played from every seat, seed 0")
    assert re.search(r"medium +10 +100\.0% +\d\d\.\d% - 100\.0% +\d+\.\d +\d+\.\d\n", out)


def test_the_json_has_its_documented_shape(arena):
    result = json.loads(arena("easy cheapest --players 3 --games 6 --rules carry+draw --seed 5 --json")[1])
    first, *others = result.pop("results")
    assert result == {"version": 1, "rules": "carry+draw", "players": 3, "games": 6, "deals": 2, "seed": 5}
    assert list(first) == ["bot", "wins", "win_rate", "interval", "turns", "turn_ms"]
    assert list(first["turn_ms"]) == ["mean", "median", "p95"]
    assert [score["bot"] for score in others] == ["cheapest", "cheapest"]
    assert sum(score["wins"] for score in (first, *others)) == 6


def test_one_seed_gives_one_result_on_any_number_of_cores(arena):
    line = "random own:wanderer easy --games 30 --rules quick --json"
    alone = scores(arena(line)[1])
    assert scores(arena(f"{line} --jobs 2")[1]) == alone
    assert scores(arena(f"{line} --seed 1")[1]) != alone


def test_rotating_the_seats_cancels_the_luck_of_the_deal(arena):
    result = scores(arena("cheapest --players 4 --games 20 --rules quick --json")[1])
    assert [wins for _, wins, _ in result] == [5] * 4


@pytest.mark.parametrize(
    ("line", "cause", "round_reached"),
    [
        ("own:cheat", "own:cheat chose '^R7'", 2),
        ("own:cheat --jobs 2", "own:cheat chose '^R7'", 2),
        ("own:crash", "ZeroDivisionError", 1),
        ("own:silent", "own:silent chose None", 1),
    ],
)
def test_a_bot_at_fault_is_reported_with_the_record(arena, line, cause, round_reached):
    status, out, err = arena(f"medium {line} --json")
    report = json.loads(out)
    assert status == 1
    assert cause in report["error"]
    assert cause in err
    assert report["record"] in err
    game = r7.loads(report["record"])
    assert game.table.round == round_reached
    assert game.names[game.to_move].startswith("own:")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("genius", "'genius' is not a bot"),
        ("absent:bot", "Cannot import 'absent'"),
        ("own:absent", "nothing named 'absent'"),
        ("own:number", "must be a function of a view"),
        ("easy --players 5", "2 to 4 players"),
        ("easy easy easy --players 2", "3 bots are named"),
        ("easy --rules chess", "not a rule set"),
        ("easy --games 0", "--games"),
        ("easy --jobs 0", "--jobs"),
        ("easy --seed x", "A seed"),
    ],
)
def test_bad_arguments_get_one_line(arena, line, cause):
    status, out, err = arena(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_terminal_gets_a_progress_bar(arena, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "[###############---------------] 2 of 4 games" in arena("easy --games 4 --rules quick")[2]


@pytest.mark.parametrize("chances", [(0.1, 0.8, 0.1), (0.05, 0.3, 0.65), (0.5, 0, 0.5), (0, 0.06, 0.94)])
def test_the_interval_covers_the_true_rate_95_times_in_100(chances):
    random, truth = Random(1), chances[1] / 2 + chances[2]
    matches = [interval(random.choices((0, 0.5, 1), chances, k=60), 2) for _ in range(400)]
    assert sum(low <= truth <= high for low, high in matches) >= 0.93 * len(matches)
    assert max(high - low for low, high in matches) < 0.27


def test_the_manuals_own_bot_beats_random(arena):
    page = (Path(__file__).parents[2] / "docs/own-bot.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len([line for line in example.splitlines() if line]) <= 10
    Path("thrifty.py").write_text(example)
    for rules in ("quick", "carry+draw+actions"):
        (_, wins, _), _ = scores(arena(f"thrifty:choose random --games 40 --rules {rules} --json")[1])
        assert wins > 24
