"""Every day's deal and puzzle, a month at a time, with streaks and bests."""

from __future__ import annotations

from datetime import date, timedelta

from ...language.progress import signed
from ...message import Text, _
from ...progress.daily import FIRST_DAY
from ...storage.daily_link import read_daily_link
from .. import routes
from ..app import App
from ..screen import Screen
from .days import calendar_of


class CalendarScreen(Screen):
    """Its route holds the month on show."""

    section = "calendar"
    title = _("Calendar")

    def __init__(self, app: App, route: routes.Calendar) -> None:
        super().__init__(app, route)
        day = read_daily_link({"daily": route.month and f"{route.month}-01"}, app.browser.today()).day
        self.first = day.replace(day=1)
        """The first day of the month on show."""

    @property
    def figures(self) -> list[tuple[Text, Text, Text]]:
        """Each streak with the longest that it has been, and the best score with its day."""
        calendar = self.calendar
        streaks = (_("Deal streak"), calendar.deal_streak), (_("Puzzle streak"), calendar.puzzle_streak)
        figures: list[tuple[Text, Text, Text]] = [
            # Translators: the longest streak so far, in days.
            (str(streak.now), label, _("Longest: {count}", count=streak.longest))
            for label, streak in streaks
        ]
        if (best := calendar.best) and best.result:
            written = self.app.browser.local_date(str(best.day))
            figures.append((signed(best.result.margin), _("Best score"), written))
        return figures

    def neighbour(self, direction: int) -> date | None:
        """The first day of the month before or after, if it has any day to play."""
        first = (self.first + timedelta(31 if direction > 0 else -1)).replace(day=1)
        return first if FIRST_DAY <= first <= self.calendar.last_day else None

    def update(self) -> None:
        self.calendar = calendar_of(self.app)
        self.route = routes.Calendar(f"{self.first:%Y-%m}")

    def on_turn_month(self, direction: int) -> None:
        self.first = self.neighbour(direction) or self.first
