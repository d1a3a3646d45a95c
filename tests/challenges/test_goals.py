"""Goals and bans count what really happened. The positions are small enough to check by eye."""

import pytest

import red7core as r7
from red7core.cards import Colour
from red7core.challenges import bans, goals
from red7core.challenges.challenge import Challenge
from red7core.challenges.rounds import rounds_of
from red7core.message import _

FOLD = "end"


def played(hand, palette, other_hand, other_palette, moves, **more):
    hands, palettes = [hand.split(), other_hand.split()], [palette.split(), other_palette.split()]
    return r7.Game.from_position({"hands": hands, "palettes": palettes, **more}).play_all(moves.split())


# You win under Blue with R6, G2 and Y4, for 12 points, after two turns and three cards.
BLUE_WIN = played("R6 Y4 B3 V7", "G2", "O7", "V5", f"+R6 end +O7 end +Y4 >B3 end {FOLD}")
# You win under Red with one card, for 7 points.
RED_WIN = played("R7 Y4", "G2", "O6", "V5", f"+R7 end {FOLD}")
# Your second play leaves you losing, and the other scores 7.
LOSS = played("R6 Y4", "G2", "O7", "V5", "+R6 end +O7 end +Y4 end")
# A 5 plays a 1, which takes a card; then a 7 discards from the palette, for a draw, and wins.
ACTIONS = played(
    "R5 G1 V7", "B6", "R7", "O6 Y2 I2", f"+R5 +G1 ^O6 end +R7 ^Y2 end +V7 >B6 draw {FOLD}", rules="actions"
)
# The other palette is too small for the 1 to reach.
SKIPPED = played("G1", "R7", "O1", "V5", f"+G1 end {FOLD}", rules="actions")
# Seven cards, spent in one turn by a chain of 5s and a discard.
EMPTY_HAND = played(
    "R5 O5 Y5 G5 B5 I6 B2", "R2", "O1", "V4", f"+R5 +O5 +Y5 +G5 +B5 +I6 >B2 end {FOLD}", rules="actions"
)


@pytest.mark.parametrize(
    ("goal", "game", "reached"),
    [
        (goals.win_rounds(1), BLUE_WIN, 1),
        (goals.win_rounds(1), LOSS, 0),
        (goals.win_round_number(1), BLUE_WIN, 1),
        (goals.win_round_number(2), BLUE_WIN, 0),
        (goals.win_under((Colour.BLUE,), 1), BLUE_WIN, 1),
        (goals.win_under((Colour.RED,), 1), BLUE_WIN, 0),
        (goals.win_under((Colour.RED,), 1), LOSS, 0),
        (goals.win_without_changing_rule(1), RED_WIN, 1),
        (goals.win_without_changing_rule(1), BLUE_WIN, 0),
        (goals.win_spending_at_most(3, 1), BLUE_WIN, 1),
        (goals.win_spending_at_most(2, 1), BLUE_WIN, 0),
        (goals.win_spending_at_most(3, 1), ACTIONS, 1),
        (goals.win_with_empty_hand(1), EMPTY_HAND, 1),
        (goals.win_with_empty_hand(1), BLUE_WIN, 0),
        (goals.win_with_discard(1), BLUE_WIN, 1),
        (goals.win_with_discard(1), RED_WIN, 0),
        (goals.win_with_action(7, 1), ACTIONS, 1),
        (goals.win_with_action(1, 1), ACTIONS, 1),
        (goals.win_with_action(3, 1), ACTIONS, 0),
        (goals.win_with_action(1, 1), SKIPPED, 0),
        (goals.win_scoring_at_most(7, 1), RED_WIN, 1),
        (goals.win_scoring_at_most(7, 1), BLUE_WIN, 0),
        (goals.win_with_cards(3, 1), BLUE_WIN, 1),
        (goals.win_with_cards(4, 1), BLUE_WIN, 0),
        (goals.outlast_somebody(1), RED_WIN, 1),
        (goals.outlast_somebody(1), LOSS, 0),
        (goals.score_in_one_round(20), BLUE_WIN, 12),
        (goals.score_in_one_round(20), LOSS, 0),
        (goals.score_cards_at_once(Colour.BLUE, 4), BLUE_WIN, 3),
        (goals.score_cards_at_once(Colour.GREEN, 4), BLUE_WIN, 0),
        (goals.bank_cards(9), BLUE_WIN, 3),
        (goals.build_palette(9), BLUE_WIN, 3),
        (goals.build_palette(9), LOSS, 2),
        (goals.gather_colours(5), BLUE_WIN, 3),
        (goals.win_after_turns(9), BLUE_WIN, 2),
        (goals.win_after_turns(9), LOSS, 0),
        (goals.draw_cards(9), ACTIONS, 1),
        (goals.play_and_discard(9), BLUE_WIN, 1),
        (goals.set_different_rules(7), BLUE_WIN, 1),
        (goals.discard_from_palette(9), ACTIONS, 1),
        (goals.discard_from_palette(9), BLUE_WIN, 0),
        (goals.use_different_actions(4), ACTIONS, 3),
        (goals.chain_fives(9), ACTIONS, 1),
        (goals.take_cards(9), ACTIONS, 1),
        (goals.take_cards(9), SKIPPED, 0),
    ],
)
def test_what_a_goal_counts(goal, game, reached):
    assert goal.reached(rounds_of(game.events)) == reached


