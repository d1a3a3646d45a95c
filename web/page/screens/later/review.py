"""The review: its chart, the scorecard or the best turns beside it, and the list of mistakes."""

from red7core.coach.grading import Grade
from red7core.coach.review import Point
from red7core.display.review import (
    GRADE_SIGNS,
    Candidate,
    ReviewBrowser,
    candidate_steps,
    candidate_tag,
    graded,
    theme_name,
)
from red7core.language.words import percent, series
from red7core.message import _
from red7core.screens import routes
from red7core.screens.actions import doing
from red7core.screens.later.review import ReviewController

from ...drawing.cards import picture
from ...drawing.dom import Node, button, by_id, classes, focus_is_lost, tag

_TITLE_RIGHT, _TITLE_FOOT = 40, 35
"""The corner of the chart's title, in per cent from the top left. It moves down if the line runs there."""


def draw(controller: ReviewController) -> None:
    browser, review, saved = controller.browser, controller.browser.review, controller.saved
    _draw_chart(browser)
    accuracy = "–" if review.accuracy is None else percent(review.accuracy)
    by_id("accuracy").fill(accuracy if review.done else "…")
    for grade in Grade:
        by_id(f"{grade}-count").fill(str(review.count(grade)))
    candidates = browser.candidates()
    by_id("scorecard").show(not candidates)
    by_id("candidates").show(candidates)
    by_id("candidates").fill(
        button(".answer", doing(controller.on_answer), _("Show the answer"), key="answer")
        if browser.withholding
        else None,
        *(_candidate(controller, each, index) for index, each in enumerate(candidates)),
    )
    by_id("next-mistake").set(aria_disabled=not browser.mistakes)
    by_id("retry").set(aria_disabled=not browser.can_retry)

    by_id("verdicts-title").fill(browser.whose(watched=saved.watched))
    by_id("skill").fill(review.skill if review.done else "")
    by_id("moments").fill(
        *(_moment(controller, review.points[place - 1], place) for place in browser.mistakes)
    )
    by_id("review-to-replay").set(data_arg=routes.Replay(saved.identity))
    by_id("keep-reviewed").set(hidden=not saved.watched, data_arg=saved.identity)
    by_id("review-links").fill(
        *(button("", doing(controller.app.on_go, route), label) for label, route in controller.links)
    )


def place_focus(controller: ReviewController) -> None:
    """The chart takes the arrow keys."""
    if not controller.app.dialog and focus_is_lost():
        by_id("chart").native.focus()


def _draw_chart(browser: ReviewBrowser) -> None:
    review, place = browser.review, browser.place if browser.point else 0

    def across(points_before: int) -> float:
        return 100 * points_before / (review.total or 1)

    spots = [(across(at), 100 - 100 * chance) for at, chance in enumerate(browser.chances())]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
    by_id("chart-line").set(points=line)
    by_id("chart-area").set(points=f"0,100 {line} {spots[-1][0]:.1f},100" if spots else "")
    beside_title = [y for x, y in spots if x < _TITLE_RIGHT]
    by_id("chart-title").fill(browser.chart_title())
    by_id("chart-title").toggle(low=beside_title and sum(beside_title) / len(beside_title) < _TITLE_FOOT)
    starts = browser.round_starts().items()
    by_id("chart-rounds").fill(
        *(tag("span", str(number), style={"--x": f"{across(at):.1f}%"}) for number, at in starts)
    )
    signs = (
        _grade_sign(point.grade, {"--x": f"{x:.1f}%", "--y": f"{y:.1f}%"})
        for point, (x, y) in zip(review.points, spots, strict=False)
        if point.grade
    )
    cursor = tag("i", id="chart-cursor", style={"--x": f"{across(place - 1):.1f}%"})
    by_id("chart-marks").fill(cursor if place else None, *signs)
    turn = _("Turn {number} of {total}", number=place, total=review.total)
    by_id("chart").set(
        aria_valuemax=review.total, aria_valuenow=place, aria_valuetext=turn if place else _("The whole game")
    )


def _grade_sign(grade: Grade, style: dict[str, str] | None = None) -> Node:
    """A grade as the sign that chess players write, such as `??`."""
    return tag(f"span.grade.{grade}", GRADE_SIGNS[grade], aria_hidden=True, style=style)


def _moment(controller: ReviewController, point: Point, place: int) -> Node:
    """A graded point, as a line of the list."""
    assert point.grade
    words = tag("span", tag("strong", theme_name(point)) if point.theme else None, " ", graded(point))
    when = tag("small", _("Round {number}", number=point.round))
    action, current = doing(controller.on_moment, place), place == controller.browser.place
    return tag("li", button("", action, _grade_sign(point.grade), words, " ", when, aria_current=current))


def _candidate(controller: ReviewController, candidate: Candidate, index: int) -> Node:
    """A turn as its cards and its chance."""
    chance, label = percent(candidate.chance), candidate_tag(candidate)
    steps = (
        tag("span", picture(card) if card else None, tag("small", word))
        for card, word in candidate_steps(candidate)
    )
    return button(
        classes(best=candidate.best, played=candidate.played),
        doing(controller.on_compare, index),
        tag("span.odds", tag("b", chance), tag("small", label)),
        tag("span.moves", *steps),
        key=index,
        aria_label=series([chance, label, candidate.words]),
        aria_pressed=index == controller.browser.compared,
    )
