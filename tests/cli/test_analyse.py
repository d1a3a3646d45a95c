import json

import pytest

import red7core as r7
from red7core.cli import main
from tests.tables import table


@pytest.fixture
def analyse(capsys, tmp_path):
    """Reviews a game in which seat A gave up, though its red 7 would have won."""
    record = tmp_path / "game.txt"
    record.write_text(r7.dumps(table("R7 V1 | G1", "V2 | Y4", "end", rules="quick")), "utf-16")
    return lambda *flags: (main(["analyse", str(record), *flags]), *capsys.readouterr())


def test_the_review_names_the_blunder_and_the_better_turn(analyse):
    status, out, _ = analyse()
    assert status == 0
    assert "to 0%: blunder (folding-early); better was +R7" in out
    assert "Seat B: Player B" in out


@pytest.mark.parametrize("seat", ["a", "0"])
def test_the_json_has_its_documented_shape(analyse, seat):
    review = json.loads(analyse("--json", "--seat", seat)[1])
    (first,) = review.pop("seats")
    (decision,) = first.pop("decisions")
    assert review == {"version": 1, "rules": "quick", "winners": [1]}
    assert list(first) == ["seat", "name", "accuracy", "luck"]
    assert (decision["played"], decision["grade"], decision["game_chance"]) == ("end", "blunder", 0)
    assert decision["theme"] == "folding-early"
    assert decision["best"][0]["game_chance"] == decision["best_chance"] > 0.5


def test_a_seat_that_is_not_there_gets_one_line(analyse):
    assert analyse("--seat", "C") == (2, "", "red7: There is no seat 'C': the seats are A to B.\n")