@pytest.mark.parametrize(
    ("ban", "breaks_it", "keeps_it"),
    [
        (bans.DISCARDING_HIGH_CARDS, ACTIONS, BLUE_WIN),
        (bans.DISCARDING_WITHOUT_DRAW, BLUE_WIN, ACTIONS),
        (bans.KEEPING_THE_RULE, RED_WIN, played("B3", "G2 Y4", "O1", "V5", ">B3 end")),
        (
            bans.KEEPING_THE_RULE,
            played("R3", "R7", "O1", "V5", ">R3 end"),
            played("B3", "G2", "O1", "V5", FOLD),
        ),
        (bans.TWO_CARDS, BLUE_WIN, RED_WIN),
        (bans.SEVENS, RED_WIN, BLUE_WIN),
        (bans.ODD_CARDS, RED_WIN, BLUE_WIN),
        (bans.LOSING_A_ROUND, LOSS, BLUE_WIN),
        (bans.conceding(7), LOSS, BLUE_WIN),
        (bans.conceding(7), LOSS, played("B3", "G2", "O1", "V6", FOLD)),
    ],
)
def test_what_breaks_a_ban(ban, breaks_it, keeps_it):
    assert any(map(ban.is_broken_in, rounds_of(breaks_it.events)))
    assert not any(map(ban.is_broken_in, rounds_of(keeps_it.events)))


def challenge(**asked):
    return Challenge(**{"name": _(""), "brief": _(""), "opponents": ("moth",), "seed": 1, **asked})


def rounds_going(results):
    """The events of rounds that you win (w) or lose (l), all under Red."""
    games = {"w": RED_WIN, "l": LOSS}
    last_round = {
        letter: [type(event) for event in game.events].index(r7.RoundWon) for letter, game in games.items()
    }
    return [event for letter in results for event in games[letter].events[: last_round[letter] + 1]]


@pytest.mark.parametrize(
    ("asked", "results", "standing"),
    [
        ({"goal": goals.win_rounds(2), "rounds": 4}, "wll", (1, False, "None")),
        ({"goal": goals.win_rounds(2), "rounds": 4}, "wllw", (2, True, "None")),
        ({"goal": goals.win_rounds(2), "rounds": 4}, "wlll", (1, False, "That was the last round.")),
        ({"goal": goals.win_rounds(2), "rounds": 4}, "lll", (0, False, "Too few rounds are left.")),
        ({"goal": goals.win_in_a_row(3), "rounds": 5}, "wlww", (2, False, "None")),
        ({"goal": goals.win_in_a_row(3), "rounds": 5}, "wwl", (0, False, "Too few rounds are left.")),
        ({"goal": goals.win_under_different_rules(2)}, "ww", (1, False, "None")),
        (
            {"goal": goals.win_rounds(1), "ban": bans.SEVENS},
            "w",
            (1, False, "You played a 7 to your palette."),
        ),
    ],
)
def test_a_try_ends_as_soon_as_it_is_decided(asked, results, standing):
    reached, met, missed = challenge(**asked).standing(rounds_going(results))
    assert (reached, met, str(missed)) == standing


def test_the_end_of_the_game_ends_a_try():
    won = played("R7", "G2", "O6", "V5", f"+R7 end {FOLD}", scores=[39, 39])
    lost = played("R7", "G2", "O6", "V5", FOLD, scores=[39, 39])
    assert challenge().standing(won.events).met
    assert str(challenge().standing(lost.events).missed) == "You did not win the game."
    assert str(challenge(goal=goals.win_rounds(2)).standing(won.events).missed) == "The game ended first."


def test_going_out_of_the_last_round_ends_the_try_before_the_others_finish():
    three = challenge(opponents=("moth", "moth"), goal=goals.build_palette(6), rounds=1)
    game = r7.Game.from_position({"hands": [["R1"], ["R2"], ["R3"]], "palettes": [["V1"], ["V2"], ["V3"]]})
    assert str(three.standing(game.play(FOLD).events).missed) == "That was the last round."
