import doctest
import json
import pickle
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import red7core as r7
from red7core import game as game_module
from red7core import winning
from red7core.cards import ALL_CARDS
from red7core.events import Ending, RoundBegan, TurnEnded
from red7core.moves import END
from tests.tables import RULE_SETS, random_games, seeded, seeds, table, texts

every_table = pytest.mark.parametrize(
    ("rules", "players"), [(rules, players) for rules in RULE_SETS for players in (2, 3, 4)], ids=str
)


def all_cards(position):
    piles = [*position["hands"], *position["palettes"]]
    piles += [position[pile] for pile in ("canvas", "deck", "used", "banked")]
    return sorted(card for pile in piles for card in pile)


def redealt(game, seat, random):
    """The same game with every card that a seat cannot place moved somewhere else."""
    hidden = sorted(game.view(seat).unseen)
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    old = game.table
    deck = replace(
        old.deck,
        seed=old.deck.seed + 1,
        cards=tuple(swap.get(card, card) for card in old.deck.cards),
        used=frozenset(swap.get(card, card) for card in old.deck.used),
    )
    hands = tuple(frozenset(swap.get(card, card) for card in hand) for hand in old.hands)
    new = replace(old, hands=hands, deck=deck)
    return replace(game, table=new, turn=replace(game.turn, hand=hands[game.turn.seat]))


@every_table
@seeded(3)
@given(seed=seeds)
def test_invariants_hold_to_the_end_of_a_random_game(rules, players, seed):
    random, events = Random(seed), 0
    for count, game in enumerate(random_games(r7.Game.new(players, rules, seed), seed)):
        assert count < 3000
        position = game.position()
        assert all_cards(position) == sorted(texts(ALL_CARDS))
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves)
        assert bool(moves) != bool(game.winners)

        last = game.events[-1]
        if len(game.events) > events and isinstance(last, TurnEnded) and last.survived:
            live = [
                [] if seat in position["out"] else cards for seat, cards in enumerate(position["palettes"])
            ]
            assert r7.leader(position["rule"], live) == last.seat
        events = len(game.events)

        seat = random.randrange(players)
        view = game.view(seat)
        assert redealt(game, seat, random).view(seat) == view
        for other in set(range(players)) - {seat}:
            assert game.table.hands[other] - view.known_hands[other] <= view.unseen
    assert r7.loads(r7.dumps(game)) == game


def test_a_view_is_the_same_whatever_the_other_hand_the_deck_and_the_seed():
    one = table("R5 O6 | G1 G2", "I5 | R7", deck="Y1 Y2", used="B1")
    other = r7.Game.from_position(
        one.position() | {"hands": [["R5", "O6"], ["Y2", "V3"]], "deck": ["G2", "G1"]}, 9
    )
    assert one.view(0) == other.view(0)
    assert one.view(1) != other.view(1)


def test_a_note_is_no_part_of_a_view():
    game = table("R2 | G1 | G2", "V1 | R7 | V2").play(replace(END, note="a secret"))
    view = game.view(1)
    assert "a secret" in r7.dumps(game)
    assert b"a secret" not in pickle.dumps(view)


def test_a_view_remembers_earlier_rounds_until_the_shuffle():
    game = r7.Game.new(2, seed=3)
    known = game.table.hands[0].union(*game.table.palettes)
    assert game.play("end").view(0).remembered == known
    assert not game.play_all(["end"] * 3).view(0).remembered


def test_a_card_left_on_the_deck_is_known_in_the_next_deal():
    game = table("R7 | G1", "V2 | G4", "+R7 ^V2 end end", rules={"actions": True})
    assert texts(game.view(1).known_hands[0]) == {"V2"}


def test_a_standard_seed_gives_the_same_deals_however_it_is_played():
    def deals(seed):
        games = random_games(r7.Game.new(3, seed=11), seed)
        return [game.table.hands for game in games if isinstance(game.events[-1], RoundBegan)][:4]

    assert deals(1) == deals(2)


def test_the_seat_after_the_highest_card_starts():
    for seed in range(20):
        game = r7.Game.new(4, seed=seed)
        assert game.to_move == (r7.leader("red", game.position()["palettes"]) + 1) % 4


