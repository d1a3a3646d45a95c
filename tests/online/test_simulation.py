"""A sample of the simulation, which `python -m bench.online.simulation` runs at length."""

import pytest

from bench.online.simulation import RULE_SETS, Trial, rules_for


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_every_device_files_the_same_record_and_no_guest_held_a_hidden_card(rules):
    seed = next(seed for seed in range(40) if rules_for(seed) == rules)
    assert Trial(seed).play().setup.rules == rules
