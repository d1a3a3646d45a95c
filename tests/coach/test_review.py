from dataclasses import replace

import pytest

import red7core as r7
from red7core.bots.analysis import Option, game_chances
from red7core.coach.grading import Appraisal, stake
from red7core.coach.hints import hinting
from red7core.coach.review import Point, Review, retry, reviewing
from red7core.moves import read_moves
from tests.coach.claims import can_stay_in, check_reason
from tests.coach.plain import LONGEST_TEXT, result, stays_in, turns
from tests.tables import random_games, table


def option(moves, chance, **fields):
    return Option(tuple(read_moves(moves)), chance, chance, **fields)


def opening(players, rules, seed, moves):
    """The first moves of a carelessly played game."""
    games = random_games(r7.Game.new(players, rules, seed), seed)
    return next(game for game in games if game.winners or len(game.moves) == moves)


def point(**fields):
    return replace(Point(0, 1, 0.5, (), 0.0, None, False, (), ""), **fields)


@pytest.mark.parametrize(
    ("players", "rules", "seed"), [(2, "standard", 1), (2, "quick", 2), (4, "advanced", 3), (3, "actions", 4)]
)
def test_a_review_agrees_with_the_hints_and_tells_the_truth(players, rules, seed):
    game = opening(players, rules, seed, 60)
    history, review = list(game.history()), result(reviewing(game, 0))
    assert review.done
    assert len(review.points) == review.total > 0
    for each in review.points:
        before = history[each.index]
        hint = result(hinting(before.view(0)))
        assert game.moves[each.index :][: len(each.played)] == each.played
        assert (each.chance, each.round) == (hint.game_chance, before.position()["round"])
        assert each.better == (hint.moves if each.grade else ())
        assert not (each.grade and (each.forced or each.played == hint.moves))
        if each.grade:
            assert len(each.why) <= LONGEST_TEXT
            check_reason(each.why, before, each.better, each.played)
    assert max(len(review.luck), len(review.skill)) <= LONGEST_TEXT


def test_a_review_grows_and_is_the_same_for_the_same_record():
    game = opening(2, "standard", 5, 25)
    steps = list(reviewing(game, 1))
    final = steps[-1]
    assert all(step.points == final.points[: len(step.points)] and not step.done for step in steps[:-1])
    assert {len(step.points) for step in steps} == set(range(final.total + 1))
    assert result(reviewing(r7.loads(r7.dumps(game)), 1)) == final


def test_a_turn_is_graded_the_same_whatever_the_hidden_cards_were():
    turn = "+B6 >I2 end"
    one, other = (table(f"B6 I2 R7 | {hand}", "V3 | O5", turn) for hand in ("Y1 G4 R3", "O7 Y7 G6"))
    assert result(reviewing(one, 0)) == result(reviewing(other, 0))


def test_a_three_splits_its_turn_since_the_card_drawn_was_not_known_before():
    game = table("B3 R4 | O1 I4", "G2 | R7 Y6", "+B3 end", rules="carry+actions", deck="V6 O4")
    gamble, slip = result(reviewing(game, 0)).points
    assert (gamble.index, gamble.grade, gamble.forced) == (0, None, True)
    assert (slip.index, slip.mid_turn, str(slip.better)) == (1, True, "(>V6, end)")
    assert slip.grade
    assert retry(game, slip).brief == "In the game, you chose to end your turn. Find a better turn."


@pytest.mark.parametrize("turn", ["end", "+I2 end"])
def test_throwing_away_a_won_game_is_a_blunder(turn):
    (slip,) = result(reviewing(table("R7 I2 | ", "V3 | O5", turn, rules="quick"), 0)).points
    assert (slip.grade, slip.chance, slip.loss) == ("blunder", 1, 1)
    assert slip.why.startswith("You had a way to stay in.")


def test_going_out_with_no_way_to_stay_in_is_forced():
    game = table("R2 Y5 | O6 G3", "B4 V1 | R7 G7")
    assert not can_stay_in(game)
    review = result(reviewing(game.play_all(["+R2", "end"]), 0))
    assert [(each.forced, each.grade, each.loss) for each in review.points] == [(True, None, 0)]
    assert review.skill == "All your turns were forced."


def test_a_game_resigned_before_a_turn_was_finished_has_an_empty_review():
    review = result(reviewing(table("R7 I2 | O1", "V3 | O5", "+R7").resign(0), 0))
    assert (review.points, review.done, review.skill) == ((), True, "No turn to grade.")


