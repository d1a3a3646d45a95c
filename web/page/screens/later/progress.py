"""The rating's chart, the stars and the achievements."""

from red7core.language.players import OPPONENT_NAMES
from red7core.opponents import RATING_OF
from red7core.progress.achievements import ACHIEVEMENTS
from red7core.screens.later.progress import ProgressScreen, Rung

from ...drawing.awards import achievement, award, figure, star
from ...drawing.dom import Node, by_id, tag
from ...drawing.faces import drawn_face


def draw(screen: ProgressScreen) -> None:
    by_id("progress-figures").fill(*(figure(*each) for each in screen.figures))
    _draw_chart(screen)
    by_id("star-rows").fill(*map(_rung, screen.rungs))
    by_id("awards").fill(
        *(tag("li", achievement(name, won=name in screen.achieved)) for name in ACHIEVEMENTS)
    )


def _draw_chart(screen: ProgressScreen) -> None:
    chart = screen.chart
    points = " ".join(f"{x},{y}" for x, y in chart.line)
    by_id("rating-line").set(points=points)
    by_id("rating-area").set(points=f"0,100 {points} 100,100")
    by_id("rating-curve").set(aria_label=screen.chart_label)
    by_id("rating-now").set(style={"--y": f"{chart.line[-1][1]}%"})
    levels = []
    for name, height in chart.levels.items():
        label = tag("span", drawn_face(name), screen.app.browser.local_number(RATING_OF[name]))
        levels.append(tag("div.level", label, style={"--y": f"{height}%"}))
    by_id("rating-levels").fill(*levels)


def _rung(rung: Rung) -> Node:
    heading = tag(
        "th", award(drawn_face(rung.opponent), OPPONENT_NAMES[rung.opponent], rung.record), scope="row"
    )
    stars = (star(won=won, hollow=hollow) for won, hollow in zip(rung.won, rung.hollow, strict=True))
    return tag("tr", heading, *(tag("td", each) for each in stars))
