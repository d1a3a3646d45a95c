"""The chapters of lessons, and a lesson on the table."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ...coach.course import COURSE
from ...coach.exercise import Verdict
from ...coach.lesson import Chapter, Lesson
from ...coach.lessons import CHAPTERS
from ...display.scene import Viewpoint
from ...message import Text, _, pgettext
from ...progress.course import course_finished
from ...storage.kinds import PROGRESS
from ...storage.settings import Progress
from ...storage.store import Store
from .. import routes
from ..app import App
from ..screen import Screen
from ..table.controller import Controller, Display
from ..table.screen import TableScreen
from .practice import PracticePlay, at_once

_LESSONS = {lesson.id: lesson for chapter in (*CHAPTERS, *COURSE) for lesson in chapter.lessons}


class ChapterRow(NamedTuple):
    """A chapter, and how far the player has come in it."""

    chapter: Chapter
    done: frozenset[str]
    """The ids of its lessons that are done."""

    @property
    def finished(self) -> bool:
        """Whether every lesson is done."""
        return len(self.done) == len(self.chapter.lessons)

    @property
    def next_lesson(self) -> Lesson:
        """The first that is still to do, or else the first of all."""
        return min(self.chapter.lessons, key=lambda lesson: lesson.id in self.done)

    @property
    def label(self) -> Text:
        """What its button says."""
        if self.finished:
            return pgettext("a chapter of lessons", "Repeat")
        if self.done:
            return pgettext("a chapter of lessons", "Continue")
        return pgettext("a chapter of lessons", "Start")


def chapter_rows(store: Store, chapters: Sequence[Chapter]) -> list[ChapterRow]:
    """Some chapters, with the player's progress in each."""
    done = PROGRESS.load(store).lessons
    return [ChapterRow(chapter, done & {lesson.id for lesson in chapter.lessons}) for chapter in chapters]


class LearnScreen(Screen):
    """The chapters on the rules, or those of the course, with the lessons that are done ticked."""

    section = "learn"

    def __init__(self, app: App, route: routes.Learn | routes.Course) -> None:
        super().__init__(app, route)
        self.is_course = isinstance(route, routes.Course)
        if self.is_course:
            self.title = _("How to win at Red7")
            self.introduction = _("Seven habits, each of which wins games. Try each in three positions.")
        else:
            self.title = _("Learn")
            self.introduction = _("Owl sets up short positions on the real table. You make every move.")

    @property
    def rows(self) -> list[ChapterRow]:
        """The chapters, in order."""
        return chapter_rows(self.app.store, COURSE if self.is_course else CHAPTERS)


def open_lesson(app: App, route: routes.Lesson) -> TableScreen:
    """The lesson that the route names, or else the very first."""
    return TableScreen(LessonController(app, route))


class LessonController(Controller):
    """One lesson, which leads on to the next of its chapter."""

    play: PracticePlay

    def __init__(self, app: App, route: routes.Lesson) -> None:
        super().__init__(app, route)
        self._lesson = _LESSONS.get(route.key, CHAPTERS[0].lessons[0])
        self._chapter = next(each for each in (*CHAPTERS, *COURSE) if self._lesson in each.lessons)
        self._number = self._chapter.lessons.index(self._lesson) + 1
        self.title = self._lesson.title
        to_come = takewhile(lambda lesson: lesson is not self._lesson, reversed(_LESSONS.values()))
        self._not_yet_taught = frozenset(lesson.introduces for lesson in to_come if lesson.introduces)
        self._in_course = self._chapter in COURSE
        hints = at_once if self._in_course else None  # A lesson on the rules says what to do already.
        self.play = PracticePlay(app, self._lesson, onward=self._onward, judged=self._judged, hints=hints)

    def display(self, viewpoint: Viewpoint) -> Display:
        count = {"number": self._number, "total": len(self._chapter.lessons)}
        if self._in_course:
            place = _("{chapter} {number}/{total}", chapter=self._chapter.title, **count)
        else:
            place = _("Lesson {number} of {total}", **count)
        return self.play.display(viewpoint)._replace(place=place, bare=self._not_yet_taught)

    def _judged(self, verdict: Verdict) -> None:
        if verdict.solved:
            PROGRESS.save(self.app.store, Progress(lessons=frozenset([self._lesson.id]), offered=True))

    def _onward(self) -> None:
        if following := self._chapter.lessons[self._number :]:
            self.app.go(routes.Lesson(following[0].id), replace=True)
        elif self._chapter is CHAPTERS[0]:
            self.app.go(routes.Start(), replace=True)
            self.app.notices.toast(_("You know the game. Play when you are ready."))
        elif self._in_course and course_finished(PROGRESS.load(self.app.store).lessons):
            self.app.go(routes.Start(), replace=True)
            self.app.notices.toast(_("Course complete. Now try it in a game."))
        else:
            self.app.go(routes.Course() if self._in_course else routes.Learn(), replace=True)
            self.app.notices.toast(_("Chapter complete."))
