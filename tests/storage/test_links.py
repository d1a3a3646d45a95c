import base64
import zlib
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import red7core as r7
from red7core.play.seating import deal, seat_players
from red7core.storage.links import (
    deal_link,
    read_invitation,
    read_pace,
    read_puzzle,
    read_record_link,
    record_link,
)
from tests.tables import RULE_SETS, finished, table

SAMPLES = Path(__file__).parents[1] / "samples"


def invitation(query):
    return read_invitation(dict(parse_qsl(query.lstrip("?"), keep_blank_values=True)))


@pytest.mark.parametrize("levels", [[None, "easy"], [None, "hard", "easy"], ["easy", None], [None] * 4])
@pytest.mark.parametrize("rules", RULE_SETS[::3], ids=str)
def test_a_deal_link_gives_the_same_game(rules, levels):
    game = deal(rules, seat_players(levels), seed=-12)
    assert invitation(deal_link(game.play("end"))).accept() == game


def test_each_part_of_a_link_is_optional():
    assert invitation("pace=instant&utm_source=x") is None
    assert invitation("players=3").levels == (None, "medium", "medium")
    assert invitation("bot=EASY").accept().setup.rules == r7.Rules()


def test_a_link_matches_only_the_game_that_it_describes():
    setup = invitation("seed=7&bot=easy").accept().setup
    assert invitation("bot=easy").matches(setup)
    assert not any(invitation(other).matches(setup) for other in ("seed=8&bot=easy", "seed=7", "rules=quick"))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("seed=abc", "A seed is a whole number"),
        ("seed=", "A seed is a whole number"),
        ("seed=" + "9" * 5000, "at most 100 digits"),
        ("players=5", "2 to 4 players"),
        ("rules=chess", "not a rule set"),
        ("bot=genius", "not a bot level"),
        ("players=4&bot=easy,hard", "does not match its bots"),
        ("seats=person", "2 to 4 players"),
    ],
    ids=range(8),
)
def test_a_bad_parameter_names_its_fault(query, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        invitation(query)


def test_a_bad_pace_names_its_fault():
    with pytest.raises(r7.Red7Error, match="'warp' is not a pace"):
        read_pace({"pace": "warp"})


@pytest.mark.parametrize("name", ["odd-1", "easy-0", "easy"])
def test_a_bad_puzzle_is_refused_without_loading_the_puzzles(name):
    with pytest.raises(r7.Red7Error, match="not a puzzle"):
        read_puzzle(name)


def test_a_position_travels_as_a_record():
    game = table("R5 O6 | G1", "I5 | R7")
    assert read_record_link(deal_link(game.play("end"))) == game


def test_a_released_record_link_opens_whole():
    game = read_record_link((SAMPLES / "link-1.txt").read_text("utf-8"))
    assert r7.dumps(game) == (SAMPLES / "record-1.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (record_link(finished())[:-9], "cut short"),
        ("#record=1.é", "damaged"),
        ("#record=2.abc", "newer version"),
        ("#record=1." + base64.urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode(), "too large"),
    ],
    ids=range(4),
)
def test_a_bad_record_link_names_its_fault(link, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        read_record_link(link)
