"""A month of daily deals and puzzles."""

from datetime import timedelta

from red7core.display.calendar import Day
from red7core.opponents import OPPONENTS
from red7core.screens import routes
from red7core.screens.actions import doing
from red7core.screens.later.calendar import CalendarScreen

from ...browser.locale import local_month, local_weekday
from ...drawing.days import day_button
from ...drawing.dom import Node, by_id, tag
from ...drawing.faces import drawn_face


def draw(screen: CalendarScreen) -> None:
    by_id("calendar-figures").fill(
        *(
            tag("p.panel", tag("strong", big), " ", label, " ", tag("small", more))
            for big, label, more in screen.figures
        )
    )
    by_id("calendar-month").fill(local_month(screen.first))
    by_id("earlier-month").set(aria_disabled=not screen.neighbour(-1))
    by_id("later-month").set(aria_disabled=not screen.neighbour(1))
    monday = screen.first - timedelta(screen.first.weekday())
    by_id("weekdays").fill(
        *(
            tag("th", drawn_face(name), local_weekday(monday + timedelta(weekday)), scope="col")
            for weekday, name in enumerate(OPPONENTS)
        )
    )
    weeks = screen.calendar.month(screen.first)
    by_id("weeks").fill(
        *(tag("tr", *(tag("td", day and _day(screen, day)) for day in week)) for week in weeks)
    )


def _day(screen: CalendarScreen, day: Day) -> Node:
    open_day = doing(screen.app.on_go, routes.Daily(str(day.day)))
    return day_button(screen.app, day, open_day, marked=day.day == screen.calendar.today)
