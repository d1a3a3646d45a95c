"""The network in Python is the one that was trained, and is told the same things."""

import json
import shutil
import subprocess
import zlib
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import pytest

import red7core as r7
from bench.bots import train
from red7core.bots.expert import model
from red7core.bots.expert.belief import belief_about
from red7core.bots.expert.clues import read_clues
from red7core.bots.expert.features import ABSENT, AMOUNTS, CHOICES, UNIT, describe
from red7core.bots.expert.judge import Judge
from red7core.bots.expert.network import WEIGHT_ONE, ZERO_BYTE, network
from red7core.bots.kernel.masks import cards_of
from red7core.bots.kernel.turns import Turns, spot_of, turn_order
from red7core.cards import Card
from tests.bots.positions import own_view, positions


def features_of(view, spot, *, out=False):
    order = turn_order(view)
    setting = Judge(view).setting(order, belief_about(view, order[1], read_clues(view)[order[1]]))
    return describe(setting, spot, out=out)


def inputs_of(features):
    inputs = np.zeros(model.model().layers[0])
    inputs[:AMOUNTS] = features.amounts
    *starts, first_card = accumulate(CHOICES, initial=AMOUNTS)
    for start, size, choice in zip(starts, CHOICES, features.choices, strict=True):
        assert ABSENT <= choice < size
        inputs[start + choice] += UNIT * (choice != ABSENT)
    for place, pile in enumerate(features.piles):
        inputs[[first_card + 49 * place + card for card in cards_of(pile)]] = UNIT
    return inputs


def test_packed_arithmetic_agrees_with_plain_matrices():
    data, layers = np.frombuffer(model.model().rows, np.uint8), []
    for inputs, width in pairwise(model.model().layers):
        rows, data = np.split(data, [(inputs + 1) * (width + 1)])
        rows = rows.reshape(-1, width + 1).astype(float)
        layers.append((rows[:, 1:] - ZERO_BYTE) * rows[:, :1] / WEIGHT_ONE)
    assert not len(data)
    for players in (2, 3, 4):
        for game in positions("actions", players, seed=1, count=10, every=3):
            features = features_of(own_view(game), spot_of(own_view(game), game.turn))
            sums = inputs_of(features) / UNIT
            for layer in layers:
                sums = np.maximum(sums, 0) @ layer[:-1] + layer[-1]
            assert np.array(network().log_odds(features)) / model.NAT == pytest.approx(sums, abs=0.08)


def test_the_model_file_is_small_and_of_the_shape_that_training_writes():
    stored = model.PATH.read_bytes()
    assert stored.startswith(b'{"version":1,"layers":[1319,128,64,32],"clue_weights":[')
    assert model.model().layers == train.LAYERS
    assert np.shape(model.model().race) == (train.RACES, train.NEED_KNOTS)
    assert len(model.model().clue_weights) == train.CLUE_KINDS
    assert len(zlib.compress(stored)) < 150_000


def test_exponentials_keep_their_ratios():
    low, middle, high = model.exponentials([-model.NAT, 0, 2 * model.NAT])
    assert (middle / low, high / middle) == pytest.approx((np.e, np.e**2), rel=1e-4)
    assert model.exponentials([0, -(10**6)])[1] == 1


def names(mask):
    return [str(Card(card)) for card in cards_of(mask)]


@pytest.mark.skipif(not shutil.which("g++"), reason="the trainer needs g++")
def test_the_trainer_plays_and_describes_turns_as_the_bots_do(tmp_path):
    twin, source = tmp_path / "twin", Path(__file__).with_name("twin.cpp")
    subprocess.run(["g++", "-std=c++20", f"-I{train.SOURCE}", source, "-o", twin], check=True)
    weights = " ".join(str(weight / model.NAT) for weight in model.model().clue_weights)
    played = subprocess.run([twin], input=weights, capture_output=True, text=True, check=True).stdout
    misses = []
    for deal in map(json.loads, played.splitlines()):
        scoring, bank, draw, actions = map(bool, deal.pop("rules"))
        *turns, _ = deal.pop("turns")
        deal["rules"] = {
            "scoring": scoring,
            "deck": "bank" if bank else "carry",
            "draw": draw,
            "actions": actions,
        }
        deal["deck"] = [str(Card(card)) for card in deal["deck"]]
        deal |= {piles: list(map(names, deal[piles])) for piles in ("hands", "palettes")}
        game = r7.Game.from_position(deal)
        for turn in turns:
            view = own_view(game)
            start = spot_of(view, game.turn)
            found = {
                (spot.palettes, spot.hand, spot.rule, spot.stock): (moves, spot)
                for moves, spot in Turns(view.rules).opening(start)
                if not spot.blind
            }
            assert turn["out"] == (not found)
            gone = ["end"], start._replace(hand=0, palettes=(0, *start.palettes[1:]))
            moves, spot = found[tuple(turn["palettes"]), *turn["rest"]] if found else gone
            inputs = inputs_of(features_of(view, spot, out=not found))
            inputs[turn["index"]] -= turn["value"]
            # The trainer's floats round a little differently, now and then for many cards at once.
            assert not np.flatnonzero(abs(inputs) > UNIT / 3).tolist()
            misses.append(abs(inputs).sum())
            game = game.play_all(moves)
    assert np.mean(misses) < 10
