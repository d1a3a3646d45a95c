from itertools import islice

import pytest

import red7core as r7
from red7core.bots.analysis import Option, game_chances
from red7core.coach.grading import Appraisal, Grade
from red7core.coach.hints import hinting
from red7core.coach.reasons import WinsRound
from red7core.coach.review import Point, Review, reviewing, shared_review
from red7core.coach.second_try import FoundBest, second_try
from red7core.jobs import finish
from red7core.moves import read_moves
from red7core.rules import PRESETS
from tests.coach.claims import can_stay_in, check_reason, check_theme, without_cards
from tests.coach.plain import LONGEST_TEXT, stays_in, turns
from tests.tables import random_games, table

AGAINST_OTTER = """
+V3 end +R4 end +V5 end +I6 end >Y1 end +R6 end end +R7 end +O2 >V1 end +Y7 >B3 end >G2 end +G4 >O5 end
end +G3 >V7 end >I3 end +O4 end >Y3 end +O1 >G6 end >R2 end +B6 >Y4 end +V6 >I1 end end +O1 >Y1 end +G2
end +G3 >V7 end +R5 >Y6 end >V5 end +V4 >B1 end +B6 >I4 end +B3 end end +O6 end +Y3 >I5 end >V1 end +R3
end +V3 >R2 end >O7 end +I3 >Y2 end +R4 >G5 end +O2 end +G6 end end >G1 end +V6 end +O4 end +I6 end +R6
end +R1 >Y5 end +Y7 end +R7 end +B5 >I1 end end
"""


def option(moves, chance, **fields):
    return Option(tuple(read_moves(moves)), chance, chance, **fields)


def opening(players, rules, seed, moves):
    """The first moves of a carelessly played game."""
    games = random_games(r7.Game.new(players, rules, seed), seed)
    return next(game for game in games if game.winners or len(game.moves) == moves)


def point(before, after, **fields):
    return Point(0, table("R7 | O1", "V3 | O5").view(0), before, option("end", after), **fields)


@pytest.mark.parametrize(
    ("players", "rules", "seed"), [(2, "standard", 1), (2, "quick", 2), (4, "advanced", 3), (3, "actions", 4)]
)
def test_a_review_tells_the_truth(players, rules, seed):
    game = opening(players, rules, seed, 60)
    history, review = list(game.history()), finish(reviewing(game, 0))
    assert review.done
    assert len(review.points) == review.total > 0
    for each in review.points:
        before = history[each.index]
        assert game.moves[each.index :][: len(each.moves)] == each.moves
        assert each.round == before.position()["round"]
        assert not (each.grade and (each.forced or each.moves == each.better))
        assert [option.game_chance for option in each.best[:1]] == [each.chance]
        assert len({frozenset(option.moves) for option in each.best}) == len(each.best) <= 3
        if each.grade:
            assert len(without_cards(each.why)) <= LONGEST_TEXT
            check_reason(each.why, before, each.better, each.moves)
            check_theme(each.theme, before, each.better, each.moves)
        assert each.grade or not each.theme
    assert review.rounds == tuple(each.round for each in review.points)


def test_a_review_grows_and_is_the_same_for_the_same_record():
    game = opening(2, "standard", 5, 25)
    steps = list(reviewing(game, 1))
    final = steps[-1]
    assert all(step.points == final.points[: len(step.points)] and not step.done for step in steps[:-1])
    assert {len(step.points) for step in steps} == set(range(final.total + 1))
    assert finish(reviewing(r7.loads(r7.dumps(game)), 1)) == final


def test_a_turn_is_graded_the_same_whatever_the_hidden_cards_were():
    turn = "+B6 >I2 end"
    one, other = (table(f"B6 I2 R7 | {hand}", "V3 | O5", turn) for hand in ("Y1 G4 R3", "O7 Y7 G6"))
    assert finish(reviewing(one, 0)) == finish(reviewing(other, 0))


