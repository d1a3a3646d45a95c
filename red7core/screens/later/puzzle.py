"""A puzzle on the table: which one is next, what a try does to the rating, and what solving it earns."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...cards import Colour
from ...coach.calendar import GRADES
from ...coach.exercise import Verdict
from ...coach.lessons import ACTIONS_CHAPTER
from ...coach.puzzles import nearest
from ...display.puzzles import OpenPuzzle, last_week
from ...display.questions import Question
from ...display.scene import Viewpoint
from ...language.progress import signed
from ...language.words import sentences
from ...message import Text, _
from ...storage.kinds import PROGRESS, PUZZLE_TRIES
from ...storage.store import Store
from .. import routes
from ..app import App
from ..table.controller import Controller, Display
from ..table.screen import TableScreen
from .practice import PracticePlay

_ANY_GRADE = "next"
_ABOUT_HINT = Question(
    _("Take a hint?"), _("It counts as a miss for your puzzle rating."), _("Show the hint"), _("Keep trying")
)


class Celebration(NamedTuple):
    """What is shown in place of the brief, once the puzzle is solved."""

    figure: int
    text: Text
    week: list[tuple[Colour, bool]]
    """Empty unless the puzzle counts for the streak."""


def open_puzzle(app: App, route: routes.Puzzle) -> TableScreen:
    """The puzzle that the route names, or the next at the player's level."""
    return TableScreen(PuzzleController(app, route))


class PuzzleController(Controller):
    """One puzzle. Its route names it exactly, so that a reload after midnight or a miss cannot swap it."""

    play: PracticePlay
    route: routes.Puzzle

    def __init__(self, app: App, route: routes.Puzzle) -> None:
        if route.key in (_ANY_GRADE, *GRADES):
            route = routes.Puzzle(_next_puzzle(app.store, route.key), then=route.key)
        self._opened = OpenPuzzle.at(route.key, app.browser.today())
        super().__init__(app, routes.Puzzle(self._opened.address, route.then))
        self._puzzle = self._opened.puzzle
        self.title = self._puzzle.title
        self.play = PracticePlay(
            app, self._puzzle, onward=self._onward, judged=self._judged, hints=self._before_hint
        )
        self._rating_news: Text = ""
        self.payoff: Celebration | None = None

    def update(self) -> None:
        if self.play.practice.solved and not self.payoff:
            self._celebrate()

    def display(self, viewpoint: Viewpoint) -> Display:
        shown, browser = self.play.display(viewpoint), self.app.browser
        day = self._opened.place(browser.today())
        rated = _("Rated {rating}", rating=browser.local_number(self._puzzle.rating))
        return shown._replace(
            place=day or rated,
            goal=rated if day else "",
            brief=None if self.payoff else shown.brief,
            bare=frozenset() if self._puzzle.game.table.deck.cards else frozenset(["deck"]),
        )

    def offers(self) -> set[str]:
        return {"puzzle"}

    def on_copy_puzzle(self) -> None:
        self.app.sharing.share(self._opened.link)

    def on_share_solved(self) -> None:
        if self.payoff:
            store, today = self.app.store, self.app.browser.today()
            first = PUZZLE_TRIES.load(store).tries.get(self._puzzle.name)
            boast = self._opened.boast(PROGRESS.load(store), today, first_try=bool(first and first.solved))
            self.app.sharing.share(self._opened.link, boast)

    @property
    def _is_first_try(self) -> bool:
        return self._puzzle.name not in _done(self.app.store)

    def _judged(self, verdict: Verdict) -> None:
        if verdict.solved or not verdict.accepted:
            self._rate(solved=verdict.solved)
        if verdict.solved:
            PROGRESS.save(self.app.store, self._opened.progress(self.app.browser.today()))

    def _before_hint(self, give: Callable[[], None]) -> None:
        def go_ahead() -> None:
            self._rate(solved=False)
            give()

        if self._is_first_try:
            self.app.ask(_ABOUT_HINT, go_ahead)
        else:
            go_ahead()

    def _rate(self, *, solved: bool) -> None:
        if not self._is_first_try:
            return
        before = PUZZLE_TRIES.load(self.app.store)
        after = before.with_try(self._puzzle.name, self._puzzle.rating, solved=solved)
        PUZZLE_TRIES.save(self.app.store, after)
        self._rating_news = _(
            "Your rating: {rating} ({change}).",
            rating=self.app.browser.local_number(after.rating),
            change=signed(after.rating - before.rating),
        )

    def _celebrate(self) -> None:
        app, today = self.app, self.app.browser.today()
        progress = PROGRESS.load(app.store)
        figure, sentence = self._opened.tally(progress, today)
        week = last_week(progress.days, today) if self._opened.counts_for_streak(today) else []
        self.payoff, self.parts = (
            Celebration(figure, sentences(sentence, self._rating_news), week),
            ("solved",),
        )
        app.notices.announce(self.payoff.text)
        if app.preferences.settings.sound:
            app.browser.play("triumph")

    def _onward(self) -> None:
        if self._opened.day and not self.route.then:
            self.app.go(routes.Puzzles(), replace=True)
        else:
            self.app.go(routes.Puzzle(self.route.then or self._puzzle.grade), replace=True)


def _done(store: Store) -> frozenset[str]:
    """The puzzles that can no longer move the rating."""
    return PROGRESS.load(store).puzzles.union(PUZZLE_TRIES.load(store).tries)


def _next_puzzle(store: Store, grade: str) -> str:
    """The name of the puzzle at the player's level. Actions come unasked only to those who have met them."""
    done = _done(store)
    knows_actions = ACTIONS_CHAPTER.lessons[-1].id in PROGRESS.load(store).lessons or any(
        name.startswith("actions-") for name in done
    )
    suitable = [each for each in GRADES if each != "actions" or knows_actions]
    return nearest(PUZZLE_TRIES.load(store).rating, suitable if grade == _ANY_GRADE else [grade], done).name
