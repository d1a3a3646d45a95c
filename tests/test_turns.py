import pytest

import red7core as r7
from red7core.events import Obstacle, Skipped
from tests.tables import table, texts

RULEBOOK = {"hands": "I4 O5 | B1", "palettes": "Y4 G2 I6 | R6 V5 V1", "rules": "advanced", "deck": "G7 Y1"}
TAKING = {"hands": "G1 B5 | R1", "palettes": "Y4 G2 I6 | B7 O3 O4 V1", "rules": "actions", "deck": "G7 Y1"}
BOUND = {"hands": "G1 V2 | R1", "palettes": "Y2 | R7 R6", "rules": "actions", "moves": "+G1 ^R7"}
SEVEN = {"hands": "V7 R2 | B1", "palettes": "Y4 G2 I6 I4 | R6 V5 V1", "rules": "actions", "deck": "G7 Y1"}


@pytest.mark.parametrize(
    ("game", "legal"),
    [
        pytest.param(table(**RULEBOOK, moves="+I4 >O5"), "draw end", id="a high discard earns a draw"),
        pytest.param(table("R2 | G1", "V1 | R7"), "+R2 end", id="a discard must win"),
        pytest.param(table("R5 O6 | G1", "I5 | R7", "+R5"), ">O6 end", id="play and discard together"),
        pytest.param(table("R5 B2 | G1", "I1 | G4", "+R5", rules="advanced"), ">B2 end", id="actions off"),
        pytest.param(table("V1 R6 | G1", "I2 | G4", ">V1", rules="advanced"), "end", id="equal earns none"),
        pytest.param(
            table("V6 | G1", "I2 | G4", ">V6", rules="advanced", deck=""), "end", id="no card to draw"
        ),
        pytest.param(
            table("R5 V2 | G1", "I1 | G4", "+R5", rules="actions"), "+V2", id="a 5 takes the last card"
        ),
        pytest.param(table("R5 O5 V2 | G1", "I1 | G4", "+R5 +O5", rules="actions"), "+V2", id="5s chain"),
        pytest.param(
            table("G1 V2 | R1", "Y2 Y3 | R7", "+G1", rules="actions"), ">V2 end", id="a 1 is skipped"
        ),
        pytest.param(table(**BOUND), ">V2", id="after a take the turn must win"),
        pytest.param(table("R7 | G1", "V2 | G4", "+R7", rules="actions"), "^V2", id="a 7 never moves itself"),
        pytest.param(table(**SEVEN, moves="+V7 >I4"), "end", id="no second discard after a 7's"),
        pytest.param(table(**SEVEN, moves="+V7 ^I4"), ">R2 end", id="a discard after a 7 to the deck"),
    ],
)
def test_legal_moves(game, legal):
    assert texts(game.legal_moves()) == set(legal.split())


def test_the_rulebooks_pair_of_4s_scores_8():
    assert table(**RULEBOOK, moves="+I4 >O5 draw end").position()["scores"] == [8, 0]


def test_a_7_discards_from_the_palette():
    position = table(**SEVEN, moves="+V7 >I4 end").position()
    assert (position["to_move"], position["rule"], position["out"]) == (1, "indigo", [])


def test_a_7s_discard_can_earn_the_draw():
    assert "draw" in texts(table("R7 | G1", "R4 | G5", "+R7 >R4", rules="actions").legal_moves())


def test_a_1_takes_a_card_and_the_draw_fetches_it():
    game = table(**TAKING, moves="+G1 ^B7 >B5 draw")
    assert game.position()["hands"][0] == ["B7"]
    assert texts(game.view(1).known_hands[0]) == {"B7"}


def test_a_3_draws_a_card_that_may_be_the_discard():
    game = table("R3 | G1", "V2 | G7", "+R3", rules="actions", deck="V6 Y1")
    assert texts(game.legal_moves()) == {">V6", "end"}


