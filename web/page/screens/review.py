"""The review of a finished game, and a second try at one of its turns."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from js import history

from red7core import Game, Red7Error
from red7core.coach.review import retry
from red7core.display.review import GRADE_SIGNS, ReviewBrowser, moment

from ..actions import action
from ..dom import button, by_id, focus_is_lost, make, set_attributes, show, write
from ..notices import announce
from ..tasks import sliced
from .practice import PracticeScreen
from .table import TableScreen

if TYPE_CHECKING:
    from js import Element

from ..app import App

_study = lru_cache(maxsize=1)(ReviewBrowser)  # Coming back from a second try must not start the review again.


def _study_of(app: App, address: str) -> ReviewBrowser:
    """The study that a route names, as `started` or `started/seat`."""
    started, _, seat = address.partition("/")
    game = app.archive.load(started)
    return _study(game, int(seat) if seat else game.setup.people[0])


class ReviewScreen(TableScreen):
    """The chart of the player's chances, over the table of the chosen turn."""

    title = "Review"
    parts = ("chart", "review-controls", "verdicts")

    def __init__(self, app: App, address: str) -> None:
        super().__init__(app)
        self._study = _study_of(app, address)

    @property
    def game(self) -> Game:
        return self._study.game

    def enter(self) -> None:
        others = [seat for seat in self.game.setup.people if seat != self._study.seat]
        started, names = self.game.setup.started, self.game.names
        links = (button(f"Review {names[seat]}", "go", f"review:{started}/{seat}") for seat in others)
        by_id("other-reviews").replaceChildren(*links)
        by_id("moments").replaceChildren()
        super().enter()

    def draw(self) -> None:
        study, review = self._study, self._study.review
        self.app.set_phase("review" if review.done or study.stopped else "reviewing")
        self.show_scene(study.scene(self.viewpoint), study.prompt())
        write("place", f"Review · round {study.point.round}" if study.point else "Review")
        write("luck", review.luck if review.done else "")
        write("skill", review.skill if review.done else "")
        write("stop-review", "Continue" if study.stopped else "Stop")
        show("stop-review", not review.done)
        show("review-progress", not review.done)
        show("next-mistake", review.done)
        set_attributes(by_id("review-progress"), value=str(len(review.points)), max=str(review.total or 1))
        set_attributes(by_id("next-mistake"), aria_disabled=not study.mistakes)
        set_attributes(by_id("retry"), aria_disabled=not study.point or study.point.forced)
        show("grading", study.mistakes and self.game.setup.rules.scoring)
        self._draw_chart()
        self._draw_moments()
        if focus_is_lost():
            by_id("chart").focus()

    def resume(self) -> None:
        if not self._study.stopped and not self._study.review.done:
            self.task.start(self._grow)

    def keys(self) -> dict[str, tuple[str, str]]:
        return super().keys() | {"ArrowLeft": ("step", "-1"), "ArrowRight": ("step", "1")}

    @action("stop")
    def on_stop(self, _argument: str) -> None:
        self._study.stopped = not self._study.stopped
        self.pause()
        self.draw()
        self.resume()

    @action("step")
    def on_step(self, direction: str) -> None:
        self._study.step(int(direction))
        self._tell()

    @action("chart")
    def on_chart(self, fraction: str) -> None:
        self.on_moment(str(max(0, round(float(fraction) * self._study.review.total))))

    @action("moment")
    def on_moment(self, index: str) -> None:
        self._study.choose(int(index))
        self._tell()

    @action("next-mistake")
    def on_next_mistake(self, _argument: str) -> None:
        self._study.choose_next_mistake()
        self._tell()

    @action("retry")
    def on_retry(self, _argument: str) -> None:
        self.app.go(f"retry:{self.game.setup.started}/{self._study.seat}")

    async def _grow(self) -> None:
        async for news in sliced(self._study.growing()):
            if news:
                self.draw()
        announce(f"The review is ready. {self._study.review.luck} {self._study.review.skill}")

    def _tell(self) -> None:
        self.draw()
        said = self._study.prompt()
        announce(f"{said.heading} {said.text}")

    def _draw_chart(self) -> None:
        study, total = self._study, self._study.review.total or 1
        spots = [(100 * index / total, 100 - 100 * chance) for index, chance in enumerate(study.chances)]
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
        set_attributes(by_id("chart-line"), points=line)
        set_attributes(by_id("chart-area"), points=f"0,100 {line} {spots[-1][0]:.1f},100" if spots else "")
        marks = {index: _grade(study.review.points[index].grade) for index in study.mistakes}
        cursor = [] if study.chosen is None else [(study.chosen, make("i", "cursor"))]
        for index, mark in [*cursor, *marks.items()]:
            mark.style.setProperty("--x", f"{spots[index][0]}%")
            mark.style.setProperty("--y", f"{spots[index][1]}%")
        by_id("chart-marks").replaceChildren(*(mark for _, mark in cursor), *marks.values())
        turn = 0 if study.chosen is None else study.chosen + 1
        label = f"Turn {turn} of {total}" if turn else "The whole game"
        set_attributes(
            by_id("chart"), aria_valuenow=str(turn), aria_valuemax=str(total), aria_valuetext=label
        )

    def _draw_moments(self) -> None:
        study, moments = self._study, by_id("moments")
        for index in study.mistakes[moments.childElementCount :]:
            point = study.review.points[index]
            link = button(moment(point), "moment", str(index))
            link.prepend(_grade(point.grade))
            moments.append(make("li", "", link))
        for index, link in zip(study.mistakes, moments.querySelectorAll("button"), strict=True):
            set_attributes(link, aria_current=index == study.chosen)


class RetryScreen(PracticeScreen):
    """The turn that is chosen in the review, to be played again."""

    place = "Review"

    def __init__(self, app: App, address: str) -> None:
        study = _study_of(app, address)
        if not study.point:
            raise Red7Error("Choose a turn in the review first.")
        super().__init__(app, retry(study.game, study.point))

    def onward(self) -> None:
        history.back()


def _grade(grade: str | None) -> Element:
    sign = make("span", f"grade {grade}", GRADE_SIGNS[grade or ""])
    set_attributes(sign, aria_hidden=True)
    return sign
