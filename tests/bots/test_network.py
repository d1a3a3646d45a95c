"""The network in Python computes what its weights say."""

from itertools import accumulate

import numpy as np
import pytest

from red7core.bots.expert import model
from red7core.bots.expert.belief import belief_about
from red7core.bots.expert.clues import read_clues
from red7core.bots.expert.features import describe
from red7core.bots.expert.inputs import ABSENT, AMOUNTS, CHOICES, INPUTS, UNIT
from red7core.bots.expert.judge import Judge
from red7core.bots.expert.logarithms import NAT, exponentials
from red7core.bots.kernel.masks import cards_of
from red7core.bots.kernel.turns import spot_of, turn_order
from tests.bots.positions import own_view, positions
from tools.weights import Weights


def judge_and_setting(view):
    order, judge = turn_order(view), Judge(view, model.shipped_model())
    clues = read_clues(view, model.shipped_model().clue_weights)
    return judge, judge.setting(order, [belief_about(view, seat, clues[seat]) for seat in order[1:]])


def features_of(view, spot, *, out=False):
    return describe(judge_and_setting(view)[1], spot, out=out)


def inputs_of(features):
    inputs = np.zeros(sum(INPUTS.values()))
    inputs[: len(AMOUNTS)] = features.amounts
    *starts, first_card = accumulate(CHOICES.values(), initial=len(AMOUNTS))
    for start, size, choice in zip(starts, CHOICES.values(), features.choices, strict=True):
        assert ABSENT <= choice < size
        inputs[start + choice] += UNIT * (choice != ABSENT)
    for place, pile in enumerate(features.piles):
        inputs[[first_card + 49 * place + card for card in cards_of(pile)]] = UNIT
    return inputs


def test_packed_arithmetic_agrees_with_plain_matrices():
    layers = Weights.read(model.SHIPPED).layers
    for players in (2, 3, 4):
        for game in positions("actions", players, seed=1, count=10, every=3):
            features = features_of(own_view(game), spot_of(own_view(game), game.turn))
            sums = inputs_of(features) / UNIT
            for layer in layers:
                sums = np.maximum(sums, 0) @ layer[:-1] + layer[-1]
            assert np.array(model.shipped_model().network.log_odds(features)) / NAT == pytest.approx(
                sums, abs=0.1
            )


def test_the_model_that_ships_is_small_and_says_how_it_was_trained():
    assert model.SHIPPED.stat().st_size < 600_000
    assert model.read(model.SHIPPED)[0]["training"][-1].keys() >= {"examples", "first_rate", "seed"}


def test_exponentials_keep_their_ratios():
    low, middle, high = exponentials([-NAT, 0, 2 * NAT])
    assert (middle / low, high / middle) == pytest.approx((np.e, np.e**2), rel=1e-4)
    assert exponentials([0, -(10**6)])[1] == 1
