from datetime import date, timedelta
from hashlib import sha256
from itertools import islice

import pytest

import red7core as r7
from red7core.bots.kernel.solver import Solver
from red7core.coach import puzzles
from red7core.coach.calendar import GRADES, PER_GRADE, streak
from red7core.coach.exercise import WentOut
from red7core.coach.puzzles import Defended, Refuted, daily, puzzle
from red7core.jobs import finish
from tests.coach.plain import LONGEST_TEXT, stays_in, turns, winning_turns
from tools.find_puzzles import sound_seeds

SAMPLE = [("easy", number) for number in range(1, PER_GRADE, 40)]
SAMPLE += [("medium", number) for number in range(1, PER_GRADE, 50)]
SAMPLE += [("hard", number) for number in (2, 200, PER_GRADE)]


def cost(turn):
    """A play alone, else a discard alone, else both; then the lowest cards."""
    cards = sorted((move.card for move in turn[:-1]), reverse=True)
    return len(cards), len(cards) == 1 and str(turn[0]).startswith(">"), cards


def own_turns(moves):
    return sum(move.closes_turn for move in moves)


@pytest.mark.parametrize(("grade", "number"), SAMPLE)
def test_a_plain_solver_finds_the_same_single_winning_turn(grade, number):
    posed = puzzle(grade, number)
    game = posed.game
    assert winning_turns(game) == [posed.solution(game)]
    staying = [turn for turn, _ in turns(game) if stays_in(game, turn)]
    assert len(staying) >= 3
    assert grade == "easy" or cost(posed.solution(game)) > min(map(cost, staying))


@pytest.mark.parametrize("number", range(1, 7))
def test_the_solver_agrees_with_a_plain_one_on_unsound_deals_too(number):
    game = puzzles.deal("easy", number)
    solver = Solver(game.table)
    assert set(finish(solver.winning_turns(solver.start))) == set(winning_turns(game))


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("number", range(3, PER_GRADE, 80))
def test_right_turns_are_defended_against_until_the_round_is_won(grade, number):
    posed = puzzle(grade, number)
    game, promised, taken = posed.game, None, 0
    while not game.winners:
        turn = posed.solution(game)
        verdict = finish(posed.judging(game, turn))
        game, taken = game.play_all(turn + verdict.reply), taken + 1
        assert verdict.accepted
        assert verdict.solved == bool(game.winners)
        if verdict.solved:
            assert verdict.reason.out_of_cards == (not game.table.hands[1])
        else:
            promised = promised or 1 + verdict.reason.turns_to_win
            assert verdict.reason == Defended(verdict.reply, promised - taken)
    assert game.winners == (0,)
    assert taken == (promised or 1)
    assert taken in {"easy": (1, 2), "medium": (3,), "hard": (4, 5, 6)}[grade]


@pytest.mark.parametrize(("grade", "number"), [("easy", 1), ("easy", 2), ("medium", 5), ("hard", 5)])
def test_every_wrong_try_is_shown_to_lose(grade, number):
    posed = puzzle(grade, number)
    game, solution = posed.game, posed.solution(posed.game)
    for turn, after in turns(game):
        verdict = finish(posed.judging(game, turn))
        assert verdict.accepted == (turn == solution)
        assert len(str(verdict.text)) <= LONGEST_TEXT
        if verdict.accepted:
            continue
        assert after.play_all(verdict.reply).winners == (1,)
        lasted = own_turns(verdict.reply) // 2 - 1
        if not stays_in(game, turn):
            assert isinstance(verdict.reason, WentOut)
            continue
        assert verdict.reason == Refuted(verdict.reply[: len(verdict.reason.answer)], lasted)
        if not lasted:
            beaten = after.play_all(verdict.reply[:-1])
            assert not any(stays_in(beaten, answer) for answer, _ in turns(beaten))


def test_links_keep_their_meaning():
    first = puzzle("hard", 1)
    table = first.game.position()
    assert str(first.title) == "Hard puzzle 1"
    assert (table["hands"], table["palettes"], table["rule"]) == (
        [["R7", "Y7", "G6", "B2", "I1", "V1"], ["V6", "V4", "V3", "R2", "R1"]],
        [["R4", "I2"], ["O5", "B3", "I3"]],
        "red",
    )
    everything = [puzzle(grade, n).game.position() for grade in GRADES for n in range(1, PER_GRADE + 1)]
    tables = [(table["hands"], table["palettes"], table["rule"]) for table in everything]
    assert all(r7.leader(rule, palettes) == 1 for _, palettes, rule in tables)
    assert sha256(repr(tables).encode()).hexdigest()[:16] == "3d79ee4a3b6d7247"
    assert puzzle("hard", 10**20 * PER_GRADE + 1).game == first.game


def test_the_collection_is_what_its_script_finds():
    assert puzzles.COLLECTION.read_text().splitlines()[0] == "red7 puzzles 1"
    found = [puzzles.deal("easy", seed) for seed in islice(sound_seeds("easy"), 5)]
    assert found == [puzzle("easy", number).game for number in range(1, 6)]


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


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [([], 0), ([0], 1), ([1], 1), ([2], 0), ([0, 1, 2, 4], 3), ([3, 1, 2, 2], 3), ([-1, 0], 1)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, expected):
    today = date(2028, 3, 1)
    assert streak((today - timedelta(days) for days in days_ago), today) == expected
