"""A sample of the simulation, which `python -m bench.online.simulation` runs at length."""

from dataclasses import replace

import pytest

import red7core as r7
from bench.online.cheats import CHEATS, VANISHING
from bench.online.simulation import RULE_SETS, SimulatedGame, game_for
from red7core.online.duties import Duties

ONE_ROUND = r7.Rules(scoring=False)
CARRY_WITH_ACTIONS = r7.Rules(actions=True, target=12)
NEED_ACTIONS = ("skips an action", "leaves another card out")


@pytest.mark.parametrize("seed", range(len(RULE_SETS)), ids=lambda seed: str(RULE_SETS[seed]))
def test_nobody_can_peek_and_everybody_gets_a_record(seed):
    game = SimulatedGame(
        seed, replace(RULE_SETS[seed], target=12), None if seed % 3 else VANISHING, after=seed
    )
    game.play()
    assert game.counts["moves"]


@pytest.mark.parametrize("seed", [0, 1])
def test_a_player_can_vanish_at_any_point(seed):
    for after in range(40):
        game = SimulatedGame(seed, replace(ONE_ROUND, draw=True), VANISHING, after=after)
        game.play()
        if not game.culprit:
            break
    assert 3 < after < 39


@pytest.mark.parametrize("cheat", CHEATS)
def test_every_way_of_cheating_is_named(cheat):
    for seed in range(40):
        game = SimulatedGame(seed, CARRY_WITH_ACTIONS if cheat in NEED_ACTIONS else ONE_ROUND, CHEATS[cheat])
        game.play()
        if game.culprit:
            return
    pytest.fail("The cheat never had a chance.")


@pytest.mark.parametrize("pile", ["hands", "deck"])
def test_the_onlooker_notices_a_share_too_many(monkeypatch, pile):
    honest = Duties._to_share

    def careless(duties, stage):
        extra = stage.layout.slots(0) if pile == "hands" else stage.layout.deck
        return [*honest(duties, stage), extra[0]]

    monkeypatch.setattr(Duties, "_to_share", careless)
    with pytest.raises(AssertionError, match="can peek"):
        SimulatedGame(0, ONE_ROUND).play()


@pytest.mark.parametrize(
    ("seed", "oddity"),
    [
        pytest.param(90, "vanishes", id="the unseen cards of nine shuffles must be guessed"),
        pytest.param(1105, "vanishes", id="a card that went on the deck is shuffled in again unseen"),
        pytest.param(1207, "copies a card", id="a hand holds a copy of its own palette card"),
        pytest.param(1257, "", id="one seat both folds and plays on, from two devices"),
    ],
)
def test_a_rare_game(seed, oddity):
    name, game = game_for(seed)
    game.play()
    assert (name, bool(game.culprit)) == (oddity, bool(oddity))
