from collections import defaultdict
from datetime import date, timedelta
from hashlib import sha256
from itertools import combinations, count, islice

import pytest

import red7core as r7
from red7core.coach import puzzles
from red7core.coach.calendar import GRADES, PER_GRADE
from red7core.coach.defence import Defended, Refuted, Risky
from red7core.coach.exercise import WentOut
from red7core.coach.puzzles import collection, daily, nearest, puzzle
from red7core.coach.solver import Solver
from red7core.jobs import finish
from tests.coach.plain import LONGEST_TEXT, stays_in, turns, winning_turns
from tools.find_puzzles import entry, rating

OPEN_GRADES = ("easy", "medium", "hard")


def solution(posed, game=None):
    return finish(posed.solving(game or posed.game))


def answered(game, turn, verdict):
    """The game after a try and its reply. A hidden hand may have been dealt again, unseen."""
    after = game.play_all(turn)
    assert not verdict.redealt or verdict.redealt.view(0) == after.view(0)
    return (verdict.redealt or after).play_all(verdict.reply)


def every_deal(game):
    """The game with each hand that Fox may hold."""
    table, unseen = game.position(), {str(card) for card in game.view(0).unseen}
    for hand in combinations(sorted(unseen), len(table["hands"][1])):
        dealt = {"hands": [table["hands"][0], hand], "deck": sorted(unseen - set(hand))}
        yield r7.Game.from_position(table | dealt)


def sure_turns(games):
    """The turns that win in all these games, for a player who tells them apart only by what Fox does."""
    for turn, after in turns(games[0]):
        if after.winners:
            continue
        by_answer = defaultdict(list)
        for game in games:
            for answer, reached in turns(game.play_all(turn)):
                if not reached.winners:
                    by_answer[answer].append(reached)
        if all(any(sure_turns(alike)) for alike in by_answer.values()):
            yield turn


@pytest.mark.parametrize(
    ("grade", "number"),
    [("easy", 1), ("easy", 200), ("easy", 400), ("medium", 1), ("medium", 400)]
    + [("actions", number) for number in (2, 6, 7, 8, 14, 400)],
)
def test_a_plain_solver_finds_the_same_single_winning_turn(grade, number):
    posed = puzzle(grade, number)
    assert winning_turns(posed.game) == [solution(posed)]


@pytest.mark.parametrize("number", [3, 4, 7, 400])
def test_just_one_turn_wins_against_every_hand_that_fox_may_hold(number):
    posed = puzzle("hidden", number)
    assert list(sure_turns(list(every_deal(posed.game)))) == [solution(posed)]


@pytest.mark.parametrize(("grade", "seed"), [("easy", 1), ("easy", 2), ("actions", 0), ("actions", 5)])
def test_the_solver_agrees_with_a_plain_one_on_unsound_deals_too(grade, seed):
    game = puzzles.deal(grade, seed)
    solver = Solver(game, open_hands=True)
    assert set(finish(solver.winning_turns(solver.start))) == set(winning_turns(game))


@pytest.mark.parametrize("grade", GRADES)
def test_a_sample_is_proved_and_rated_again(grade):
    assert len(collection()[grade]) == PER_GRADE
    for listed in collection()[grade][:: 200 if grade == "hard" else 40]:
        assert entry(grade, listed.seed) == listed


@pytest.mark.parametrize("grade", ["easy", "actions"])
def test_the_collection_skips_no_sound_deal(grade):
    found = filter(None, (entry(grade, seed) for seed in count()))
    assert list(islice(found, 3)) == collection()[grade][:3]


def test_a_rating_is_that_of_an_opponent_whom_a_guesser_beats_as_often():
    assert (rating(1 / 2), rating(1 / 11), rating(1 / 101)) == (800, 1200, 1600)
    posed = next(
        posed
        for posed in (puzzle("easy", number) for number in count(1))
        if finish(posed.judging(posed.game, solution(posed))).solved
    )
    choices = sum(stays_in(posed.game, turn) for turn, _ in turns(posed.game))
    assert posed.rating == rating(1 / choices)


