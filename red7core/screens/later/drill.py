"""A few positions in a row: a drill on one theme, or the player's own mistakes that are due again."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...coach.course import positions_for
from ...coach.exercise import Exercise, Verdict
from ...coach.second_try import second_try
from ...coach.themes import WORDS, Theme, theme_called
from ...display.scene import Viewpoint
from ...errors import Red7Error
from ...message import _
from ...progress.reports import OwnPosition, due_on, to_drill, tries_name
from ...storage.kinds import PROGRESS
from ...storage.reports import note_try, positions_in, reportable
from ...storage.settings import Progress
from .. import routes
from ..app import App
from ..table.controller import Controller, Display
from ..table.screen import TableScreen
from .practice import PracticePlay

_LENGTH = 5
_MOST_OWN = 3
"""The course's positions show a theme at its clearest, so a drill keeps room for some."""


class DrillPlan(NamedTuple):
    """The positions of a drill, each by the id of a lesson or the name of a mistake."""

    theme: Theme
    lessons: list[str]
    own: list[str]

    @property
    def route(self) -> routes.Drill:
        """Where it begins."""
        return routes.Drill(self.theme, tasks=" ".join(self.lessons + self.own))


def plan_drill(theme: Theme, positions: Sequence[OwnPosition], lessons_done: Collection[str]) -> DrillPlan:
    """The course's positions, new ones first, and then the player's own."""
    lessons = sorted((lesson.id for lesson in positions_for(theme)), key=lessons_done.__contains__)
    own = [_name(each) for each in to_drill(theme, positions)][: max(_MOST_OWN, _LENGTH - len(lessons))]
    return DrillPlan(theme, lessons[: _LENGTH - len(own)], own)


def open_drill(app: App, route: routes.Drill) -> TableScreen:
    """The table, with one position of a drill on it."""
    if not route.tasks:
        due = due_on(app.browser.today(), positions_in(app.archive))
        route = routes.Drill(tasks=" ".join(map(_name, due)))
    return TableScreen(DrillController(app, route))


class DrillController(Controller):
    """Only a position's first try counts, and a hint counts as a wrong one."""

    route: routes.Drill
    play: PracticePlay

    def __init__(self, app: App, route: routes.Drill) -> None:
        super().__init__(app, route)
        self._tasks, self._theme = route.tasks.split(), theme_called(route.theme)
        if not 0 <= route.place < len(self._tasks):
            raise Red7Error(_("None of your mistakes is due today."))
        task = self._tasks[route.place]
        self._own = next((each for each in positions_in(app.archive) if _name(each) == task), None)
        self.title = WORDS[self._theme].name if self._theme else _("Your mistakes")
        self.play = PracticePlay(
            app, self._exercise(task), onward=self._go_on, judged=self._judged, hints=self._hint
        )

    def display(self, viewpoint: Viewpoint) -> Display:
        place = _("Position {number} of {total}", number=self.route.place + 1, total=len(self._tasks))
        return self.play.display(viewpoint)._replace(place=place)

    def _exercise(self, task: str) -> Exercise:
        if own := self._own:
            game = reportable(self.app.archive)[own.game].replayed()
            return second_try(game, own.mistake.move, theme_called(own.mistake.theme))
        for lesson in positions_for(self._theme) if self._theme else ():
            if lesson.id == task:
                return lesson
        raise Red7Error(_("That game is no longer in the list."))

    def _judged(self, verdict: Verdict) -> None:
        if verdict.solved or not verdict.accepted:
            self._note(right=verdict.solved)
        if verdict.solved and not self._own:
            PROGRESS.save(self.app.store, Progress(lessons=frozenset([self._tasks[self.route.place]])))

    def _hint(self, give: Callable[[], None]) -> None:
        self._note(right=False)
        give()

    def _note(self, *, right: bool) -> None:
        """The route keeps the marks, so that a reload gives no fresh first try."""
        route = self.route
        if len(route.marks) == route.place:
            self.route = replace(route, marks=route.marks + ("+" if right else "-"))
            if own := self._own:
                note_try(self.app.store, own.game, own.mistake.move, self.app.browser.today(), right=right)

    def _go_on(self) -> None:
        app, route = self.app, self.route
        if route.place + 1 < len(self._tasks):
            app.go(replace(route, place=route.place + 1), replace=True)
            return
        app.browser.back()
        right, total = route.marks.count("+"), len(self._tasks)
        app.notices.toast(_("Right at the first try: {number} of {total}.", number=right, total=total))


def _name(position: OwnPosition) -> str:
    return tries_name(position.game, position.mistake.move)
