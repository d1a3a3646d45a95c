"""Games in progress, for the bots' tests."""

from itertools import islice

import pytest

import red7core as r7
from tests.tables import RULE_SETS, random_games

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=str)


def positions(rules, players, seed, *, count, every=1):
    """Some moments of a random game, in the middle of turns as well as between them."""
    games = (game for game in random_games(r7.Game.new(players, rules, seed), seed) if not game.winners)
    return islice(games, seed % every, count * every, every)


def own_view(game):
    return game.view(game.to_move)


def endings(turn):
    """The engine's own list of the ways to finish a turn, by their moves."""
    return {end.moves[len(turn.moves) :]: end for end in turn.endings()}
