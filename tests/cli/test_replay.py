import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RECORD = (ROOT / "tests/samples/record-1-position.txt").read_text("utf-8")


def replay(path):
    command = [sys.executable, "-X", "utf8", "-m", "red7core", "replay", str(path)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def test_a_record_is_printed_in_words_with_names_as_text(tmp_path):
    (tmp_path / "game.txt").write_text(RECORD.replace("Player A", "\x1b[2JZoë"), "utf-16")
    assert replay(tmp_path / "game.txt").stdout.splitlines() == [
        "Red7, scoring+carry+draw: [2JZoë, Player B and Player C",
        "",
        "Round 1",
        "  [2JZoë played the red 5, made the orange 6 the rule (most of one number), and leads with two 5s.",
        "  Player B folded and is out.",
        "  Player C resigned. [2JZoë wins the game.",
        "Scores: [2JZoë 3, Player B 0, Player C 9",
    ]


@pytest.mark.parametrize(
    ("text", "cause"), [(RECORD.replace("+R5 ", ""), "Line 10: A new rule"), (None, "Cannot read")]
)
def test_a_bad_file_gets_one_line_and_exit_2(tmp_path, text, cause):
    if text:
        (tmp_path / "game.txt").write_text(text, "utf-8")
    result = replay(tmp_path / "game.txt")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
