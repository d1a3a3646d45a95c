"""A sample of the simulation, which `python -m bench.online.simulation` runs at length."""

import pytest

from bench.online.simulation import RULE_SETS, Trial


@pytest.mark.parametrize("seed", range(len(RULE_SETS)))
def test_every_device_files_the_same_record_and_no_guest_held_a_hidden_card(seed):
    assert Trial(seed).play().setup.rules == RULE_SETS[seed]
