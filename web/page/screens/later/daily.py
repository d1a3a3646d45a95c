"""One day's deal."""

from red7core.cards import COLOURS
from red7core.message import _
from red7core.opponents import COLOUR_OF
from red7core.progress.daily import daily_opponent
from red7core.screens.actions import doing
from red7core.screens.later.daily import DailyScreen

from ...drawing.awards import figure
from ...drawing.days import day_button, draw_par
from ...drawing.dom import button, by_id, classes
from ...drawing.faces import drawn_face


def draw(screen: DailyScreen) -> None:
    app, result = screen.app, screen.day.result
    by_id("daily").toggle(played=result, **{each: each is COLOUR_OF[screen.opponent] for each in COLOURS})
    by_id("daily-date").fill(app.browser.local_date(str(screen.day.day)))
    mood = "calm" if not result else "sad" if result.winners else "happy"
    by_id("daily-face").fill(drawn_face(screen.opponent, mood))
    by_id("daily-opponent").fill(screen.introduction)
    by_id("daily-figures").fill(*(figure(*each) for each in screen.figures))
    draw_par(app, by_id("daily-par"), screen.score.par)
    by_id("days-puzzle").toggle(solved=screen.day.solved)

    buttons = [("daily-play", screen.on_play_daily, screen.play_label)]
    buttons.insert(0 if screen.sharing_comes_first else 1, ("daily-share", screen.on_share_daily, _("Share")))
    by_id("daily-buttons").fill(
        *(
            button(classes(large=not order), doing(method), label, id=name, key=name)
            for order, (name, method, label) in enumerate(buttons)
        )
    )
    days = []
    for day in screen.week:
        choose, face = doing(screen.on_choose_day, str(day.day)), drawn_face(daily_opponent(day.day))
        days.append(day_button(app, day, choose, marked=day == screen.day, picture=face))
    by_id("daily-week").fill(*days)
