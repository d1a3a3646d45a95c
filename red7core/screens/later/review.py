"""The review of a saved game: the chart of one seat's chances, over the table of the chosen turn."""

from __future__ import annotations

from collections.abc import Mapping

from ...display.review import ReviewBrowser
from ...display.scene import Viewpoint
from ...game import Game
from ...language.words import sentences
from ...message import Text, _, pgettext
from ...rules import check_seat
from ...storage.reports import keep_report
from .. import routes
from ..actions import Action, doing
from ..app import App
from ..table.controller import Controller, Display
from ..table.screen import TableScreen
from ..tasks import Task, sliced

REVIEW = pgettext("a heading", "Review")


def open_review(app: App, route: routes.Review) -> TableScreen:
    """The table, with a review on it."""
    return TableScreen(ReviewController(app, route))


class ReviewController(Controller):
    """The review grows while the player looks through it."""

    title = REVIEW
    parts = ("review-top", "review-controls", "verdicts")

    def __init__(self, app: App, route: routes.Review) -> None:
        super().__init__(app, route)
        self.saved = saved = app.archive.find(route.identity)
        seat = (*saved.seats, *saved.people, 0)[0] if route.seat < 0 else route.seat
        self.browser = ReviewBrowser(saved.replayed(), check_seat(seat, len(saved.players)), saved.you)
        self.browser.place, self.browser.answered = route.place, route.answered

    @property
    def game(self) -> Game:
        return self.browser.game

    @property
    def links(self) -> list[tuple[Text, routes.Route]]:
        """Where the panel beside the table leads: the other people's reviews, or the player's Get better."""
        browser, saved = self.browser, self.saved
        links: list[tuple[Text, routes.Route]] = [
            (_("Review {name}'s turns", name=browser.roster.name(seat)), routes.Review(saved.identity, seat))
            for seat in saved.people
            if seat != browser.seat
        ]
        return [(_("Get better"), routes.Better()), *links] if browser.seat == saved.you else links

    def enter(self) -> None:
        Task(self.app).start(self._grow)

    def update(self) -> None:
        browser = self.browser
        self.route = routes.Review(self.saved.identity, browser.seat, browser.place, browser.answered)

    def display(self, viewpoint: Viewpoint) -> Display:
        browser, point = self.browser, self.browser.point
        return Display(
            "review" if browser.review.done else "reviewing",
            browser.scene(viewpoint),
            browser.prompt(),
            place=_("Review · round {number}", number=point.round) if point else REVIEW,
        )

    def keys(self) -> Mapping[str, Action]:
        return {"ArrowLeft": doing(self.on_step, -1), "ArrowRight": doing(self.on_step, 1)}

    def on_step(self, direction: int) -> None:
        self._go_to(self.browser.place + direction)

    def on_chart(self, fraction: float) -> None:
        self._go_to(round(min(max(fraction, 0), 1) * self.browser.review.total) + 1)

    def on_moment(self, place: int) -> None:
        self._go_to(place)
        self.app.focus = "#chart"  # On a phone the list hangs below the table, where the verdict is.

    def on_next_mistake(self) -> None:
        self._go_to(self.browser.next_mistake)

    def on_answer(self) -> None:
        self.browser.answered = True
        self.app.focus = "#candidates .best"
        self._announce()

    def on_compare(self, index: int) -> None:
        browser = self.browser
        if 0 <= index < len(browser.candidates()):
            browser.compared = None if browser.compared == index else index
            self._announce()

    def on_retry(self) -> None:
        """The player comes back to this turn, with its answer on show."""
        browser, point = self.browser, self.browser.point
        if point and browser.can_retry:
            here = routes.Review(self.saved.identity, browser.seat, browser.place, answered=True)
            self.app.browser.record(self.app.visit._replace(route=str(here)), replace=True)
            self.app.go(routes.Retry(self.saved.identity, point.index, point.theme or ""))

    def _go_to(self, place: int) -> None:
        self.browser.go_to(place)
        self._announce()

    def _announce(self) -> None:
        said = self.browser.prompt()
        self.app.notices.announce(sentences(said.heading, said.text))

    async def _grow(self) -> None:
        app, browser = self.app, self.browser
        drawn = browser.review
        async for review in sliced(app, browser.job):
            if review is not drawn:
                drawn = review
                app.redraw()
        if browser.seat == self.saved.you:
            keep_report(app.store, self.saved, browser.review, app.browser.today())
        app.notices.announce(sentences(_("The review is ready."), browser.review.skill))
