"""Results and finished games with a chosen outcome."""

from dataclasses import replace

import red7core as r7
from red7core.play.seating import deal, seat_players
from red7core.progress.results import Result
from red7core.rules import parse_rules
from tests.tables import random_games


def result(seed, *opponents, won=True, rules="standard", **fields):
    """A result that ended after those of all lower seeds."""
    time = f"2026-01-01T00:00:00.{seed % 10**6:06}Z"
    made = Result(time, time, seed, rules, opponents or ("moth",), int(won), 5 if won else -5, assisted=False)
    return made._replace(**fields)


def dealt(seed=1, levels=(None, "moth"), rules="standard", started="2026-01-01T00:00:00.000Z"):
    game = deal(parse_rules(rules), seat_players(levels), seed)
    return r7.Game.begin(replace(game.setup, started=started))


def turn_favouring(seat, game):
    """The game after one turn, in which only this seat tries to stay in."""
    turns = [turn for turn in game.turn.endings() if turn.survives] if game.to_move == seat else []
    return game.play_all(turns[0].moves if turns else ["end"])


def won_by(seat, game):
    while not game.winners:
        game = turn_favouring(seat, game)
    assert game.winners == (seat,)
    return game


def played(game):
    *_, last = random_games(game, 1)
    return last
