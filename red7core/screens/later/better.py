"""Get better: the player's accuracy, where their chances go, and everything that there is to practise."""

from __future__ import annotations

from typing import NamedTuple

from ...coach.course import COURSE
from ...coach.lessons import CHAPTERS
from ...coach.review import shared_review
from ...coach.themes import WORDS, theme_called
from ...language.words import percent, whole_percent
from ...message import Text, _, ngettext
from ...progress.reports import OwnPosition, accuracy_line, due_on, habit, leaks, returning
from ...storage.kinds import PROGRESS, PUZZLE_TRIES, REPORTS
from ...storage.reports import keep_report, positions_in, unreported
from .. import routes
from ..app import App
from ..screen import Screen
from ..tasks import Task, last_of
from .drill import plan_drill
from .learn import chapter_rows

_LEAKS_SHOWN = 4
_GAMES_FOR_A_TREND = 6


class Leak(NamedTuple):
    """One bar."""

    name: Text
    loss: Text
    share: float
    """Of the biggest."""


class Way(NamedTuple):
    """A row that leads to something to practise."""

    name: str
    title: Text
    detail: Text
    route: routes.Route | None
    """None while there is nothing to do there."""
    figure: Text = ""


class BetterScreen(Screen):
    """It shows the stored reports at once, and catches up on games that have none while it is open."""

    section = "better"
    title = place = _("Get better")

    def __init__(self, app: App, route: routes.Better) -> None:
        super().__init__(app, route)
        self._reviewing = Task(app)
        self._load()

    @property
    def phase(self) -> str:
        return "better-reviewing" if self._waiting else "better"

    @property
    def status(self) -> Text:
        """What is still being worked out."""
        if not self._waiting:
            return ""
        return ngettext("Looking at {count} more game…", "Looking at {count} more games…", len(self._waiting))

    @property
    def accuracy(self) -> Text:
        """The figure at the end of the line."""
        return percent(self.line[-1]) if self.line else "–"

    @property
    def trend(self) -> Text:
        """What follows that figure."""
        games = len(self.line)
        if not games:
            return _("accuracy, once you finish a game without hints")
        if games < _GAMES_FOR_A_TREND:
            return ngettext("accuracy in {count} game", "accuracy in {count} games", games)
        # The first few points rest on fewer games, so the change is taken from the first that is as steady.
        change = whole_percent(self.line[-1]) - whole_percent(self.line[_GAMES_FOR_A_TREND - 2])
        if change > 0:
            return ngettext(
                "accuracy, up {change} in {count} game",
                "accuracy, up {change} in {count} games",
                games,
                change=change,
            )
        if change < 0:
            return ngettext(
                "accuracy, down {change} in {count} game",
                "accuracy, down {change} in {count} games",
                games,
                change=-change,
            )
        return ngettext("accuracy, level over {count} game", "accuracy, level over {count} games", games)

    @property
    def verdict(self) -> tuple[Text, Text]:
        """The player's worst habit and what to do about it, or why none is named."""
        if self.habit:
            return WORDS[self.habit].habit, WORDS[self.habit].advice
        if self._reported or self._waiting:
            return _("No habit stands out yet"), _("Each game that you finish tells the coach more.")
        promise = _("The coach then finds where you lose most, and gives you practice for it.")
        return _("Play a game first"), promise

    @property
    def bars(self) -> list[Leak]:
        """The biggest leaks."""
        most, shown = max(self._leaks.values(), default=1), list(self._leaks.items())[:_LEAKS_SHOWN]
        return [Leak(WORDS[theme].name, percent(max(loss, 1) / 100), loss / most) for theme, loss in shown]

    @property
    def drill_label(self) -> Text:
        """What the drill's button says."""
        assert self.drill
        own = len(self.drill.own)
        total = own + len(self.drill.lessons)
        if not own:
            return ngettext("Practise: {count} position", "Practise: {count} positions", total)
        return ngettext(
            "Practise: {count} position, {own} of them yours",
            "Practise: {count} positions, {own} of them yours",
            total,
            own=own,
        )

    @property
    def ways(self) -> list[Way]:
        """The rows."""
        store, local_number = self.app.store, self.app.browser.local_number
        rating = local_number(PUZZLE_TRIES.load(store).rating)
        return [
            self._course_way(),
            Way("puzzles", _("Puzzles"), _("Open hands, hidden hands, actions"), routes.Puzzles(), rating),
            self._mistakes_way(),
            Way("layout", _("Set up a table"), _("Who is winning? What is best?"), routes.Layout()),
            self._rules_way(),
        ]

    def enter(self) -> None:
        self._reviewing.start(self._catch_up)

    def refresh(self) -> None:
        self._load()
        if not self._reviewing.running:
            self.enter()

    def _load(self) -> None:
        archive, reports = self.app.archive, list(REPORTS.load_all(self.app.store).values())
        self._reported, self._waiting = bool(reports), unreported(archive)
        self.line = accuracy_line(reports)
        self._leaks = {theme: lost for word, lost in leaks(reports).items() if (theme := theme_called(word))}
        self.habit = theme_called(habit(reports))
        self._positions: list[OwnPosition] = positions_in(archive)
        biggest, lessons_done = next(iter(self._leaks), None), PROGRESS.load(self.app.store).lessons
        self.drill = plan_drill(biggest, self._positions, lessons_done) if biggest else None

    async def _catch_up(self) -> None:
        app = self.app
        while self._waiting:
            await app.browser.next_frame()
            identity = self._waiting[0].identity
            if (saved := app.archive.readable(identity)) and saved.you is not None:
                review = await last_of(app, shared_review(saved.replayed(), saved.you))
                keep_report(app.store, saved, review, app.browser.today())
            self._load()
            app.redraw()

    def _course_way(self) -> Way:
        left = [row.chapter for row in chapter_rows(self.app.store, COURSE) if not row.finished]
        detail = _("Next: {chapter}", chapter=left[0].title) if left else _("Every chapter is done")
        return Way("course", _("How to win at Red7"), detail, routes.Course(), _tally(len(COURSE), len(left)))

    def _rules_way(self) -> Way:
        lessons = {lesson.id for chapter in CHAPTERS for lesson in chapter.lessons}
        left = lessons - PROGRESS.load(self.app.store).lessons
        detail = ngettext("{count} short lesson", "{count} short lessons", len(lessons))
        return Way("rules", _("The rules"), detail, routes.Learn(), _tally(len(lessons), len(left)))

    def _mistakes_way(self) -> Way:
        today, title = self.app.browser.today(), _("Your mistakes")
        if due := len(due_on(today, self._positions)):
            detail = ngettext("{count} is due again today", "{count} are due again today", due)
            return Way("mistakes", title, detail, routes.Drill(), str(due))
        waits = [position.days_to_wait(today) or 1 for position in returning(self._positions)]
        if not waits:
            return Way("mistakes", title, _("They come back after a day, a week and a month"), None)
        if min(waits) == 1:
            return Way("mistakes", title, _("The next comes back tomorrow"), None)
        detail = ngettext(
            "The next comes back in {count} day", "The next comes back in {count} days", min(waits)
        )
        return Way("mistakes", title, detail, None)


def _tally(total: int, left: int) -> str:
    return f"{total - left} / {total}" if left else "✓"
