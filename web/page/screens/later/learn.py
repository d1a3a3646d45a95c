"""The chapters of lessons."""

from red7core.coach.lesson import Lesson
from red7core.language.words import series
from red7core.message import _
from red7core.screens import routes
from red7core.screens.later.learn import ChapterRow, LearnScreen

from ...drawing.dom import Node, by_id, classes, tag


def draw(screen: LearnScreen) -> None:
    rows = screen.rows
    by_id("teacher").set(data_mood="happy" if all(row.finished for row in rows) else "calm")
    by_id("learn-title").fill(screen.title)
    by_id("learn-introduction").fill(screen.introduction)
    by_id("learn-to-course").show(not screen.is_course)
    by_id("chapters").fill(*map(_chapter, rows))


def _chapter(row: ChapterRow) -> Node:
    chapter, lessons = row.chapter, row.chapter.lessons
    links = (_lesson(each, number, done=each.id in row.done) for number, each in enumerate(lessons, 1))
    return tag(
        f"section.chapter.{chapter.colour}",
        tag(
            "span.ring", tag("span.face.person", tag("i.symbol")), tag("b", f"{len(row.done)}/{len(lessons)}")
        ),
        tag("div", tag("h2", chapter.title), tag("p", chapter.summary)),
        tag(
            "button" + classes(primary=not row.finished),
            row.label,
            data_do="go",
            data_arg=routes.Lesson(row.next_lesson.id),
            aria_label=series([row.label, chapter.title]),
        ),
        tag("div.buttons.lessons", *links),
        key=chapter.id,
        style={"--share": f"{len(row.done) / len(lessons):.0%}"},
    )


def _lesson(lesson: Lesson, number: int, *, done: bool) -> Node:
    return tag(
        "button" + classes(done=done),
        tag("b", "" if done else str(number)),
        " ",
        lesson.title,
        data_do="go",
        data_arg=routes.Lesson(lesson.id),
        aria_label=_("{title}, done", title=lesson.title) if done else None,
    )
