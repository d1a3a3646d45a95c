import pytest

import red7core as r7
from red7core.coach.lessons import CHAPTERS
from red7core.moves import read_moves
from tests.coach.plain import LONGEST_TEXT, named_cards, result, stays_in, turns, written

LESSONS = {lesson.id: lesson for chapter in CHAPTERS for lesson in chapter.lessons}
every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))

# The turn that each brief describes, what the learner then holds under the rule, and what Wren does.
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
    "earn-a-draw": (">O6 draw", "orange", "G3 V3", "R7"),
    "draw-after-a-play": ("+B2 >Y4 draw", "yellow", "B5 B2", "R7"),
    "five": ("+Y5 +G2 end", "blue", "Y5 V4 R2 G2", "O7 B6 I6"),
    "three": ("+B3 >V6 end", "violet", "B3 G2", ""),
    "seven-to-the-deck": ("+R7 ^B1 end", "red", "R7", "G7"),
    "seven-to-the-canvas": ("+B7 >O2 end", "orange", "B7 V7", "R7"),
    "one": ("+G1 ^R7 end", "red", "B6", "Y4"),
}


def judged(lesson, turn):
    return result(lesson.judging(lesson.game, tuple(read_moves(turn)) if isinstance(turn, str) else turn))


def surviving(lesson):
    return [turn for turn, _ in turns(lesson.game) if stays_in(lesson.game, turn)]


def test_lesson_ids_never_change_since_progress_is_stored_under_them():
    assert [lesson.id for chapter in CHAPTERS for lesson in chapter.lessons] == list(AS_BRIEFED)


@every_lesson
def test_doing_as_the_brief_says_solves_the_lesson(lesson):
    turn, rule, yours, wrens = AS_BRIEFED[lesson.id]
    verdict = judged(lesson, turn)
    assert verdict.accepted
    assert verdict.solved
    lesson.game.play_all([*turn.split(), *verdict.reply])
    table = lesson.game.play_all(turn.split()[:-1]).position()
    assert table["rule"] == rule
    assert [written(r7.qualifying(rule, cards)) for cards in table["palettes"]] == [yours, wrens]


@every_lesson
def test_wren_leads_at_the_start_and_every_card_named_is_in_sight(lesson):
    table = lesson.game.position()
    assert (lesson.game.names, table["to_move"]) == (("You", "Wren"), 0)
    assert r7.leader(table["rule"], table["palettes"]) == 1
    in_sight = {*table["hands"][0], *table["palettes"][0], *table["palettes"][1]}
    assert set(named_cards(f"{lesson.brief} {lesson.nudge} {lesson.moral}")) <= in_sight
    assert len(lesson.brief) <= LONGEST_TEXT


@every_lesson
def test_every_possible_turn_gets_a_true_verdict(lesson):
    accepted = set()
    for turn, _ in turns(lesson.game):
        verdict, stayed = judged(lesson, turn), stays_in(lesson.game, turn)
        assert 0 < len(verdict.text) <= LONGEST_TEXT
        assert verdict.solved == verdict.accepted
        if verdict.accepted:
            accepted.add(written(turn))
            assert stayed == (lesson.id != "going-out")
        else:
            assert ("puts you out" in verdict.text) != stayed
        if "without changing the rule" in verdict.text:
            assert ">" in written(turn)
            assert ">" not in lesson.answers
    assert accepted == set(lesson.answers.split(" | ")) or lesson.id == "going-out"


def test_a_losing_try_is_told_who_beats_it():
    assert judged(LESSONS["tie"], "+I6 end").text == (
        "Under red, Wren's green 6 beats your indigo 6. That puts you out."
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