def test_a_three_splits_its_turn_since_the_card_drawn_was_not_known_before():
    game = table("B3 R4 | O1", "G2 | R7 Y6", "+B3 end", rules="carry+actions", deck="V6 O4")
    review = finish(reviewing(game, 0))
    gamble, slip = review.points
    assert review.rounds == (1, 1)
    assert (gamble.index, gamble.grade, gamble.forced) == (0, None, True)
    assert (slip.index, slip.mid_turn, str(slip.better)) == (1, True, "(>V6, end)")
    assert slip.grade
    assert str(second_try(game, slip.index).brief) == "Find the best turn. In the game: End your turn."


@pytest.mark.parametrize("turn", ["end", "+I2 end"])
def test_throwing_away_a_won_game_is_a_blunder(turn):
    (slip,) = finish(reviewing(table("R7 I2 | ", "V3 | O5", turn, rules="quick"), 0)).points
    assert (slip.grade, slip.chance, slip.loss) == ("blunder", 1, 100)
    assert slip.why == WinsRound(None)


def test_going_out_with_no_way_to_stay_in_is_forced():
    game = table("R2 Y5 | O6 G3", "B4 V1 | R7 G7")
    assert not can_stay_in(game)
    review = finish(reviewing(game.play_all(["+R2", "end"]), 0))
    assert [(each.forced, each.grade, each.loss) for each in review.points] == [(True, None, 0)]
    assert review.accuracy is None


@pytest.mark.parametrize("moves", ["", "+R7", "+R7 end"])
def test_resigning_a_won_game_is_a_blunder_and_not_a_game_without_mistakes(moves):
    game = table("R7 I2 | ", "V3 | O5", moves, rules="quick").resign(0)
    review = finish(reviewing(game, 0))
    last = review.points[-1]
    assert (last.played, last.chance, last.played_chance, last.grade) == (None, 1, 0, "blunder")
    assert review.total == len(review.points)
    assert finish(reviewing(game, 1)) == Review(done=True)


def test_a_shared_review_goes_on_where_its_last_reader_stopped():
    game = opening(2, "standard", 5, 12)
    first_reader = iter(shared_review(game, 0))
    seen = next(review for review in first_reader if review.points)
    assert next(iter(shared_review(r7.loads(r7.dumps(game)), 0))) is seen
    whole = finish(shared_review(game, 0))
    assert whole == finish(reviewing(game, 0))
    assert finish(first_reader) is whole
    assert {id(review) for review in islice(shared_review(game, 0), 5)} == {id(whole)}


def test_a_seat_that_is_not_at_the_table_is_refused():
    with pytest.raises(r7.Red7Error, match="no seat 2"):
        finish(reviewing(r7.Game.new(2, seed=1), 2))


@pytest.mark.parametrize(
    ("rules", "best", "played", "grade"),
    [
        ("standard", 0.194, 0.156, "inaccuracy"),
        ("standard", 0.186, 0.164, "inaccuracy"),
        ("standard", 0.184, 0.156, None),
        ("standard", 0.60, 0.54, "mistake"),
        ("standard", 0.60, 0.50, "blunder"),
        ("quick", 0.60, 0.56, None),
        ("quick", 0.60, 0.55, "inaccuracy"),
        ("quick", 0.60, 0.50, "mistake"),
        ("quick", 0.60, 0.45, "blunder"),
    ],
)
def test_a_grade_follows_from_the_two_figures_shown(rules, best, played, grade):
    chosen = option("+B6 end", played)
    assert Appraisal([option("+R7 end", best), chosen], chosen, PRESETS[rules]).grade == grade


@pytest.mark.parametrize(("noise", "grade"), [(0.019, "inaccuracy"), (0.021, None)])
def test_no_grade_lies_within_twice_the_error_of_the_search(noise, grade):
    chosen = option("+B6 end", 0.10, noise=noise)
    assert Appraisal([option("+R7 end", 0.14), chosen], chosen, r7.Rules()).grade == grade


