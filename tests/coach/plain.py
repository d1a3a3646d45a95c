"""Slow, obvious checkers built on the public API, to hold the coach's reasons against."""

import json
from functools import cache

import red7core as r7

LONGEST_TEXT = 135  # About three lines on a phone.


def turns(game):
    """Every whole legal turn, with the game after it."""
    for move in game.legal_moves():
        after = game.play(move)
        if move.closes_turn:
            yield (move,), after
        else:
            yield from (((move, *rest), end) for rest, end in turns(after))


def stays_in(game, turn):
    table = game.play_all(turn[:-1]).position()
    live = [[] if seat in table["out"] else cards for seat, cards in enumerate(table["palettes"])]
    return bool(game.turn.moves or turn[:-1]) and r7.leader(table["rule"], live) == game.to_move


def written(turn):
    return " ".join(map(str, turn))


def wins(game):
    """Whether the seat to move wins a one-round game against any defence."""
    return _wins(json.dumps(game.position() | {"canvas": []}))


def winning_turns(game):
    return [turn for turn, after in turns(game) if not after.winners and not wins(after)]


@cache
def _wins(position):
    game = r7.Game.from_position(json.loads(position))
    return any(not after.winners and not wins(after) for _, after in turns(game))