@pytest.mark.parametrize(("players", "target"), [(2, 40), (3, 35), (4, 30)])
def test_the_target_ends_the_game(players, target):
    def after_round(score):
        hands, palettes = (
            "|".join(["G1", "G2", "G3", "G4"][:players]),
            "|".join(["V1", "R7", "V2", "V3"][:players]),
        )
        return table(hands, palettes, "end", scores=[0, score, 0, 0][:players], out=list(range(2, players)))

    assert after_round(target - 7).winners == (1,)
    assert after_round(target - 8).winners == ()


def test_bank_keeps_the_scored_cards_out_of_the_game():
    position = table("R2 | G1", "V1 | R7", "end", rules="advanced").position()
    assert (position["banked"], position["used"], len(position["deck"])) == (["R7"], [], 32)


def test_too_few_cards_end_the_game_and_equal_scores_share_it():
    game = table("R2 | G1", "V1 | R7", "end", deck="", scores=[7, 0])
    assert (game.winners, game.events[-1].ending) == ((0, 1), Ending.NO_CARDS)


def test_resigning_gives_the_game_to_the_best_of_the_others():
    game = table("R2 | G1 | G2", "V1 | R7 | V2", scores=[20, 3, 9]).resign(0)
    assert (game.winners, game.legal_moves()) == ((2,), [])


def test_resigning_a_single_round_gives_it_to_those_still_in():
    assert table("R2 | G1 | G2", "V1 | V2 | R7", rules="quick", out=[1]).resign(0).winners == (2,)


@pytest.mark.parametrize("moves", [None, 5, "+R2 end"])
def test_several_moves_must_come_as_a_list(moves):
    with pytest.raises(r7.Red7Error, match="as a list"):
        table("R2 | G1", "V1 | R7").play_all(moves)


def test_a_position_round_trips_through_json():
    game = r7.Game.new(3, "actions", 5).play("end")
    assert r7.Game.from_position(json.loads(json.dumps(game.position()))).position() == game.position()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"deck": ["R5"]}, "R5 is listed twice"),
        ({"to_move": 2}, "no seat 2"),
        ({"to_move": True}, "no seat True"),
        ({"out": [0]}, "Seat 0 is out"),
        ({"out": [1]}, "two players must still be in"),
        ({"hands": [["R5"]]}, "2 to 4 players"),
        ({"palettes": [["I5"]]}, "2 hands but 1 palettes"),
        ({"scores": [1]}, "2 players but 1 scores"),
        ({"scores": [-1, 0]}, "A score is a whole number"),
        ({"scores": [40, 0]}, "already won"),
        ({"rule": "blue", "canvas": ["G3"]}, "last card on the canvas is G3"),
        ({"rules": {"deck": "keep"}}, "'carry' or 'bank'"),
        ({"rules": {"draws": True}}, "not a switch"),
        ({"pallettes": []}, "no field 'pallettes'"),
    ],
)
def test_a_malformed_position_names_its_fault(change, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        r7.Game.from_position({"hands": [["R5"], ["G1"]], "palettes": [["I5"], ["R7"]]} | change)


@pytest.mark.parametrize(
    "arguments",
    [{"players": 1}, {"players": 5}, {"players": "2"}, {"rules": "basic"}, {"seed": 1.5}, {"seed": "7"}],
)
def test_malformed_settings_are_refused(arguments):
    with pytest.raises(r7.Red7Error):
        r7.Game.new(**arguments)


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 5)
    | st.floats()
    | st.sampled_from(["R1", "v2", "red", "quick", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["deck", "draw", 1]), inner),
    max_leaves=6,
)


@seeded(400)
@given(st.dictionaries(st.sampled_from(list(r7.Game.new(seed=0).position())), json_values, max_size=2))
def test_any_position_is_playable_or_refused(change):
    try:
        game = r7.Game.from_position({"hands": [["R5"], ["G1"]], "palettes": [["I5"], ["R7"]]} | change)
    except r7.Red7Error:
        return
    assert r7.loads(r7.dumps(game.play("end"))) == game.play("end")


@pytest.mark.parametrize("module", [game_module, winning])
def test_docstring_examples(module):
    result = doctest.testmod(module)
    assert result.attempted
    assert not result.failed