def test_a_seat_that_is_not_at_the_table_is_refused():
    with pytest.raises(r7.Red7Error, match="no seat 2"):
        result(reviewing(r7.Game.new(2, seed=1), 2))


@pytest.mark.parametrize(
    ("loss", "at_stake", "noise", "grade"),
    [
        (0.049, 1, 0, None),
        (0.051, 1, 0, "inaccuracy"),
        (0.101, 1, 0, "mistake"),
        (0.151, 1, 0, "blunder"),
        (0.051, 0.3, 0, "blunder"),
        (0.014, 0.3, 0, None),
        (0.151, 1, 0.08, None),
    ],
)
def test_grades_scale_with_the_stake_and_ignore_noise(loss, at_stake, noise, grade):
    played = option("+B6 end", 0.6 - loss, noise=noise)
    assert Appraisal([option("+R7 end", 0.6), played], played, at_stake).grade == grade


def test_giving_up_by_mistake_is_shown_however_little_it_cost():
    out = option("end", 0.3, noise=0.1, gives_up=True)
    assert Appraisal([option("+R7 end", 0.301), out], out, 1).grade == "inaccuracy"
    assert Appraisal([out, option("+R7 end", 0.2)], out, 1).grade is None


def test_a_round_matters_more_as_the_game_nears_its_end():
    stakes = [stake(table("R7 | O1", "V3 | O5", scores=[score] * 2).view(0)) for score in (0, 25, 35)]
    assert stakes[0] < stakes[1] < stakes[2] == 1 == stake(table("R7 | O1", "V3 | O5", rules="quick").view(0))


def test_luck_is_the_deal_and_not_the_play():
    good, bad = "R7 O7 Y6 G6 B2 I2 V3 | Y1 G4 R3 O3 B4 I4 V4", "V1 I1 B5 | Y1 G4 R3 O3 B4 I4 V4"
    wasted, used, doomed = (
        result(reviewing(table(hands, "V5 | O5", turn, rules="quick"), 0))
        for hands, turn in ((good, "end"), (good, "+Y6 end"), (bad, "end"))
    )
    assert wasted.luck_points == used.luck_points > 5 > -5 > doomed.luck_points
    assert wasted.lost_points > used.lost_points
    assert "better than average" in used.luck
    assert "worse than average" in doomed.luck


def test_luck_is_counted_once_a_round():
    game = opening(2, "standard", 1, 40)
    history, firsts = list(game.history()), {}
    review = result(reviewing(game, 0))
    for each in reversed(review.points):
        firsts[each.round] = each.chance - game_chances(r7.Rules(), history[each.index].table.scores)[0]
    assert len(firsts) > 1
    assert review.luck_points == pytest.approx(100 * sum(firsts.values()))


def test_the_summary_counts_what_the_points_hold():
    grades = [None, "inaccuracy", "blunder", "inaccuracy"]
    points = (*(point(grade=grade, loss=0.05) for grade in grades), point(forced=True, round=2, luck=-0.12))
    assert Review(points, 5).skill == (
        "You had 4 choices, and made 1 blunder and 2 inaccuracies. "
        "Added up, your turns gave away 20 percentage points."
    )
    assert (
        Review(points, 5).luck
        == "Your deals were worse than average, and lowered your chances by 12 percentage points."
    )
    assert Review(points[:1], 1).skill == "You had 1 choice, and made no mistake."
    assert Review(points[:1], 1).luck == "Your deal was about average."


def test_a_second_try_accepts_just_the_turns_that_are_nearly_as_good_as_the_best():
    start = table("R7 B6 V2 G3 | Y1 G4 O2", "V3 I4 | O5 B5", rules="quick")
    game = start.play("end")
    exercise = retry(game, result(reviewing(game, 0)).points[0])
    assert exercise.game == start
    options = r7.analyse(start.view(0))
    near = {each.moves for each in options if options[0].game_chance - each.game_chance < 0.05}
    noisy = {each.moves for each in options if options[0].game_chance - each.game_chance <= 2 * each.noise}
    verdicts = {turn: result(exercise.judging(start, turn)) for turn, _ in turns(start)}
    accepted = {turn for turn, verdict in verdicts.items() if verdict.accepted and verdict.solved}
    assert accepted == {turn for turn in near | noisy if stays_in(start, turn)}
    assert verdicts[options[0].moves].text.startswith("That is the best turn.")
