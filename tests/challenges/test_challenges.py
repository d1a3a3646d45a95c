"""All forty-nine: each can be won, and none repeats another."""

import pytest

import red7core as r7
from bench.challenges import deals, rates
from bench.challenges.solutions import read_solutions, replay
from red7core.challenges.opponents import CHALLENGES
from red7core.challenges.rounds import YOU
from red7core.progress.challenges import KEYS


def test_each_opponent_sets_seven():
    assert tuple(CHALLENGES) == KEYS
    assert len(KEYS) == 49


@pytest.mark.parametrize("key", CHALLENGES)
def test_the_stored_solution_meets_the_goal(key):
    """If this fails after a change to an opponent, run `python -m bench.challenges.solutions`."""
    challenge = CHALLENGES[key]
    assert not challenge.standing(challenge.begin().events).is_over
    game = replay(challenge, read_solutions()[key])
    assert challenge.standing(game.events).met
    assert game.setup.people == [YOU]


def test_no_two_share_a_name_or_a_brief():
    assert len({each.name for each in CHALLENGES.values()}) == 49
    assert len({each.brief for each in CHALLENGES.values()}) == 49


def test_they_lead_through_every_switch_and_table_size():
    setups = [each.begin().setup for each in CHALLENGES.values()]
    assert {len(setup.players) for setup in setups} == {2, 3, 4}
    alone = {(setup.rules.draw, setup.rules.deck, setup.rules.actions) for setup in setups}
    assert {
        (True, "carry", False),
        (False, "bank", False),
        (False, "carry", True),
        (True, "bank", True),
    } < alone


def test_a_deal_keeps_the_cards_that_its_challenge_names():
    for challenge in CHALLENGES.values():
        position = challenge.begin().position()
        assert set(challenge.hand.split()) <= set(position["hands"][YOU])
        assert {len(hand) for hand in position["hands"]} == {7}
        for seat, palette in challenge.palettes.items():
            assert set(position["palettes"][seat]) == set(palette.split())
        assert r7.leader("red", position["palettes"]) == (position["to_move"] - 1) % len(position["hands"])


def test_the_benchmark_and_the_search_for_deals_run(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["rates", "--tries", "2", "--jobs", "1", "moth-1"])
    rates.main()
    assert "| `moth-1` | First light |" in capsys.readouterr().out
    monkeypatch.setattr("sys.argv", ["deals", "--tries", "1", "--jobs", "1", "moth-1"])
    deals.main()
    assert capsys.readouterr().out.startswith("moth-1: seed=1, ease ")
