"""The trainer, which is in C++, plays the engine's game and tells the network what the bots tell it."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest

import red7core as r7
from red7core import deck
from red7core.bots.expert import model
from red7core.bots.expert.inputs import INPUTS, UNIT
from red7core.bots.kernel.masks import mask_of
from red7core.bots.kernel.turns import Turns, giving_up, spot_of, turn_order
from red7core.events import Drew, Shuffled
from red7core.moves import Kind
from tests.bots.positions import own_view
from tests.bots.test_network import features_of, inputs_of, judge_and_setting
from tests.tables import RULE_SETS
from tools import train
from tools.weights import Weights

ROW_NAMES = [name for name, rows in INPUTS.items() for _ in range(rows)]


def spot_key(spot):
    top = int(spot.known_top[0]) if spot.known_top else -1
    parts = (spot.hand, *spot.palettes, spot.rule, spot.stock, top, spot.unseen_draws, int(spot.blind))
    return ",".join(map(str, parts))


def random_game(rules, players, seed):
    """A whole game of random winning turns, and for each choice its view, its options and the one taken."""
    game, random, choices = r7.Game.new(players, rules, seed), Random(seed), []
    while not game.winners:
        view = own_view(game)
        endings = list(Turns(rules).resuming(game.turn, spot_of(view, game.turn)))
        moves, spot = random.choice(endings) if endings else (giving_up(game.turn), None)
        played = mask_of(move.card for move in (*game.turn.moves, *moves) if move.kind is Kind.PLAY)
        choices.append((view, {spot_key(end) for _, end in endings}, spot, played))
        game = game.play_all(moves)
    return game, choices


def script(rules, players, decks, choices):
    words = [players, *map(int, (rules.scoring, rules.deck == "bank", rules.draw, rules.actions)), len(decks)]
    words += [cards.index(card) if card in cards else -1 for cards in decks for card in range(49)]
    for _, _, spot, played in choices:
        words += spot_key(spot) if spot else "out", played
    return " ".join(map(str, words))


@pytest.fixture
def decks(monkeypatch):
    """Every deck that the engine shuffles, by the shuffle's number."""
    made, shuffled = {}, deck.shuffled

    def recording(cards, seed, number):
        made[number] = shuffled(cards, seed, number)
        return made[number]

    monkeypatch.setattr(deck, "shuffled", recording)
    return made


def test_the_trainer_plays_whole_games_as_the_engine_does_and_sees_them_as_the_bots_do(tmp_path, decks):
    twin, floats = tmp_path / "twin", tmp_path / "floats"
    train.build(Path(__file__).with_name("twin.cpp"), twin)
    floats.write_bytes(Weights.read(model.SHIPPED).widened(seed=0).floats())
    input_gaps, chance_gaps, met = [], [], Counter()
    for seed, rules in enumerate(RULE_SETS):
        players = 2 + seed % 3
        decks.clear()
        game, choices = random_game(rules, players, seed)
        text = script(rules, players, list(decks.values()), choices)
        printed = subprocess.run(
            [twin, floats], input=text, capture_output=True, text=True, check=True
        ).stdout
        *reports, result = map(json.loads, printed.splitlines())

        for report, (view, ends, spot, _) in zip(reports, choices, strict=True):
            assert (set(report["ends"]), tuple(report["scores"])) == (ends, view.scores)
            start = spot_of(view, view.turn)
            gone = start._replace(hand=0, palettes=(0, *start.palettes[1:]))
            gaps = inputs_of(features_of(view, spot or gone, out=not spot))
            gaps[report["index"]] -= report["value"]
            # The trainer's floats round a little differently, now and then for many cards at once.
            assert not [ROW_NAMES[row] for row in np.flatnonzero(abs(gaps) > UNIT / 3)]
            input_gaps.append(abs(gaps).sum())
            judge, setting = judge_and_setting(view)
            order = turn_order(view)
            if spot and setting.hands[0].hand_size:
                chance_gaps.append(abs(judge.standing(order, setting, spot).game - report["game_chance"]))
            met["blind"] += bool(spot and spot.blind)

        if rules.scoring:
            assert tuple(result["scores"]) == game.table.scores
            assert result["banked"] == mask_of(game.table.banked)
        assert tuple(np.flatnonzero(result["shares"])) == game.winners
        met.update(type(event) for event in own_view(game).events)
        met["banked"] += len(game.table.banked)
    assert np.mean(input_gaps) < 10
    assert np.mean(chance_gaps) < 0.005
    assert min(met[Drew], met[Shuffled], met["blind"], met["banked"]) >= 10


def test_a_short_run_learns_on_two_threads_records_its_settings_and_leaves_the_shipped_model_alone(tmp_path):
    shipped, out = model.SHIPPED.read_bytes(), tmp_path / "new.bin"
    train.main(["--out", str(out), "--examples", "1000", "--threads", "2", "--seed", "5"])
    (run,) = model.read(out)[0]["training"]
    assert (run["seed"], run["threads"], run["first_rate"]) == (5, 2, 7e-4)
    assert any(model.load(out).clue_weights)
    assert model.SHIPPED.read_bytes() == shipped


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required: --out"),
        (["--out", str(model.SHIPPED)], "say --ship"),
        (["--out", "nowhere/new.bin"], "no folder"),
        (["--out", "new.bin", "--start", __file__], "not a Red7 model"),
    ],
)
def test_training_refuses_to_start_on_a_mistake(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        train.main(arguments)
    assert cause in capsys.readouterr().err


def test_a_model_that_lacks_an_input_is_refused_until_it_is_converted(tmp_path):
    old, new = tmp_path / "old.bin", tmp_path / "new.bin"
    old.write_bytes(model.SHIPPED.read_bytes().replace(b'"next.stuck"', b'"retired"'))
    with pytest.raises(r7.Red7Error, match="other inputs"):
        model.load(old)
    train.main(["--start", str(old), "--out", str(new), "--examples", "0"])
    before, after = (Weights.read(path).layers[0] for path in (model.SHIPPED, new))
    assert [ROW_NAMES[row] for row in np.flatnonzero(abs(before - after).max(axis=1) > 0.03)] == [
        "next.stuck"
    ]
    assert model.load(new).race == model.shipped_model().race
