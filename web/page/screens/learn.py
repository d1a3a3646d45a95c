"""The chapters of lessons, and a lesson."""

from __future__ import annotations

from itertools import cycle

from red7core.cards import COLOURS
from red7core.coach.lessons import CHAPTERS
from red7core.storage.settings import Progress, add_progress, load_progress

from ..app import App, Screen
from ..dom import button, by_id, make, row, set_attributes
from ..notices import toast
from .practice import PracticeScreen


class LearnScreen(Screen):
    """Every chapter, with the lessons that are done ticked."""

    section = "learn"
    title = "Learn"

    def draw(self) -> None:
        done = load_progress(self.app.store).lessons
        rows = []
        for chapter, colour in zip(CHAPTERS, cycle(COLOURS)):
            left = [lesson for lesson in chapter.lessons if lesson.id not in done]
            label = "Again" if not left else "Start" if len(left) == len(chapter.lessons) else "Continue"
            first = (left or chapter.lessons)[0]
            begin = button(label, "go", f"lesson:{first.id}", "primary" if left else "")
            set_attributes(begin, aria_label=f"{label}: {chapter.title}")
            lessons = make("div", "buttons lessons")
            for lesson in chapter.lessons:
                link = button(lesson.title, "go", f"lesson:{lesson.id}", "done" * (lesson.id in done))
                set_attributes(link, aria_label=f"{lesson.title}, done" if lesson.id in done else None)
                lessons.append(link)
            rows.append(row(chapter.title, chapter.summary, begin))
            rows[-1].prepend(make("i", f"symbol {colour}"))
            rows[-1].append(lessons)
        by_id("chapters").replaceChildren(*rows)


class LessonScreen(PracticeScreen):
    """One lesson: the one that the route names, or else the very first."""

    def __init__(self, app: App, name: str) -> None:
        places = [(chapter, index) for chapter in CHAPTERS for index in range(len(chapter.lessons))]
        self._chapter, self._index = next((p for p in places if p[0].lessons[p[1]].id == name), places[0])
        super().__init__(app, self._chapter.lessons[self._index])
        self.place = f"Lesson {self._index + 1} of {len(self._chapter.lessons)}"

    def solved(self) -> None:
        lesson = self._chapter.lessons[self._index]
        add_progress(self.app.store, Progress(lessons=frozenset([lesson.id]), offered=True))

    def onward(self) -> None:
        if following := self._chapter.lessons[self._index + 1 :]:
            self.app.go(f"lesson:{following[0].id}", replace=True)
        elif self._chapter is CHAPTERS[0]:
            self.app.go("start", replace=True)
            toast("You know the game. Press Play when you are ready.")
        else:
            self.app.go("learn", replace=True)
            toast("Chapter complete.")
