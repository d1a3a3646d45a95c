import json
import os
import pickle
import random
import re
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import red7core as r7
from red7core.bots import BUILT_IN
from red7core.cli import main
from red7core.tournament.deals import Deal
from red7core.tournament.ratings import ratings
from red7core.tournament.report import interval

ROOT = Path(__file__).parents[1]
OWN_BOTS = """
import os, random, sys

print("loading")

def wanderer(view):
    print("thinking")
    os.write(1, b"still thinking")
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

def greedy(view):
    return "end end"

def endless(view):
    while True:
        yield "+R7"

def rover(view):
    os.chdir("..")
    return "end"

def leaver(view):
    sys.exit(0)

def vanisher(view):
    os._exit(0)

def hang(view):
    print("hanging", flush=True)
    while True:
        try:
            sum(range(1000))
        except BaseException:
            pass

number = 7
"""


@pytest.fixture
def arena(capfd, tmp_path, monkeypatch):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line):
        status = main(["arena", "--jobs", "1", *line.split()])
        return status, *capfd.readouterr()

    yield run
    sys.modules.pop("own", None)


def scores(out):
    return [(score["bot"], score["wins"], score["turns"]) for score in json.loads(out)["results"]]


def test_the_table_shows_rates_intervals_and_times(arena):
    status, out, err = arena("medium own:Quitter --games 9 --rules quick")
    assert (status, err) == (0, "loading\n")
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
        ("own:greedy", "goes on after the turn has closed", 1),
        ("own:endless", "own:endless chose <generator", 1),
        ("own:leaver", "SystemExit", 1),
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
        ("absent.py:bot", "Cannot import 'absent.py'"),
        ("easy --records own.py", "Cannot keep records"),
        ("easy --games 99999999999", "too many games"),
        ("easy --rules chess", "not a rule set"),
        ("easy --games 0", "--games"),
        ("easy --jobs 0", "--jobs"),
        ("easy --seed x", "A seed"),
    ],
)
def test_bad_arguments_get_one_line(arena, line, cause):
    status, out, err = arena(line)
    assert (status, out, err.removeprefix("loading\n").count("\n")) == (2, "", 1)
    assert cause in err


