"""Views as text, games sampled from views, and positions taken in mid-turn."""

import json
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import red7core as r7
from red7core.errors import NewerVersionError
from tests.tables import finished, random_games, seeded, table, texts

SAMPLE = Path(__file__).with_name("samples") / "view-1.json"
every_table = pytest.mark.parametrize(
    ("rules", "players"),
    [("quick", 3), ("standard", 2), ("advanced", 3), ("actions", 2), ("scoring+carry+draw+actions", 4)],
)

# Every kind of half-made turn: hands, palettes, the moves so far, and the deck.
HALF_TURNS = [
    ("R6 O2 | G1 G2", "V2 | Y4", "+R6", "B2 B4"),
    ("R6 V4 | G1 G2", "V2 | Y4", "+R6 >V4", "B2 B4"),
    ("R5 O5 Y6 | G1 G2", "V2 | Y4", "+R5 +O5", "B2 B4"),
    ("R5 | G1 G2", "V2 | Y4", "+R5", "B2 B4"),
    ("R7 O2 | G1 G2", "R2 | Y4", "+R7", "B2 B4"),
    ("R7 O2 | G1 G2", "R2 | Y4", "+R7 >R2", "B2 B4"),
    ("R7 O2 | G1 G2", "R2 | Y4", "+R7 ^R2 >O2", "B2 B4"),
    ("R3 | G1 G2", "V2 | Y4", "+R3", "V4 B4"),
    ("R3 | G1 G2", "V2 | Y4", "+R3 >V4", "V4"),
    ("R3 O2 | G1 G2", "V2 | Y4", "+R3", ""),
    ("R1 V4 | G1 G2 | G3", "V2 | Y4 Y6 | B6", "+R1", "B2 B4"),
    ("R1 V4 | G1 G2 | G3", "V2 | Y4 Y6 | B6", "+R1 ^Y6", "B2 B4"),
    ("R1 R2 R4 | G1 G2", "V2 | Y7 R7", "+R1", "B2 B4"),
]


@pytest.fixture(params=HALF_TURNS, ids=lambda case: f"{case[1]}: {case[2]}")
def half_turn(request):
    hands, palettes, moves, deck = request.param
    return table(hands, palettes, moves, deck=deck, rules="actions")


def moments(rules, players):
    return islice(random_games(r7.Game.new(players, rules, seed=players), players), 160)


@every_table
def test_a_sample_shows_the_same_view_and_can_be_played_on(rules, players):
    for number, game in enumerate(moments(rules, players)):
        view = game.view(number % players)
        sample = view.sample(number)
        assert sample.view(view.seat) == view
        assert sample.scores == game.scores
        if not game.winners:
            assert sample.turn.step is game.turn.step
            sample.play(sample.legal_moves()[0])


def test_a_sample_agrees_with_every_seat_in_mid_turn(half_turn):
    for seat in range(len(half_turn.scores)):
        view = half_turn.view(seat)
        for seed in range(10):
            sample = view.sample(seed)
            assert sample.view(seat) == view
            assert (sample.turn.step, sample.turn.must_win) == (half_turn.turn.step, half_turn.turn.must_win)
            assert sample.legal_moves()
        assert r7.View.from_json(view.to_json()) == view


def test_a_sample_follows_a_3_that_reshuffles_or_draws_a_known_card():
    reshuffled = table("R3 | G1", "V2 | Y4", "+R3", deck="", used="B2 B4", rules="carry+actions")
    known = table("R7 V4 | R3 G2", "V2 | Y4", "+R7 ^V2 end +R3", rules="actions")
    for view in (game.view(seat) for game in (reshuffled, known) for seat in (0, 1)):
        assert view.sample(1).view(view.seat) == view
    assert "V2" in known.view(0).sample(1).position()["hands"][1]


def test_a_sample_depends_on_the_view_and_the_seed_alone():
    one, other = (table(f"R5 | {hand}", "V2 | Y4").view(0) for hand in ("G1 G2", "B1 B2"))
    assert one.sample(1) == other.sample(1)
    assert one.sample(1).position() != one.sample(2).position()


def test_every_unseen_card_is_as_likely_to_be_dealt():
    view = r7.Game.new(seed=1).view(0)
    dealt = Counter(card for seed in range(800) for card in view.sample(seed).view(1).hand)
    assert set(dealt) == view.unseen
    assert all(100 < count < 180 for count in dealt.values())  # 140 on average.


