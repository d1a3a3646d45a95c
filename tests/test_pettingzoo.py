from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import red7core as r7
from red7core.pettingzoo import MOVES, action_of, env, observation_of
from red7core.rules import PRESETS
from tests.bots.positions import positions
from tests.test_game import redealt


# PettingZoo excuses by name its own games whose observations are a dict with an action mask.
@pytest.mark.filterwarnings("ignore:Observation (space|is not a NumPy)")
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", PRESETS)
def test_it_passes_pettingzoos_own_tests(rules, players):
    api_test(env(players, rules), num_cycles=60)
    seed_test(lambda: env(players, rules), num_cycles=30)


def test_an_episode_is_the_game_of_its_seed_and_rewards_the_winner():
    table, game, rewards = env(3, "quick"), r7.Game.new(3, "quick", seed=5), {}
    table.reset(seed=5)
    for agent in table.agent_iter():
        seen, rewards[agent], over, _, _ = table.last()
        assert {MOVES[action] for action in np.flatnonzero(seen["action_mask"])} == set(game.legal_moves())
        move = None if over else r7.bot("frog", 1).choose(table.unwrapped.view(agent))
        table.step(move and action_of(move))
        game = game.play(move) if move else game
    assert rewards == {f"player_{seat}": 1 if seat in game.winners else -1 for seat in range(3)}


def test_an_observation_holds_nothing_hidden():
    for game in positions("actions", 3, seed=2, count=10, every=5):
        other = redealt(game, 1, Random(1))
        assert other.position() != game.position()
        assert np.array_equal(*(observation_of(each.view(1))["observation"] for each in (game, other)))


@pytest.mark.parametrize("action", [action_of("draw"), -1, len(MOVES), None, "end"])
def test_a_bad_action_changes_nothing(action):
    table = env()
    table.reset(seed=1)
    with pytest.raises(r7.Red7Error):
        table.step(action)
    assert table.unwrapped.game == r7.Game.new(seed=1)


def test_plain_resets_follow_from_the_last_seed():
    seeds = []
    for table in (env(render_mode="ansi"), env(render_mode="ansi")):
        table.reset(seed=np.int64(1))
        table.reset()
        seeds.append(table.unwrapped.game.setup.seed)
        assert table.render().startswith("Round 1, rule red\nplayer_0: ")
    assert seeds[0] == seeds[1] != 1


def test_a_plain_reset_goes_on_with_the_generator_so_the_deals_never_loop():
    def next_seed(table):
        table.reset()
        return table.unwrapped.game.setup.seed

    going_on, seeded = env(), env()
    going_on.reset(seed=1)
    seeded.reset(seed=next_seed(going_on))
    assert next_seed(going_on) != next_seed(seeded)
