"""The chapters of lessons, and a lesson on the table."""

from __future__ import annotations

from typing import NamedTuple

from ...coach.exercise import Verdict
from ...coach.lesson import Chapter, Lesson
from ...coach.lessons import CHAPTERS
from ...display.scene import Viewpoint
from ...message import Text, _, pgettext
from ...storage.kinds import PROGRESS
from ...storage.settings import Progress
from .. import routes
from ..app import App
from ..screen import Screen
from ..table.controller import Controller, Display
from ..table.screen import TableScreen
from .practice import PracticePlay

_LESSONS = {lesson.id: (chapter, lesson) for chapter in CHAPTERS for lesson in chapter.lessons}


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


class LearnScreen(Screen):
    """Every chapter, with the lessons that are done ticked."""

    section = "learn"
    title = _("Learn")

    @property
    def rows(self) -> list[ChapterRow]:
        """The chapters, in order."""
        done = PROGRESS.load(self.app.store).lessons
        return [ChapterRow(each, done & {lesson.id for lesson in each.lessons}) for each in CHAPTERS]


def open_lesson(app: App, route: routes.Lesson) -> TableScreen:
    """The lesson that the route names, or else the very first."""
    return TableScreen(LessonController(app, route))


class LessonController(Controller):
    """One lesson, which leads on to the next of its chapter."""

    play: PracticePlay

    def __init__(self, app: App, route: routes.Lesson) -> None:
        super().__init__(app, route)
        self._chapter, self._lesson = _LESSONS.get(route.key) or next(iter(_LESSONS.values()))
        self._number = self._chapter.lessons.index(self._lesson) + 1
        self.title = self._lesson.title
        self.play = PracticePlay(app, self._lesson, onward=self._onward, judged=self._judged, hints=None)

    def display(self, viewpoint: Viewpoint) -> Display:
        place = _("Lesson {number} of {total}", number=self._number, total=len(self._chapter.lessons))
        return self.play.display(viewpoint)._replace(place=place)

    def _judged(self, verdict: Verdict) -> None:
        if verdict.solved:
            PROGRESS.save(self.app.store, Progress(lessons=frozenset([self._lesson.id]), offered=True))

    def _onward(self) -> None:
        if following := self._chapter.lessons[self._number :]:
            self.app.go(routes.Lesson(following[0].id), replace=True)
        elif self._chapter is CHAPTERS[0]:
            self.app.go(routes.Start(), replace=True)
            self.app.notices.toast(_("You know the game. Play when you are ready."))
        else:
            self.app.go(routes.Learn(), replace=True)
            self.app.notices.toast(_("Chapter complete."))