def test_one_point_is_never_a_fault_even_when_it_goes_out():
    out = option("end", 0.19, gives_up=True)
    assert Appraisal([option("+R7 end", 0.20), out], out, r7.Rules()).grade is None


def test_the_turns_shown_differ_in_their_cards_and_include_the_one_played_among_equals():
    chances = {
        "+Y5 +B5 +R2 end": 0.6,
        "+B5 +Y5 +R2 end": 0.6,
        ">O6 draw": 0.5,
        ">O6 end": 0.4,
        "+R2 end": 0.3,
    }
    options = [option(*each) for each in chances.items()]
    shown = Appraisal(options, options[1], r7.Rules()).leading_options(3)
    assert shown == (options[1], options[2], options[4])


def test_accuracy_halves_with_a_mistake_and_leaves_out_turns_without_a_real_choice():
    points = (point(0.5, 0.5), point(0.5, 0.44), point(0.5, 0.38), point(0.01, 0.01, mattered=False))
    review = Review(points)
    assert review.accuracy == pytest.approx((1 + 0.5 + 0.25) / 3)
    assert [review.count(grade) for grade in Grade] == [1, 1, 0]


def test_luck_is_the_deal_and_not_the_play():
    good, bad = "R7 O7 Y6 G6 B2 I2 V3 | Y1 G4 R3 O3 B4 I4 V4", "V1 I1 B5 | Y1 G4 R3 O3 B4 I4 V4"
    wasted, used, doomed = (
        finish(reviewing(table(hands, "V5 | O5", turn, rules="quick"), 0))
        for hands, turn in ((good, "end"), (good, "+Y6 end"), (bad, "end"))
    )
    assert wasted.luck_of_deals == pytest.approx(used.luck_of_deals, abs=0.03)
    assert used.luck_of_deals > 0.05 > -0.05 > doomed.luck_of_deals
    assert wasted.accuracy < used.accuracy
    assert "better than average" in str(used.luck)
    assert "worse than average" in str(doomed.luck)


def test_luck_is_counted_once_a_round():
    game = opening(2, "standard", 1, 40)
    history, firsts = list(game.history()), {}
    review = finish(reviewing(game, 0))
    for each in reversed(review.points):
        firsts[each.round] = each.chance - game_chances(r7.Rules(), history[each.index].table.scores)[0]
    assert len(firsts) > 1
    assert review.luck_of_deals == pytest.approx(sum(firsts.values()))


def test_a_second_try_accepts_just_the_turns_that_are_nearly_as_good_as_the_best():
    start = table("R7 B6 V2 G3 | Y1 G4 O2", "V3 I4 | O5 B5", rules="quick")
    game = start.play("end")
    exercise = second_try(game, 0)
    assert exercise.game == start
    best = finish(reviewing(game, 0)).points[0].better
    verdicts = {turn: finish(exercise.judging(start, turn)) for turn, _ in turns(start)}
    for turn, verdict in verdicts.items():
        (reviewed,) = finish(reviewing(start.play_all(turn), 0)).points
        assert verdict.accepted == verdict.solved == (reviewed.grade is None)
        assert stays_in(start, turn) or not verdict.accepted
    assert verdicts[best].accepted
    assert any(isinstance(verdict.reason, FoundBest) for verdict in verdicts.values())


def test_the_hint_the_review_a_second_try_and_the_library_give_one_analysis():
    game = r7.Game.new(2, seed=3).play_all(AGAINST_OTTER.split())
    history = list(game.history())
    for each in finish(reviewing(game, 0)).points[-5:]:
        before = history[each.index]
        best, hint = r7.analyse(before.view(0))[0], finish(hinting(before.view(0)))
        assert (
            (hint.moves, hint.game_chance)
            == (best.moves, best.game_chance)
            == (each.best[0].moves, each.chance)
        )
        verdict = finish(second_try(game, each.index).judging(before, best.moves))
        assert isinstance(verdict.reason, FoundBest)
