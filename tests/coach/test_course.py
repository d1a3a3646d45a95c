"""Each position of the course teaches what it says, counted again with the public API."""

import re
from itertools import combinations

import pytest

import red7core as r7
from red7core.bots.principles import FOLD_UP_TO, Principle
from red7core.coach.course import COURSE, positions_for
from red7core.coach.themes import Theme
from red7core.jobs import finish
from red7core.moves import read_moves
from red7core.progress.course import course_finished
from tests.coach.plain import LONGEST_TEXT, stays_in, turns, written
from tests.coach.test_lessons import named_cards

LESSONS = {lesson.id: lesson for chapter in COURSE for lesson in chapter.lessons}


def lessons_on(principle):
    (chapter,) = (chapter for chapter in COURSE if chapter.id == principle)
    return pytest.mark.parametrize("lesson", chapter.lessons, ids=lambda lesson: lesson.id)


def outcomes(lesson):
    """The table after the right turn, and those after each other turn that stays in."""
    game = lesson.game
    tables = {
        written(turn): game.play_all(turn[:-1]).table for turn, _ in turns(game) if stays_in(game, turn)
    }
    return tables.pop(lesson.answers, None), list(tables.values())


def points(table, seat):
    return sum(card.number for card in r7.qualifying(table.rule, table.palettes[seat]))


def numbers_in(text):
    return {int(number) for number in re.findall(r"\b\d+\b", str(text))}


def test_there_is_a_chapter_for_each_principle_and_practice_for_each_theme():
    assert [chapter.id for chapter in COURSE] == list(Principle)
    assert all(positions_for(theme) for theme in Theme)
    assert course_finished(LESSONS)
    assert not course_finished([*list(LESSONS)[1:], "high-card"])


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))
def test_the_expert_agrees_and_only_that_turn_is_accepted(lesson):
    game = lesson.game
    best, second, *_ = r7.analyse(game.view(0))
    assert best.moves == finish(lesson.solving(game))
    assert best.game_chance - second.game_chance > 0.02
    assert r7.leader(game.table.rule, game.table.palettes) == 1
    assert named_cards(lesson.brief, lesson.nudge, lesson.moral) <= set(map(str, game.table.hands[0]))
    assert len(str(lesson.brief)) <= LONGEST_TEXT
    for turn, after in turns(game):
        verdict = finish(lesson.judging(game, turn))
        assert verdict.solved == (turn == best.moves if lesson.answers else not stays_in(game, turn))
        assert len(str(verdict.text)) <= LONGEST_TEXT
        after.play_all(verdict.reply)


@lessons_on(Principle.SPEND_LITTLE)
def test_the_right_turn_spends_least(lesson):
    start, (right, others) = lesson.game.table, outcomes(lesson)
    wasteful = {
        "win-one-card": lambda table: len(start.hands[0] - table.hands[0]) == 2,
        "win-play-first": lambda table: table.canvas != start.canvas,
        "win-discard-low": lambda table: max(start.hands[0]) not in table.hands[0],
    }[lesson.id]
    assert len(start.hands[0] - right.hands[0]) == 1
    assert not wasteful(right)
    assert others
    assert all(map(wasteful, others))


@lessons_on(Principle.WAY_OUT)
def test_only_the_right_turn_keeps_a_way_out(lesson):
    def ways_out(table):
        others = (card for card in table.hands[0] if card.colour != table.rule)
        return {str(card) for card in others if r7.leader(card.colour, table.palettes) == 0}

    right, others = outcomes(lesson)
    assert ways_out(right) == named_cards(lesson.moral) != set()
    assert [ways_out(table) for table in others] == [set()] * len(others) != []


@lessons_on(Principle.LEAD_STRONGLY)
def test_fewest_cards_overtake_the_right_turn(lesson):
    def overtaking(table):
        yours, owls = table.palettes
        return sum(r7.leader(table.rule, [yours, owls | {card}]) for card in lesson.game.view(0).unseen)

    right, others = outcomes(lesson)
    assert overtaking(right) < min(map(overtaking, others))
    assert not overtaking(right) or {overtaking(right), *map(overtaking, others)} <= numbers_in(lesson.moral)


@lessons_on(Principle.KEEP_A_REPLY)
def test_only_the_right_turn_keeps_a_card_that_adds_to_the_lead(lesson):
    def replies(table):
        lead = len(r7.qualifying(table.rule, table.palettes[0]))
        grown = {card: r7.qualifying(table.rule, table.palettes[0] | {card}) for card in table.hands[0]}
        return {str(card) for card, cards in grown.items() if len(cards) > lead}

    right, others = outcomes(lesson)
    assert replies(right) == named_cards(lesson.moral) != set()
    assert [replies(table) for table in others] == [set()] * len(others) != []


@lessons_on(Principle.SCORE_BIG)
def test_the_right_turn_scores_most_and_keeps_as_many_cards_as_owl(lesson):
    right, others = outcomes(lesson)
    assert points(right, 0) > max(points(table, 0) for table in others)
    assert len(right.hands[0]) >= len(right.hands[1])
    assert points(right, 0) in numbers_in(lesson.moral)
    assert numbers_in(lesson.moral) <= {points(table, 0) for table in (right, *others)}


@lessons_on(Principle.COUNT)
def test_only_the_right_turn_leaves_no_possible_hand_an_answer(lesson):
    def answerable(table):
        for hand in combinations(lesson.game.view(0).unseen, len(table.hands[1])):
            position = {"hands": [hand, []], "palettes": table.palettes[::-1], "rule": table.rule}
            if any(end.survives for end in r7.Game.from_position(position).turn.endings()):
                return True
        return False

    right, others = outcomes(lesson)
    assert len(lesson.game.view(0).unseen) <= 5
    assert not answerable(right)
    assert others
    assert all(map(answerable, others))


@lessons_on(Principle.FOLD)
def test_folding_is_right_just_where_it_is_cheap_and_owl_has_more_cards(lesson):
    table, (right, others) = lesson.game.table, outcomes(lesson)
    assert right or others, "there must be a way to stay in"
    assert (not lesson.answers) == (points(table, 1) <= FOLD_UP_TO)
    assert (not lesson.answers) == (len(table.hands[1]) > len(table.hands[0]))
    assert points(table, 1) in numbers_in(lesson.moral)


def test_a_wrong_turn_is_shown_the_cards_that_beat_it():
    def said(lesson, turn):
        return str(finish(LESSONS[lesson].judging(LESSONS[lesson].game, tuple(read_moves(turn)))).text)

    assert said("win-out-of-reach", "+R2 end").endswith("(R7 O7 Y7 G7 I7 V7 R3 O3 G3 B3 V3)")
    assert said("win-make-sure", ">G7 end") == "That stays in, but Owl may hold the green 6, and answer it."
