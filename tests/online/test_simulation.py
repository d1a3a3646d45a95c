"""A sample of the simulation, which `python -m bench.online.simulation` runs at length."""

import pytest

import red7core as r7
from bench.online.cheats import CHEATS
from bench.online.simulation import RULE_SETS, SimulatedGame

_CARRY_WITH_ACTIONS = r7.Rules(actions=True, target=12)
SEEDS = {"skips an action": range(40), "leaves another card out": range(40)}
"""The cheats that need the actions and some luck, and the seeds to try them with."""


@pytest.mark.parametrize("seed", range(len(RULE_SETS)), ids=lambda seed: str(RULE_SETS[seed]))
def test_nobody_can_peek_and_everybody_gets_a_record_even_if_a_player_vanishes(seed):
    rules = RULE_SETS[seed]
    short = r7.Rules(rules.scoring, rules.deck, rules.draw, rules.actions, 12 if rules.scoring else None)
    trial = SimulatedGame(seed, short, "vanishes" if seed % 3 == 0 else "", after=seed)
    trial.play()
    assert trial.counts["moves"]


@pytest.mark.parametrize("cheat", CHEATS)
def test_every_way_of_cheating_is_named(cheat):
    for seed in SEEDS.get(cheat, range(20)):
        trial = SimulatedGame(seed, _CARRY_WITH_ACTIONS if cheat in SEEDS else r7.Rules(scoring=False), cheat)
        trial.play()
        if trial.counts[cheat]:
            return
    pytest.fail("The cheat never had a chance.")