def test_a_terminal_gets_a_progress_bar(arena, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0/2" in arena("easy --games 4 --rules quick")[2]


def test_a_bare_clone_does_without_the_bar(arena, monkeypatch):
    monkeypatch.setitem(sys.modules, "tqdm", None)
    assert arena("easy --games 4 --rules quick")[::2] == (0, "")


def test_a_bot_that_changes_the_working_folder_spoils_nothing(arena):
    assert arena("easy own.py:rover --games 4 --rules quick --records kept")[0] == 0
    assert len(list(Path("kept").iterdir())) == 4


def test_a_bot_that_ends_its_process_is_reported(arena):
    status, out, _ = arena("easy own:vanisher --json")
    assert status == 1
    assert "died" in json.loads(out)["error"]


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_stopping_the_arena_ends_workers_whose_bots_hang(arena, stop, status):
    with subprocess.Popen(
        [sys.executable, "-m", "red7core", "arena", "own:hang", "--jobs", "2"],
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as command:
        assert any(b"hanging" in line for line in command.stderr)
        command.send_signal(stop)
        command.communicate(timeout=60)  # The pipe closes only when no worker is left to hold it.
    assert command.returncode == status


def test_two_files_of_one_name_are_two_bots_and_import_their_neighbours(arena):
    for folder, level in (("old", "random"), ("new", "frog")):
        Path(folder).mkdir()
        Path(folder, f"{folder}_level.py").write_text(f"LEVEL = {level!r}")
        Path(folder, "bot.py").write_text(
            f"import red7core, {folder}_level\nplayer = red7core.bot({folder}_level.LEVEL, 1)"
        )
    (_, old, _), (_, new, _) = scores(arena("old/bot.py:player new/bot.py:player --games 10 --json")[1])
    assert new > 2 * old


def test_records_are_kept_one_to_a_file_and_never_overwritten(arena):
    line = "owl own:Quitter --games 4 --rules quick --records kept/here"
    for more in ("", "", "--seed 1"):
        assert arena(f"{line} {more}")[0] == 0
    games = [r7.loads(path.read_bytes()) for path in Path("kept/here").iterdir()]
    assert len(games) == 8
    assert all(game.winners for game in games)
    assert {player.level for player in games[0].setup.players} == {"owl", "own"}


def test_more_bots_than_seats_play_a_round_robin_with_ratings(arena):
    line = "own:Quitter cheapest random --players 2 --games 40 --rules quick"
    result = json.loads(arena(f"{line} --json")[1])
    quitter, cheapest, wanderer = result["results"]
    assert (result["games"], len(result["tables"]), quitter["games"]) == (120, 3, 80)
    assert cheapest["rating"] > wanderer["rating"] > quitter["rating"]
    assert cheapest["rating_interval"][0] < cheapest["rating"] < cheapest["rating_interval"][1]
    assert [row.split()[0] for row in arena(line)[1].splitlines()[3:]] == [
        "cheapest",
        "random",
        "own:Quitter",
    ]


def test_ratings_recover_the_odds_that_made_the_results():
    odds = [1, 10, 100, 10]
    tables = [(0, 1, 2), (1, 2, 3), (0, 2, 3)]
    deals = [Deal(t, 0, [3 * odds[i] / sum(odds[j] for j in t) for i in t], [], []) for t in tables]
    assert ratings(deals * 9000, 4) == pytest.approx([1100, 1500, 1900, 1500], abs=3)


def best_turn(view):
    return max(view.turn.endings(), key=lambda end: (end.survives, len(end.hand)))


def test_a_bot_may_answer_with_a_move_or_with_a_whole_turn():
    def rest(view):
        return best_turn(view).moves[len(view.turn.moves) :]

    ways = [lambda view: rest(view)[0], rest, best_turn, lambda view: " ".join(map(str, rest(view)))]
    results = [r7.arena([way, "moth"], games=6, rules="carry+draw+actions")["results"][0] for way in ways]
    assert len({(score["wins"], score["turns"]) for score in results}) == 1


def test_the_function_gives_what_the_command_prints_and_leaves_random_alone(arena):
    printed = scores(arena("own:wanderer otter --games 6 --rules quick --json")[1])
    state = random.getstate()
    assert scores(json.dumps(r7.arena(["own:wanderer", "otter"], games=6, rules="quick"))) == printed
    assert random.getstate() == state


def test_bots_as_objects_can_go_to_other_processes():
    bots = {"mine": best_turn, "theirs": r7.bot("medium", seed=1)}
    result = r7.arena(bots, games=2, rules="quick", jobs=1)
    assert [score["bot"] for score in result["results"]] == ["mine", "theirs"]
    with pytest.raises(r7.Red7Error, match="cannot be pickled"):
        r7.arena([lambda view: "end"], jobs=2)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_pickled_bot_plays_the_same(name):
    game, bot = r7.Game.new(seed=3, rules="advanced"), r7.bot(name, seed=1)
    view = pickle.loads(pickle.dumps(game.view(game.to_move)))
    assert pickle.loads(pickle.dumps(bot)).choose(view) == bot.choose(game.view(game.to_move))


@pytest.mark.parametrize(
    "arguments",
    [{"bots": "easy"}, {"bots": []}, {"bots": [7]}, {"games": "9"}, {"jobs": 0}, {"records": 3}],
    ids=str,
)
def test_the_function_refuses_bad_arguments(arguments):
    with pytest.raises(r7.Red7Error):
        r7.arena(**{"bots": ["easy"]} | arguments)


@pytest.mark.parametrize("chances", [(0.1, 0.8, 0.1), (0.05, 0.3, 0.65), (0.5, 0, 0.5), (0, 0.06, 0.94)])
def test_the_interval_covers_the_true_rate_95_times_in_100(chances):
    random, truth = Random(1), chances[1] / 2 + chances[2]
    matches = [interval(random.choices((0, 0.5, 1), chances, k=60), 2) for _ in range(400)]
    assert sum(low <= truth <= high for low, high in matches) >= 0.93 * len(matches)
    assert max(high - low for low, high in matches) < 0.27


def manuals_example(number):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs/own-bot.md").read_text("utf-8"), re.DOTALL)[
        number
    ]


def test_the_manuals_tree_search_beats_medium():
    namespace = {}
    exec(manuals_example(1), namespace)
    tree, medium = r7.arena([namespace["choose"], "medium"], games=2)["results"]
    assert tree["wins"] > medium["wins"]


def test_the_manuals_own_bot_beats_random(arena):
    example = manuals_example(0)
    assert len([line for line in example.splitlines() if line]) <= 10
    Path("thrifty.py").write_text(example)
    for rules in ("quick", "carry+draw+actions"):
        (_, wins, _), _ = scores(arena(f"thrifty.py:choose random --games 40 --rules {rules} --json")[1])
        assert wins > 24
