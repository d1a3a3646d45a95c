"""A game to a target of its own."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import red7core as r7
from red7core.bots.analysis import game_chances
from red7core.language.words import rules_name
from red7core.play.seating import deal, seat_players
from red7core.progress.results import result_of
from red7core.rules import parse_rules
from red7core.storage.links import deal_link, read_invitation

SAMPLES = Path(__file__).parent / "samples"
SHORT = r7.Rules(target=15)


def played_out(game):
    while not game.winners:
        game = game.play(r7.bot("frog", 1).choose(game.view(game.to_move)))
    return game


def test_the_first_to_the_target_wins():
    game = played_out(r7.Game.new(3, SHORT, seed=8))
    *earlier, last = [max(event.scores) for event in game.events if isinstance(event, r7.RoundWon)]
    assert max(earlier) < 15 <= last
    assert game.events[-1].ending is r7.Ending.TARGET


def test_every_form_of_a_game_carries_the_target():
    game = deal(r7.Rules(draw=True, target=15), seat_players([None, "fox"]), seed=7)
    view = game.view(0)
    assert r7.loads(r7.dumps(game)) == game
    assert r7.Game.from_position(game.position()).view(0).target == 15
    assert r7.loads(r7.dumps(r7.Game.from_position(game.position()))).view(0).target == 15
    assert r7.View.from_json(view.to_json()) == view == view.sample(1).view(0)
    assert read_invitation(dict(parse_qsl(deal_link(game)[1:]))).matches(game.setup)
    assert str(view.rules) == "scoring+carry+draw+target15"
    assert str(rules_name(SHORT)) == "Standard, to 15"


def test_the_samples_open():
    game = r7.loads((SAMPLES / "record-2-target.txt").read_bytes())
    assert game == played_out(r7.Game.new(2, SHORT, seed=7))
    assert r7.View.from_json((SAMPLES / "view-2.json").read_bytes()) == r7.Game.new(2, SHORT, seed=7).view(0)


@pytest.mark.parametrize("rules", [r7.Rules(), r7.Rules(target=35), r7.Rules(scoring=False, target=15)])
def test_a_game_with_the_usual_target_or_none_is_written_as_version_1(rules):
    game = r7.Game.new(3, rules, seed=7)
    view = json.loads(game.view(0).to_json())
    assert r7.dumps(game).startswith("Red7 record 1\n")
    assert view["version"] == 1
    assert "target" not in f"{r7.dumps(game)} {game.position()} {view} {deal_link(game)}"


@pytest.mark.parametrize("text", ["standard+target15", "Standard target 15", "carry+scoring+target=15"])
def test_the_text_form(text):
    assert parse_rules(text) == SHORT


@pytest.mark.parametrize("target", [0, -5, 201, 15.5, True, "many", "", "9" * 5000])
def test_a_bad_target_is_refused_with_the_limits(target):
    for attempt in (
        lambda: r7.Rules(target=target),
        lambda: parse_rules(f"standard+target{target}"),
        lambda: read_invitation({"target": str(target)}),
    ):
        with pytest.raises(r7.Red7Error, match="from 1 to 200"):
            attempt()


def test_a_link_that_lost_its_target_is_refused():
    link = dict(parse_qsl(deal_link(r7.Game.new(2, SHORT, seed=7))[1:]))
    del link["target"]
    with pytest.raises(r7.Red7Error, match="cut short"):
        read_invitation(link)


def test_a_position_is_held_to_its_own_target():
    table = {"hands": [["R5"], ["G1"]], "palettes": [["I5"], ["R7"]], "scores": [45, 0]}
    assert r7.Game.from_position(table | {"rules": {"target": 50}}).scores == (45, 0)
    with pytest.raises(r7.Red7Error, match="the target is 15"):
        r7.Game.from_position(table | {"rules": {"target": 15}, "scores": [15, 0]})


def test_the_analysis_plays_for_the_target():
    table = {"hands": [["R5", "O6"], ["G1", "V2"]], "palettes": [["I5"], ["R7"]], "scores": [0, 8]}

    def after_giving_up(target):
        view = r7.Game.from_position(table | {"rules": {"target": target}}).view(0)
        return next(option.game_chance for option in r7.analyse(view) if option.gives_up)

    assert 0 == after_giving_up(15) < after_giving_up(16) < after_giving_up(40) < after_giving_up(200) < 0.5


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_lead_counts_for_less_in_a_longer_game(players):
    scores = [10] + [0] * (players - 1)
    chances = [game_chances(r7.Rules(target=target), scores)[0] for target in (20, 45, 60, 100, 200)]
    assert chances == sorted(chances, reverse=True)
    assert chances[-1] > 1 / players


@pytest.mark.parametrize(("target", "rated"), [(15, False), (40, True), (50, False)])
def test_only_a_game_to_the_usual_target_is_rated(target, rated):
    game = deal(r7.Rules(target=target), seat_players([None, "fox"]), seed=7).resign(0)
    result = result_of(game, "2026-01-01T00:00:00Z")
    assert (result.rated, result.margin) == (rated, -target)
