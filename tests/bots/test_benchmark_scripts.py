"""The scripts behind the manual's figures, at their smallest, so that none fails at the end of a long run."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
WINS = r"[\d.]+% \| [\d.]+–[\d.]+"


def printed_by(command):
    script, *arguments = command.split()
    line = [sys.executable, "-X", "utf8", "-m", f"bench.bots.{script}", *arguments, "--jobs", "1"]
    return subprocess.run(line, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def test_strength_prints_a_row_of_the_manuals_table():
    printed = printed_by("strength two --games 2 --effort 0")
    assert re.fullmatch(rf"\| one `monte-carlo` \| `standard` \| 2 \| {WINS} \|\n", printed)


def test_the_ladder_prints_a_step_and_a_style():
    printed = printed_by("ladder owl --games 4")
    assert re.search(rf"^\| `owl` \| `moth` \| 4 \| {WINS} \| \d+ \|$", printed, re.MULTILINE)
    assert re.search(r"^\| `owl` \| \d+% \| \d+% \| [\d.]+ \| \d+% \| 0% \|$", printed, re.MULTILINE)


def test_calibration_scores_the_forecasts_of_rounds_and_of_games():
    printed = printed_by("calibration --rules quick --games 1")
    assert re.findall(r"(\w+): \d+ forecasts, .* Brier score 0\.\d+", printed) == ["round", "game"]
