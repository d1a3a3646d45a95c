"""The player's rating with its chart, their stars and their achievements."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core.display.rating_chart import rating_chart
from red7core.language.players import OPPONENT_NAMES
from red7core.language.progress import RATING, record_against
from red7core.message import _
from red7core.opponents import OPPONENTS, RATING_OF
from red7core.progress.achievements import ACHIEVEMENTS
from red7core.progress.ladder import STAR_RULES, stars, wins_and_games
from red7core.progress.rating import ratings
from red7core.progress.results import Result
from red7core.storage.results import load_results

from ..awards import achievement, award, figure, star
from ..dom import by_id, make, set_attributes
from ..faces import animal_face
from ..home import ResultsScreen
from ..locale import local_number

if TYPE_CHECKING:
    from js import Element


class ProgressScreen(ResultsScreen):
    """Everything that the results add up to."""

    section = "progress"
    title = _("Your progress")

    def draw(self) -> None:
        results = load_results(self.app.store)
        history, done = ratings(results), {name for result in results for name in result.achievements}
        by_id("progress-figures").replaceChildren(
            figure(local_number(history[-1]), RATING, history[-1] - history[-2] if history[1:] else None),
            figure(f"{len(stars(results))}/{len(OPPONENTS) * len(STAR_RULES)}", _("Stars")),
            figure(f"{len(done.intersection(ACHIEVEMENTS))}/{len(ACHIEVEMENTS)}", _("Achievements")),
        )
        _draw_chart(history)
        by_id("star-rows").replaceChildren(*(_star_row(name, results) for name in OPPONENTS))
        awards = (make("li", "", achievement(name, won=name in done)) for name in ACHIEVEMENTS)
        by_id("awards").replaceChildren(*awards)


def _draw_chart(history: list[int]) -> None:
    chart = rating_chart(history)
    points = " ".join(f"{x},{y}" for x, y in chart.line)
    set_attributes(by_id("rating-line"), points=points)
    set_attributes(by_id("rating-area"), points=f"0,100 {points} 100,100")
    label = _("Your rating is {now}. Its highest is {best}.", now=history[-1], best=max(history))
    set_attributes(by_id("rating-curve"), aria_label=label)
    by_id("rating-now").style.setProperty("--y", f"{chart.line[-1][1]}%")
    by_id("rating-levels").replaceChildren()
    for name, height in chart.levels.items():
        level = make("div", "level", make("span", "", animal_face(name), local_number(RATING_OF[name])))
        level.style.setProperty("--y", f"{height}%")
        by_id("rating-levels").append(level)


def _star_row(name: str, results: list[Result]) -> Element:
    record = record_against(*wins_and_games(results, name))
    heading, won = make("th", "", award(animal_face(name), OPPONENT_NAMES[name], record)), stars(results)
    set_attributes(heading, scope="row")
    return make("tr", "", heading, *(make("td", "", star(won=(name, rules) in won)) for rules in STAR_RULES))
