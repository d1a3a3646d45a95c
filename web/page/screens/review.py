"""The review of a finished game, and a second try at one of its turns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import history, window

from red7core import Game
from red7core.coach.grading import Grade
from red7core.coach.review import Point, Review
from red7core.coach.second_try import second_try
from red7core.display.review import Candidate, ReviewBrowser, candidate_steps, candidate_tag, graded
from red7core.language.words import percent, sentences, series
from red7core.message import _, pgettext

from ..actions import action
from ..app import App
from ..bar import write_place
from ..cards import picture
from ..dom import button, by_id, focus_is_lost, make, part, set_attributes, show, write
from ..notices import announce
from ..review_chart import ReviewChart, grade_sign
from ..tasks import sliced
from .practice import PracticeScreen
from .table import TableScreen

if TYPE_CHECKING:
    from js import Element

_REVIEW = pgettext("a heading", "Review")


class ReviewScreen(TableScreen):
    """The chart of a player's chances, over the table of the chosen turn.

    Its route is `review:GAME`, or `review:GAME/SEAT/PLACE`.
    """

    title = _REVIEW
    parts = ("review-top", "review-controls", "verdicts")

    def __init__(self, app: App, address: str) -> None:
        super().__init__(app)
        self._identity, seat, place, *_rest = *address.split("/"), "", ""
        saved = self._saved = app.archive.find(self._identity)
        first = (*saved.seats, *saved.people, 0)[0]
        self._browser = ReviewBrowser(saved.replayed(), int(seat or first), saved.you)
        self._browser.place = int(place or 0)
        self._drawn: Review | None = None
        self._point_on_show: Point | None = None
        self._moments: dict[int, Element] = {}
        """The button of each graded point, by its place."""

    @property
    def game(self) -> Game:
        return self._saved.replayed()

    def enter(self) -> None:
        browser = self._browser
        self._chart = ReviewChart(browser)
        write("verdicts-title", browser.whose(watched=self._saved.watched))
        by_id("moments").replaceChildren()
        set_attributes(by_id("review-to-replay"), data_arg=f"replay:{self._identity}")
        set_attributes(by_id("keep-reviewed"), data_arg=self._identity)
        show("keep-reviewed", self._saved.watched)
        others = (seat for seat in self._saved.people if seat != browser.seat)
        by_id("other-reviews").replaceChildren(*map(self._link_to_review, others))
        super().enter()

    def draw(self) -> None:
        browser, point = self._browser, self._browser.point
        self._draw_progress()
        self._point_on_show = point
        self.show_scene(browser.scene(self.viewpoint), browser.prompt())
        write_place(_("Review · round {number}", number=point.round) if point else _REVIEW)
        self._chart.move_cursor()
        self._draw_candidates()
        for place, moment in self._moments.items():
            set_attributes(moment, aria_current=place == browser.place)
        set_attributes(by_id("retry"), aria_disabled=not (point and point.played) or point.forced)
        if focus_is_lost():
            by_id("chart").focus()

    def resume(self) -> None:
        if not self._browser.review.done:
            self.task.start(self._grow)

    def keys(self) -> dict[str, tuple[str, str]]:
        return super().keys() | {"ArrowLeft": ("step", "-1"), "ArrowRight": ("step", "1")}

    @action("step")
    def on_step(self, direction: str) -> None:
        self._browser.go_to(self._browser.place + int(direction))
        self._moved()

    @action("chart")
    def on_chart(self, fraction: str) -> None:
        self._browser.go_to(max(0, round(float(fraction) * self._browser.review.total)) + 1)
        self._moved()

    @action("moment")
    def on_moment(self, place: str) -> None:
        self._browser.go_to(int(place))
        self._moved()
        window.scrollTo(0, 0)  # On a phone the list hangs below the table, where the verdict is.

    @action("next-mistake")
    def on_next_mistake(self, _argument: str) -> None:
        self._browser.go_to_next_mistake()
        self._moved()

    @action("compare")
    def on_compare(self, index: str) -> None:
        browser = self._browser
        browser.compared = None if browser.compared == int(index) else int(index)
        self._moved()
        part(by_id("candidates"), f"[data-arg='{index}']").focus()

    @action("retry")
    def on_retry(self, _argument: str) -> None:
        if point := self._browser.point:
            self.app.go(f"retry:{self._identity}/{point.index}")

    async def _grow(self) -> None:
        browser = self._browser
        async for review in sliced(iter(browser.job)):
            if review is self._drawn:
                continue
            if review.done or browser.point is not self._point_on_show:
                self.draw()
            else:
                self._draw_progress()
        announce(sentences(_("The review is ready."), browser.review.skill))

    def _moved(self) -> None:
        browser = self._browser
        self.stop_pointing()
        self.app.remember(f"{self._identity}/{browser.seat}/{browser.place}")
        self.draw()
        said = browser.prompt()
        announce(sentences(said.heading, said.text))

    def _draw_progress(self) -> None:
        """Draw what changes as the review grows, and leave the table alone."""
        browser, review = self._browser, self._browser.review
        if review is self._drawn:
            return
        self._drawn = review
        self._chart.extend()
        accuracy = "–" if review.accuracy is None else percent(review.accuracy)
        write("accuracy", accuracy if review.done else "…")
        write("blunders", str(review.count(Grade.BLUNDER)))
        write("mistakes", str(review.count(Grade.MISTAKE)))
        write("inaccuracies", str(review.count(Grade.INACCURACY)))
        write("skill", review.skill if review.done else "")
        for place in browser.mistakes[len(self._moments) :]:
            self._moments[place] = _moment(review.points[place - 1], place)
            by_id("moments").append(make("li", "", self._moments[place]))
        set_attributes(by_id("next-mistake"), aria_disabled=not self._moments)
        self.app.set_phase("review" if review.done else "reviewing")

    def _draw_candidates(self) -> None:
        candidates, compared = self._browser.candidates(), self._browser.compared
        show("scorecard", not candidates)
        show("candidates", candidates)
        tiles = (
            _tile(candidate, index, pressed=index == compared) for index, candidate in enumerate(candidates)
        )
        by_id("candidates").replaceChildren(*tiles)

    def _link_to_review(self, seat: int) -> Element:
        label = _("Review {name}'s turns", name=self._browser.roster.name(seat))
        return button(label, "go", f"review:{self._identity}/{seat}")


class RetryScreen(PracticeScreen):
    """A turn of a reviewed game, to be played again. Its route is `retry:GAME/MOVES_BEFORE_IT`."""

    place = _REVIEW

    def __init__(self, app: App, address: str) -> None:
        identity, _slash, index = address.partition("/")
        super().__init__(app, second_try(app.archive.find(identity).replayed(), int(index or 0)))

    def onward(self) -> None:
        history.back()


def _moment(point: Point, place: int) -> Element:
    """A graded point, as a line of the list."""
    assert point.grade
    line = button(graded(point), "moment", str(place))
    line.prepend(grade_sign(point.grade))
    line.append(" ", make("small", "", _("Round {number}", number=point.round)))
    return line


def _tile(candidate: Candidate, index: int, *, pressed: bool) -> Element:
    """A turn as its cards and its chance."""
    chance, tag = percent(candidate.chance), candidate_tag(candidate)
    steps = [
        make("span", "", *([picture(card)] if card else []), make("small", "", label))
        for card, label in candidate_steps(candidate)
    ]
    tile = button("", "compare", str(index), f"{'best' * candidate.best} {'played' * candidate.played}")
    tile.append(
        make("span", "odds", make("b", "", chance), make("small", "", tag)), make("span", "moves", *steps)
    )
    set_attributes(tile, aria_label=series([chance, tag, candidate.words]), aria_pressed=pressed)
    return tile
