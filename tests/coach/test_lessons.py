import re

import pytest

import red7core as r7
from red7core.coach.exercise import WentOut
from red7core.coach.hints import hinting
from red7core.coach.lesson import Lesson, Prepared
from red7core.coach.lessons import CHAPTERS
from red7core.jobs import finish
from red7core.moves import read_moves
from tests.coach.plain import LONGEST_TEXT, stays_in, turns, written

LESSONS = {lesson.id: lesson for chapter in CHAPTERS for lesson in chapter.lessons}
every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))

# The turn that each brief describes, what the learner then holds under the rule, and what Owl does.
AS_BRIEFED = {
    "high-card": ("+B6 end", "red", "B6", "O5"),
    "tie": ("+O6 end", "red", "O6", "G6"),
    "change-the-rule": (">V5 end", "violet", "B2", ""),
    "orange": ("+I5 end", "orange", "G5 I5", "R3 B3"),
    "yellow": ("+B1 end", "yellow", "B4 B2 B1", "G7 G5"),
    "green": ("+I2 end", "green", "V4 I2", "O6"),
    "blue": ("+Y1 end", "blue", "V4 R2 Y1", "O7 G6"),
    "indigo": ("+G3 end", "indigo", "Y4 G3 B2", "R7 O6"),
    "violet": ("+I1 end", "violet", "G2 I1", "O3"),
    "both": ("+B4 >O1 end", "orange", "Y4 B4", "R7"),
    "going-out": ("end", "red", "B4", "R7"),
    "scoring": (">G1 end", "green", "O6 B4 I2", "Y6"),
    "give-up-in-time": ("end", "red", "V4", "R7"),
    "fight-on": (">G3 end", "green", "V4 B2 I2", "O6 Y6"),
    "earn-a-draw": (">O6 draw", "orange", "G3 V3", "R7"),
    "draw-after-a-play": ("+B2 >Y4 draw", "yellow", "B5 B2", "R7"),
    "five": ("+Y5 +G2 end", "blue", "Y5 V4 R2 G2", "O7 B6 I6"),
    "three": ("+B3 >V6 end", "violet", "B3 G2", ""),
    "seven-to-the-deck": ("+R7 ^B1 end", "red", "R7", "G7"),
    "seven-to-the-canvas": ("+B7 >O2 end", "orange", "B7 V7", "R7"),
    "one": ("+G1 ^R7 end", "red", "B6", "Y4"),
}


def judged(lesson, turn):
    return finish(lesson.judging(lesson.game, tuple(read_moves(turn)) if isinstance(turn, str) else turn))


def named_cards(*texts):
    """A lesson's texts are written out whole, so their cards have to be read from the English."""
    found = re.findall(r"\b(red|orange|yellow|green|blue|indigo|violet) ([1-7])\b", " ".join(map(str, texts)))
    return {f"{colour[0].upper()}{number}" for colour, number in found}


def surviving(lesson):
    return [turn for turn, _ in turns(lesson.game) if stays_in(lesson.game, turn)]


def test_lesson_ids_never_change_since_progress_is_stored_under_them():
    assert [lesson.id for chapter in CHAPTERS for lesson in chapter.lessons] == list(AS_BRIEFED)


@every_lesson
def test_doing_as_the_brief_says_solves_the_lesson(lesson):
    turn, rule, yours, owls = AS_BRIEFED[lesson.id]
    verdict = judged(lesson, turn)
    assert verdict.accepted
    assert verdict.solved
    lesson.game.play_all([*turn.split(), *verdict.reply])
    table = lesson.game.play_all(turn.split()[:-1]).position()
    assert table["rule"] == rule
    assert [written(r7.qualifying(rule, cards)) for cards in table["palettes"]] == [yours, owls]


@every_lesson
def test_owl_leads_at_the_start_and_every_card_named_is_in_sight(lesson):
    table = lesson.game.position()
    assert (lesson.game.names, table["to_move"]) == (("You", "Owl"), 0)
    assert r7.leader(table["rule"], table["palettes"]) == 1
    in_sight = {*table["hands"][0], *table["palettes"][0], *table["palettes"][1]}
    assert named_cards(lesson.brief, lesson.nudge, lesson.moral) <= in_sight
    assert len(str(lesson.brief)) <= LONGEST_TEXT


