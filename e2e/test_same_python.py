"""The browser's Python, trimmed and precompiled, does what this one does."""

import json
import re

import pytest

from red7core.site import Sources
from red7core.site.imports import module_name

SAMPLES = """
import json
import red7core as r7

def play(rules, levels, seed, most_moves):
    game = r7.Game.new(players=len(levels), rules=rules, seed=seed)
    bots = [r7.bot(level, seed=seed) for level in levels]
    for _ in range(most_moves):
        if not game.winners:
            game = game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return r7.dumps(game)

view = r7.Game.new(players=2, rules="standard", seed=5).view(0)
samples = json.dumps({
    "deals": [
        r7.Game.new(players=players, rules="standard", seed=seed).position()
        for players in (2, 3, 4)
        for seed in (0, 7, 2**31, 2**53 + 1)
    ],
    "games": [
        play("standard", ["easy", "medium"], seed=1, most_moves=1000),
        play("actions", ["medium", "easy", "medium", "easy"], seed=2, most_moves=300),
        play("standard", ["expert", "hard"], seed=3, most_moves=20),
        play("actions", ["hard", "expert", "hard"], seed=4, most_moves=20),
    ],
})
"""


@pytest.fixture
def python(visit):
    """Runs code in the page's Python, and returns its last expression."""
    page = visit()
    page.evaluate("runScript('nostr.bundle.js')")
    return lambda code: page.evaluate(
        "(code) => pyodide.runPython(code, { globals: pyodide.toPy({}) })", code
    )


def test_deals_and_bots_are_the_same(python):
    here = {}
    exec(SAMPLES, here)
    assert json.loads(python(f"{SAMPLES}\nsamples")) == json.loads(here["samples"])


def test_no_module_that_the_game_could_want_is_trimmed_away(python):
    sources = Sources.find()
    code = {name: data for name, data in (sources.engine | sources.page).items() if name.endswith(".py")}
    statements = re.findall(
        r"^ *(?:import|from) ([a-z_][\w.]*)(?: import|$)", b"\n".join(code.values()).decode(), re.MULTILINE
    )
    wanted = {*map(module_name, code), *statements}
    missing = python(f"""
import importlib, traceback
missing = []
for name in {sorted(wanted)}:
    try:
        importlib.import_module(name)
    except ImportError as error:
        missing.append(f"{{name}}: {{error}}")

# The library imports these behind our back.
for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "latin-1", "ascii"):
    "R7".encode(codec).decode(codec)
import datetime, random, warnings
datetime.datetime.strptime("2026-01-31", "%Y-%m-%d")
random.Random("a text seed")
warnings.formatwarning("words", UserWarning, "main.py", 1)
try:
    random.shufle
except AttributeError:
    assert "Did you mean" in traceback.format_exc()
"; ".join(missing)
""")
    assert missing == ""