def test_the_next_puzzle_is_the_nearest_in_rating_that_is_not_done():
    first = nearest(1300, GRADES, set())
    second = nearest(1300, GRADES, {first.name})
    assert (first.rating, second.rating) == (1300, 1300)
    assert first.name != second.name
    assert nearest(0, ["hard"], set()).rating == min(each.rating for each in collection()["hard"])
    all_but_one = {f"easy-{number}" for number in range(1, PER_GRADE + 1)} - {"easy-77"}
    assert nearest(5000, ["easy"], all_but_one).name == "easy-77"
    assert nearest(5000, ["easy"], all_but_one | {"easy-77"}).grade == "easy"


@pytest.mark.parametrize(
    ("grade", "number"), [(grade, 2) for grade in GRADES] + [("hidden", 1), ("actions", 3), ("actions", 4)]
)
def test_right_turns_are_defended_against_until_the_round_is_won(grade, number):
    posed = puzzle(grade, number)
    game, promised, taken = posed.game, None, 0
    while not game.winners:
        turn = solution(posed, game)
        verdict = finish(posed.judging(game, turn))
        game, taken = answered(game, turn, verdict), taken + 1
        assert verdict.accepted
        assert verdict.solved == bool(game.winners)
        if verdict.solved:
            assert verdict.reason.out_of_cards == (not game.table.hands[1])
        else:
            promised = promised or 1 + verdict.reason.turns_to_win
            assert verdict.reason == Defended(verdict.reply, promised - taken)
    assert game.winners == (0,)
    assert taken == (promised or 1)


@pytest.mark.parametrize(
    ("grade", "number"), [("easy", 1), ("medium", 5), ("hidden", 1), ("hidden", 4), ("actions", 3)]
)
def test_every_wrong_try_is_shown_to_lose(grade, number):
    posed = puzzle(grade, number)
    game, right = posed.game, solution(posed)
    for turn, _ in turns(game):
        verdict = finish(posed.judging(game, turn))
        assert verdict.accepted == (turn == right)
        assert len(str(verdict.text)) <= LONGEST_TEXT
        if verdict.accepted:
            continue
        assert answered(game, turn, verdict).winners == (1,)
        if not stays_in(game, turn):
            assert isinstance(verdict.reason, WentOut)
        elif grade == "hidden":
            assert verdict.reason == Risky({move.card for move in verdict.reply} & game.view(0).unseen)
        else:
            lasted = sum(move.closes_turn for move in verdict.reply) // 2 - 1
            assert verdict.reason == Refuted(verdict.reply[: len(verdict.reason.answer)], lasted)


def positions(grades):
    tables = (puzzle(grade, n).game.table for grade in grades for n in range(1, PER_GRADE + 1))
    return [(listed(table.hands), listed(table.palettes), table.rule.value) for table in tables]


def listed(piles):
    return [[str(card) for card in sorted(pile, reverse=True)] for pile in piles]


def test_links_keep_their_meaning():
    assert sha256(repr(positions(OPEN_GRADES)).encode()).hexdigest()[:16] == "3d79ee4a3b6d7247"
    assert sha256(repr(positions(["hidden", "actions"])).encode()).hexdigest()[:16] == "b05820c385d1f2c8"
    first, again = puzzle("hard", 1), puzzle("hard", 10**20 * PER_GRADE + 1)
    assert (again.game, again.name, str(first.title)) == (first.game, "hard-1", "Hard puzzle 1")


@pytest.mark.parametrize(
    ("grade", "number", "cause"),
    [
        ("fiendish", 1, "not a grade"),
        (["easy"], 1, "not a grade"),
        ("easy", 0, "from 1 up"),
        ("easy", "3", "from 1 up"),
        ("easy", True, "from 1 up"),
    ],
)
def test_a_bad_link_names_its_fault(grade, number, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        puzzle(grade, number)


def test_a_year_of_daily_puzzles_has_no_repeat_and_gets_harder_through_each_week():
    monday = date(2027, 1, 4)
    year = [daily(monday + timedelta(days)) for days in range(366)]
    assert len({(posed.grade, posed.number) for posed in year}) == 366
    assert [posed.grade for posed in year[:7]] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert year[0] == puzzle("easy", 386)
