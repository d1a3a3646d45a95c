"""The review's chart: the chance of winning turn by turn, the rounds, the mistakes and the chosen place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core.coach.grading import Grade
from red7core.display.review import GRADE_SIGNS, ReviewBrowser
from red7core.message import _

from .dom import by_id, make, set_attributes, set_classes, show, write

if TYPE_CHECKING:
    from js import Element

_TITLE_RIGHT, _TITLE_FOOT = 40, 35
"""The title's corner, in per cent from the top left. It moves to the bottom if the line runs there."""


class ReviewChart:
    """Draws one review as it grows, adding only what is new."""

    def __init__(self, browser: ReviewBrowser) -> None:
        self._browser = browser
        self._rounds_drawn = False
        self._marked = 0
        write("chart-title", browser.chart_title())
        by_id("chart-rounds").replaceChildren()
        by_id("chart-marks").replaceChildren(by_id("chart-cursor"))

    def extend(self) -> None:
        """Catch up with the review."""
        browser, review = self._browser, self._browser.review
        if review.total and not self._rounds_drawn:
            self._rounds_drawn = True
            starts = browser.round_starts().items()
            by_id("chart-rounds").append(
                *(self._at(make("span", "", str(number)), at) for number, at in starts)
            )
        spots = [(self._across(at), 100 - 100 * chance) for at, chance in enumerate(browser.chances())]
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
        set_attributes(by_id("chart-line"), points=line)
        set_attributes(by_id("chart-area"), points=f"0,100 {line} {spots[-1][0]:.1f},100" if spots else "")
        beside_title = [y for x, y in spots if x < _TITLE_RIGHT]
        in_the_way = beside_title and sum(beside_title) / len(beside_title) < _TITLE_FOOT
        set_classes(by_id("chart-title"), low=in_the_way)
        set_attributes(by_id("chart"), aria_valuemax=str(review.total))
        for at, point in enumerate(review.points[self._marked :], self._marked):
            if point.grade:
                sign = self._at(grade_sign(point.grade), at)
                sign.style.setProperty("--y", f"{spots[at][1]:.1f}%")
                by_id("chart-marks").append(sign)
        self._marked = len(review.points)

    def move_cursor(self) -> None:
        """Show the browser's place."""
        place = self._browser.place if self._browser.point else 0
        show("chart-cursor", place)
        self._at(by_id("chart-cursor"), place - 1)
        turn = _("Turn {number} of {total}", number=place, total=self._browser.review.total)
        set_attributes(
            by_id("chart"), aria_valuenow=str(place), aria_valuetext=turn if place else _("The whole game")
        )

    def _across(self, points_before: int) -> float:
        return 100 * points_before / (self._browser.review.total or 1)

    def _at(self, element: Element, points_before: int) -> Element:
        element.style.setProperty("--x", f"{self._across(points_before):.1f}%")
        return element


def grade_sign(grade: Grade) -> Element:
    """A grade as the sign that chess players write, such as `??`."""
    sign = make("span", f"grade {grade}", GRADE_SIGNS[grade])
    set_attributes(sign, aria_hidden=True)
    return sign