def test_a_sample_played_to_its_end_has_a_record():
    *_, game = islice(moments("actions", 2), 40)
    *_, end = random_games(game.view(0).sample(3), 3)
    assert r7.loads(r7.dumps(end)).position() == end.position()


def test_a_finished_game_can_be_sampled_and_written():
    for game in (finished(), table("R6 | G1", "V2 | Y4", "+R6").resign(0)):
        view = game.view(0)
        assert view.sample(1).view(0) == view
        assert r7.View.from_json(view.to_json()) == view


def test_a_position_taken_in_mid_turn_allows_no_second_play(half_turn):
    rebuilt = r7.Game.from_position(json.loads(json.dumps(half_turn.position())))
    assert rebuilt.legal_moves() == half_turn.legal_moves()
    assert rebuilt.position() == half_turn.position()


@every_table
def test_a_position_can_be_rebuilt_at_any_move(rules, players):
    for game in moments(rules, players):
        if not game.winners:
            assert ("turn" in game.position()) == bool(game.turn.moves)
            assert r7.Game.from_position(game.position()).legal_moves() == game.legal_moves()


@pytest.mark.parametrize(
    "turn", [["+O2"], ["+R6", "+V2"], [">R6"], ["+R6", "end"], "+R6", [7], ["^B2"]], ids=str
)
def test_a_turn_that_does_not_fit_its_position_is_refused(turn):
    position = table("R6 O2 | G1", "V2 | Y4", "+R6", deck="B2").position()
    with pytest.raises(r7.Red7Error):
        r7.Game.from_position(position | {"turn": turn})


@every_table
def test_a_view_comes_back_equal_from_its_text(rules, players):
    for number, game in enumerate(islice(moments(rules, players), 0, None, 4)):
        view = game.view(number % players)
        assert r7.View.from_json(view.to_json()) == view


def test_the_text_of_a_view_names_no_hidden_card():
    view = r7.Game.new(seed=1).view(0)
    assert not [card for card in texts(view.unseen) if card in view.to_json()]


def test_the_first_format_still_opens():
    view = r7.View.from_json(SAMPLE.read_bytes())
    assert (view.round, view.seat, view.scores) == (2, 1, (7, 0))
    assert json.loads(view.to_json()) == json.loads(SAMPLE.read_bytes())
    assert r7.View.from_json(SAMPLE.read_text("utf-8").encode("utf-16")) == view


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not a view"),
        ({"seat": 9}, "no seat 9"),
        ({"scores": [1]}, "one entry for each seat"),
        ({"hand": ["Z9"]}, "'Z9' is not a card"),
        ({"deck_size": 49}, "No game"),
        ({"turn": None}, "No game"),
        ({"events": []}, "how the round began"),
    ],
)
def test_an_impossible_view_is_refused_with_the_cause(change, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        r7.View.from_json(json.dumps(json.loads(SAMPLE.read_bytes()) | change))


@pytest.mark.parametrize(
    "text", [None, "", "[]", "[" * 100_000, " " * 2_000_001, "9" * 5000], ids=lambda _: ""
)
def test_what_is_not_a_view_is_refused(text):
    with pytest.raises(r7.Red7Error):
        r7.View.from_json(text)


def test_a_newer_format_says_so():
    with pytest.raises(NewerVersionError):
        r7.View.from_json('{"format": "red7 view", "version": 3}')


def places(data):
    """Every list or object in some JSON data, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


leaves = (
    st.none() | st.booleans() | st.integers(-1, 50) | st.sampled_from(["R7", "V1", "+R1", "end", "red", ""])
)
values = st.recursive(leaves, lambda inner: st.lists(inner, max_size=3), max_leaves=4)


@seeded(400)
@given(place=st.integers(0, 10**4), value=values, removed=st.booleans())
def test_a_damaged_view_is_refused_or_can_be_played_from(place, value, removed):
    data = json.loads(SAMPLE.read_bytes())
    data["events"] = data["events"][-8:]
    every = list(places(data))
    holder, key = every[place % len(every)]
    holder[key] = value
    if removed:
        del holder[key]
    view = None
    with suppress(r7.Red7Error):
        view = r7.View.from_json(json.dumps(data))
    if view and view.turn:
        assert r7.bot("frog", 1).choose(view) in view.legal_moves()
