"""Lessons, from the list to the table and back."""

from red7core.coach.course import COURSE
from red7core.coach.lessons import CHAPTERS
from red7core.display.prompt import Control
from red7core.progress.course import course_finished
from red7core.storage.kinds import PROGRESS


def right_turn(lesson):
    return lesson.answers.split(" | ")[0] or "end"


def controls(tab):
    return tab.screen.display.prompt.controls


def test_every_lesson_leads_to_the_next_and_is_ticked_for_good(new_tab):
    tab = new_tab("?pace=instant")
    for chapter in CHAPTERS:
        tab.go(f"lesson:{chapter.lessons[0].id}")
        for lesson in chapter.lessons:
            assert tab.screen.display.brief[0] == lesson.title
            assert any(str(lesson.brief) in line for line in tab.announcements)
            tab.type(right_turn(lesson))
            assert tab.prompt == f"Well played. {lesson.moral}"
            tab.press("control", "onward")
        assert str(tab.screen.route) == ("start" if chapter is CHAPTERS[0] else "learn")
    tab.reload()
    assert [row.finished for row in tab.screen.rows] == [True] * len(CHAPTERS)
    assert tab.browser.storage.get("red7.game") is None


def test_a_wrong_try_leaves_the_hand_on_show_and_can_be_taken_again(new_tab):
    tab = new_tab("?pace=instant")
    tab.go("lesson")
    start = tab.screen.display.scene
    tab.type("end")
    assert (tab.phase, controls(tab)) == ("verdict", (Control.AGAIN,))
    assert tab.screen.display.scene.seats[0].hand
    assert not PROGRESS.load(tab.app.store).lessons
    tab.press("control", "again")
    assert (tab.phase, tab.screen.display.scene) == ("your-turn", start)


def test_a_chapter_goes_on_from_its_first_lesson_that_is_not_done(new_tab):
    tab = new_tab("?pace=instant")
    tab.go("lesson")
    tab.type("+B6 end")
    tab.go("learn")
    begun, untouched, *_ = tab.screen.rows
    assert (str(begun.label), begun.next_lesson.id, str(untouched.label)) == ("Continue", "tie", "Start")


def test_the_reply_waits_for_the_pace_and_for_an_open_menu(new_tab):
    tab = new_tab()
    tab.go("lesson:scoring")
    tab.type(">G1 end")
    tab.press("open", "menu")
    tab.wait(5)
    assert tab.phase == "waiting"
    tab.press("close")
    assert tab.phase == "verdict"


def test_the_course_is_taken_a_chapter_at_a_time_and_gives_hints(new_tab):
    tab = new_tab("?pace=instant")
    tab.go("course")
    for number, chapter in enumerate(COURSE):
        assert [row.finished for row in tab.screen.rows].index(False) == number
        tab.go(f"lesson:{tab.screen.rows[number].next_lesson.id}")
        tab.key("h")
        assert tab.prompt.startswith(("Look at", "Fold"))
        for lesson in chapter.lessons:
            tab.type(right_turn(lesson))
            assert tab.prompt == f"Well played. {lesson.moral}"
            tab.press("control", "onward")
    assert str(tab.app.notices.toasted).startswith("Course complete.")
    assert course_finished(PROGRESS.load(tab.app.store).lessons)


def test_a_part_of_the_table_is_left_out_until_a_lesson_teaches_it(new_tab):
    def left_out(lesson):
        tab.go(f"lesson:{lesson}")
        return tab.screen.display.bare

    tab = new_tab()
    assert left_out("high-card") == {"labels", "tally", "strip", "marks", "fold", "race", "deck"}
    assert left_out("indigo") == {"strip", "marks", "fold", "race", "deck"}
    assert left_out("scoring") == {"deck"}
    assert left_out("earn-a-draw") == left_out("win-one-card") == set()