@every_lesson
def test_every_possible_turn_gets_a_true_verdict(lesson):
    accepted = set()
    for turn, _ in turns(lesson.game):
        verdict, stayed = judged(lesson, turn), stays_in(lesson.game, turn)
        assert 0 < len(str(verdict.text)) <= LONGEST_TEXT
        assert verdict.solved == verdict.accepted
        if verdict.accepted:
            accepted.add(written(turn))
            assert stayed == bool(lesson.answers)
        else:
            assert isinstance(verdict.reason, WentOut) != stayed
        lesson.game.play_all([*turn, *verdict.reply])
        if verdict.reason == Prepared(Lesson.nudge):  # It asks for a turn that keeps the rule.
            assert ">" in written(turn)
            assert ">" not in lesson.answers
    assert accepted == set(lesson.answers.split(" | ")) or not lesson.answers


def test_a_losing_try_is_told_who_beats_it():
    assert str(judged(LESSONS["tie"], "+I6 end").text) == (
        "Under red, Owl's green 6 beats your indigo 6. That puts you out."
    )


def test_what_the_briefs_say_cannot_be_done_cannot_be_done():
    assert surviving(LESSONS["going-out"]) == []
    assert all(len(turn) == 3 for turn in surviving(LESSONS["both"]))
    assert all(">V5" in written(turn) for turn in surviving(LESSONS["change-the-rule"]))
    assert [written(turn) for turn in surviving(LESSONS["three"])] == ["+B3 >V6 end"]


def test_exactly_the_accepted_scoring_turns_win_the_game():
    lesson = LESSONS["scoring"]
    for turn in surviving(lesson):
        end = lesson.game.play_all([*turn, "end"])
        assert (
            (end.position()["scores"] == [42, 36]) == (end.winners == (0,)) == judged(lesson, turn).accepted
        )


@pytest.mark.parametrize(
    ("lesson", "too_low", "palette"), [("earn-a-draw", ">O2", 2), ("draw-after-a-play", "+B2 >Y3", 3)]
)
def test_the_lower_discard_of_each_draw_lesson_just_misses_the_draw(lesson, too_low, palette):
    game = LESSONS[lesson].game.play_all(too_low.split())
    assert len(game.position()["palettes"][0]) == palette
    assert written(game.legal_moves()) == "end"


def said(lesson, turn):
    return str(judged(LESSONS[lesson], turn).text)


def test_the_first_lesson_tells_the_palette_from_the_hand_by_its_card():
    lesson = LESSONS["high-card"]
    assert named_cards(lesson.brief) == {
        card for palette in lesson.game.position()["palettes"] for card in palette
    }


def test_the_lesson_on_two_cards_does_not_count_the_cards_that_can_combine():
    lesson = LESSONS["both"]
    assert len({move.card for turn in surviving(lesson) for move in turn[:-1]}) == 3
    assert "combo" not in str(lesson.brief)


def test_what_the_draw_lessons_say_of_the_palette_holds_after_every_turn():
    for turn in LESSONS["earn-a-draw"].answers.split(" | "):
        assert len(LESSONS["earn-a-draw"].game.play_all(turn.split()).position()["palettes"][0]) < 6
        assert "fewer than 6" in said("earn-a-draw", turn)
    assert "palette" not in said("draw-after-a-play", "+Y3 >B2 end")


def test_going_out_blames_the_hand_since_some_rules_would_win():
    lesson = LESSONS["going-out"]
    assert r7.leader("green", lesson.game.position()["palettes"]) == 0
    assert "in your hand" in str(lesson.brief)
    assert lesson.game.play("end").winners  # So the moral may promise no next deal.
    assert "deal" not in str(lesson.moral)


@pytest.mark.parametrize(
    ("lesson", "nudged"),
    [
        ("change-the-rule", {"+R4 >V5 end"}),
        ("seven-to-the-deck", {"+R7 >Y4 end"}),
        ("one", {">G1 end", "+R2 >G1 end"}),
        ("give-up-in-time", {">G3 end"}),
    ],
)
def test_a_nudge_that_describes_the_turn_follows_only_such_turns(lesson, nudged):
    assert set(map(written, surviving(LESSONS[lesson]))) - set(LESSONS[lesson].answers.split(" | ")) == nudged


def test_the_lessons_on_giving_up_agree_with_the_hint_and_end_as_they_say():
    yielding, fighting = LESSONS["give-up-in-time"], LESSONS["fight-on"]
    assert finish(hinting(yielding.game.view(0))).gives_up
    given_up = yielding.game.play("end")
    assert (given_up.table.scores, given_up.winners) == ((32, 35), ())
    assert yielding.game.play_all([">G3", "end", *yielding.refutation.split()]).winners == (1,)

    assert written(finish(hinting(fighting.game.view(0))).moves) == fighting.answers
    assert fighting.game.play("end").winners == (1,)
    stayed = fighting.game.play_all([">G3", "end"])
    assert not any(stays_in(stayed, turn) for turn, _ in turns(stayed))
    assert stayed.play("end").winners == (0,)
