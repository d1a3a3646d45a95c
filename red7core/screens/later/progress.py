"""The player's rating with its chart, their stars and their achievements."""

from __future__ import annotations

from typing import NamedTuple

from ...display.rating_chart import rating_chart
from ...language.progress import RATING, record_against
from ...message import Text, _
from ...opponents import OPPONENTS
from ...progress.achievements import ACHIEVEMENTS
from ...progress.ladder import STAR_RULES, hollow_stars, stars, wins_and_games
from ...progress.rating import ratings
from ...storage.results import load_results
from ..screen import Screen


class Rung(NamedTuple):
    """How the player has done against one opponent."""

    opponent: str
    record: Text
    won: tuple[bool, ...]
    """For each of its stars, whether it is won."""
    hollow: tuple[bool, ...]
    """And whether it is won only in practice."""


class ProgressScreen(Screen):
    """Everything that the results add up to."""

    section = "progress"
    title = _("Your progress")

    def update(self) -> None:
        results = load_results(self.app.store)
        history, won, hollow = ratings(results), stars(results), hollow_stars(results)
        self.achieved = {name for result in results for name in result.achievements} & set(ACHIEVEMENTS)
        change = history[-1] - history[-2] if history[1:] else None
        self.figures = [
            (self.app.browser.local_number(history[-1]), RATING, change),
            (f"{len(won)}/{len(OPPONENTS) * len(STAR_RULES)}", _("Stars"), None),
            (f"{len(self.achieved)}/{len(ACHIEVEMENTS)}", _("Achievements"), None),
        ]
        self.chart = rating_chart(history)
        self.chart_label = _(
            "Your rating is {now}. Its highest is {best}.", now=history[-1], best=max(history)
        )
        self.rungs = [
            Rung(
                name,
                record_against(*wins_and_games(results, name)),
                tuple((name, rules) in won for rules in STAR_RULES),
                tuple((name, rules) in hollow for rules in STAR_RULES),
            )
            for name in OPPONENTS
        ]
