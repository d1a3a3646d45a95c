"""The chapters of lessons, and a lesson."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from red7core.cards import Colour
from red7core.coach.lesson import Chapter, Lesson
from red7core.coach.lessons import CHAPTERS
from red7core.language.words import series
from red7core.message import _, pgettext
from red7core.storage.kinds import PROGRESS
from red7core.storage.settings import Progress

from ..app import App, Screen
from ..dom import button, by_id, from_template, make, part, set_attributes
from ..notices import toast
from .practice import PracticeScreen

if TYPE_CHECKING:
    from js import Element

_CHAPTER_COLOURS = (Colour.RED, Colour.GREEN, Colour.BLUE, Colour.VIOLET)


class LearnScreen(Screen):
    """Every chapter, with the lessons that are done ticked."""

    section = "learn"
    title = _("Learn")

    def draw(self) -> None:
        done = PROGRESS.load(self.app.store).lessons
        chapters = zip(CHAPTERS, _CHAPTER_COLOURS, strict=True)
        by_id("chapters").replaceChildren(*(_chapter(chapter, colour, done) for chapter, colour in chapters))
        finished = all(lesson.id in done for chapter in CHAPTERS for lesson in chapter.lessons)
        set_attributes(by_id("teacher"), data_mood="happy" if finished else "calm")


class LessonScreen(PracticeScreen):
    """One lesson: the one that the route names, or else the very first."""

    def __init__(self, app: App, name: str) -> None:
        places = {
            lesson.id: (chapter, at) for chapter in CHAPTERS for at, lesson in enumerate(chapter.lessons)
        }
        self._chapter, self._index = places.get(name, (CHAPTERS[0], 0))
        super().__init__(app, self._chapter.lessons[self._index])
        self.place = _("Lesson {number} of {total}", number=self._index + 1, total=len(self._chapter.lessons))

    def solved(self) -> None:
        lesson = self._chapter.lessons[self._index]
        PROGRESS.save(self.app.store, Progress(lessons=frozenset([lesson.id]), offered=True))

    def onward(self) -> None:
        if following := self._chapter.lessons[self._index + 1 :]:
            self.app.go(f"lesson:{following[0].id}", replace=True)
        elif self._chapter is CHAPTERS[0]:
            self.app.go("start", replace=True)
            toast(_("You know the game. Play when you are ready."))
        else:
            self.app.go("learn", replace=True)
            toast(_("Chapter complete."))


def _chapter(chapter: Chapter, colour: Colour, done: Container[str]) -> Element:
    lessons = chapter.lessons
    left = [lesson for lesson in lessons if lesson.id not in done]
    label = pgettext("a chapter of lessons", "Continue")
    if not left:
        label = pgettext("a chapter of lessons", "Repeat")
    elif len(left) == len(lessons):
        label = pgettext("a chapter of lessons", "Start")
    begin = button(label, "go", f"lesson:{(left or lessons)[0].id}", "primary" if left else "")
    set_attributes(begin, aria_label=series([label, chapter.title]))

    box = from_template("chapter")
    box.className = f"chapter {colour}"
    box.style.setProperty("--share", f"{1 - len(left) / len(lessons):.0%}")
    part(box, "b").textContent = f"{len(lessons) - len(left)}/{len(lessons)}"
    part(box, "h2").textContent = str(chapter.title)
    part(box, "p").textContent = str(chapter.summary)
    links = part(box, ".lessons")
    links.append(
        *(_lesson(lesson, number, done=lesson.id in done) for number, lesson in enumerate(lessons, 1))
    )
    part(box, "div").after(begin)
    return box


def _lesson(lesson: Lesson, number: int, *, done: bool) -> Element:
    link = button(lesson.title, "go", f"lesson:{lesson.id}", "done" if done else "")
    link.prepend(make("b", "", "" if done else str(number)), " ")
    set_attributes(link, aria_label=_("{title}, done", title=lesson.title) if done else None)
    return link