def test_a_draw_from_an_empty_deck_shuffles_the_used_pile():
    game = table("V6 | G1", "I2 | G4", ">V6 draw", rules={"draw": True}, deck="", used="R7")
    assert game.position()["hands"][0] == ["R7"]


@pytest.mark.parametrize(
    ("hands", "palettes", "obstacle"),
    [
        ("R7 | G2", " | G4", Obstacle.NO_OTHER_CARD),
        ("R5 | G2", "V2 | G4", Obstacle.EMPTY_HAND),
        ("R3 | G2", "V2 | G4", Obstacle.EMPTY_DECK),
        ("R1 | G2", "V2 | G4", Obstacle.NO_PALETTE_IN_REACH),
        ("R1 | G2", "V2 | G4 G6", Obstacle.NO_WINNING_TAKE),
    ],
)
def test_a_skipped_action_says_why(hands, palettes, obstacle):
    event = table(hands, palettes, f"+{hands[:2]}", rules="actions", deck="").events[-1]
    assert isinstance(event, Skipped)
    assert event.obstacle is obstacle


def test_with_no_way_to_win_ending_the_turn_ends_the_game():
    game = table("R2 | G1", "V1 | R7", "end", rules="quick")
    assert (game.winners, game.legal_moves()) == ((1,), [])


def test_an_empty_hand_is_out_only_on_its_own_turn():
    assert table("R7 | G1", "I1 | G4", "+R7 end end", rules="quick").winners == (0,)


def test_doing_nothing_is_giving_up_even_while_winning():
    assert table("R2 | G1", "R7 | V1", "end", rules="quick").winners == (1,)


def test_the_palette_of_a_player_who_is_out_does_not_count():
    assert table("V3 | G1 | B1", "V1 | R7 | V2", "+V3 end", out=[1]).to_move == 2


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (table("B1 | G1", "R2 O2 | Y3 G3 V3"), ">B1", "Under blue, Player B has 3 colours to your 2."),
        (
            table("B1 | G1", "R2 | Y3"),
            ">B1",
            "you each have 1 colour, and Player B's yellow 3 beats your red 2",
        ),
        (table("G2 | G1", "R1 | Y3"), ">G2", "Under green, you have no even cards."),
        (table("G2 | G1", "R1 | Y3"), "+G1", "The green 1 is not in your hand."),
        (table("G2 G3 | G1", "R1 | Y3", "+G2"), "+G3", "already played"),
        (table("V2 G3 | G1", "R1 | Y7", ">V2"), "+G3", "The discard comes last"),
        (table("V2 | G1", "R1 | Y7", ">V2"), "draw", "without the draw"),
        (table("V1 | G1", "R1 | Y7", ">V1", rules="advanced"), "draw", "greater than your palette's 1 card"),
        (table("V2 | G1", "R1 | Y7"), "^R1", "Only the action of a 7 or a 1"),
        (table(**SEVEN, moves="+V7"), "end", "First carry out the 7's action"),
        (table(**SEVEN, moves="+V7"), "^V7", "never itself"),
        (table(**SEVEN, moves="+V7"), ">R2", "your own palette"),
        (table(**SEVEN, moves="+V7"), ">I6", "Under indigo"),
        (table(**TAKING, moves="+G1"), "^Y4", "not in the palette of an opponent"),
        (table(**BOUND), "end", "you must end the turn winning"),
        (table("R2 | G1", "V1 | R7", "end", rules="quick"), "end", "The game is over"),
        (table("R2 | G1", "V1 | R7"), "+R9", "not a card"),
        (table("R2 | G1", "V1 | R7"), "R2", "not a move"),
        (table("R2 | G1", "V1 | R7"), None, "not a move"),
        (table("R2 | G1", "V1 | R7"), "+R2 end", "one at a time"),
    ],
)
def test_a_refusal_says_why(game, move, reason):
    with pytest.raises(r7.Red7Error, match=reason):
        game.play(move)
