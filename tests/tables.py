"""Short ways to set up games for tests."""

from itertools import product
from random import Random

from hypothesis import settings
from hypothesis import strategies as st

import red7core as r7

RULE_SETS = [
    r7.Rules(scoring, deck, draw, actions)
    for scoring, deck, draw, actions in product(
        (True, False), ("carry", "bank"), (False, True), (False, True)
    )
]
seeds = st.integers(0, 10**9)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def table(hands, palettes, moves="", **fields):
    """A game from piles written like `R5 O6 | G1`, after some moves."""
    piles = {name: fields.pop(name).split() for name in ("deck", "used", "canvas") if name in fields}
    position = {
        "hands": [pile.split() for pile in hands.split("|")],
        "palettes": [pile.split() for pile in palettes.split("|")],
    }
    return r7.Game.from_position(position | piles | fields).play_all(moves.split())


def texts(items):
    return {str(item) for item in items}


def random_games(game, seed):
    """Yield a game after each random move, to its end. Turns mostly survive, so that rounds get long."""
    random = Random(seed)
    yield game
    while not game.winners:
        moves = game.legal_moves()
        random.shuffle(moves)
        if random.random() < 0.95:
            moves.sort(key=lambda move: not any(end.survives for end in game.turn.after(move).endings()))
        game = game.play(moves[0])
        yield game


def finished(players=2, rules="standard", seed=1):
    *_, game = random_games(r7.Game.new(players, rules, seed), seed)
    return game
