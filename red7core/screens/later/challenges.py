"""The forty-nine challenges, with today's deal and puzzle, and the way to what they have earned."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from ...challenges.opponents import CHALLENGES
from ...coach.calendar import streak
from ...language.challenges import challenge_label, so_many_of
from ...language.progress import signed
from ...language.words import rules_name, series
from ...message import Text, _, ngettext, pgettext
from ...progress.challenges import KEYS
from ...progress.results import Result
from ...progress.rewards import REWARDS
from ...storage.collection import earned_rewards
from ...storage.kinds import MET_CHALLENGES, PROGRESS
from .. import routes
from ..actions import Fields
from ..app import App
from ..screen import Screen
from .challenge import checked_key, title_of, try_under_way
from .days import DailyScore


class Preview(NamedTuple):
    """What is said about the chosen challenge."""

    title: Text
    brief: Text
    table: Text
    """The number of players, and the rules."""
    button: Text


class ChallengesScreen(Screen):
    """Every challenge is open from the start. The first that is still to be met is chosen."""

    section = "challenges"
    title = _("Challenges")
    route: routes.Challenges

    def __init__(self, app: App, route: routes.Challenges) -> None:
        super().__init__(app, route)
        self.daily = DailyScore(app, app.browser.today())

    def update(self) -> None:
        store, today = self.app.store, self.app.browser.today()
        self.met = MET_CHALLENGES.load(store)
        self.chosen = self.route.key if self.route.key in KEYS else self.met.next_after() or KEYS[-1]
        self.count = so_many_of(self.met.count, len(KEYS))
        if self.daily.day != today:
            self.daily = DailyScore(self.app, today)
        self.daily.update()
        self.deal_state = _deal_state(self.daily.result)
        self.puzzle_state = _puzzle_state(PROGRESS.load(store).days, today)
        self.collection_state = so_many_of(len(earned_rewards(store)), len(REWARDS))

    @property
    def preview(self) -> Preview:
        """The chosen challenge."""
        challenge = CHALLENGES[self.chosen]
        if try_under_way(self.app.store, self.chosen):
            button = _("Resume")
        else:
            button = _("Play again") if self.chosen in self.met.keys else pgettext("start a game", "Play")
        players = ngettext("{count} player", "{count} players", 1 + len(challenge.opponents))
        table = series([players, rules_name(challenge.rules)])
        return Preview(title_of(self.chosen), challenge.brief, table, button)

    def label(self, key: str) -> Text:
        """A square of the grid, for a screen reader."""
        return _("{name}, done", name=challenge_label(key)) if key in self.met.keys else challenge_label(key)

    def on_choose(self, fields: Fields) -> None:
        self.route = routes.Challenges(checked_key(fields.get("challenge", "")))

    def on_play(self) -> None:
        self.app.go(routes.Challenge(self.chosen))


def _puzzle_state(solved: frozenset[date], today: date) -> Text:
    days = streak(solved, today)
    if today in solved:
        return ngettext("Solved · {count} day", "Solved · {count} days", days)
    if days:
        return ngettext("{count} day in a row", "{count} days in a row", days)
    return _("Find the win")


def _deal_state(result: Result | None) -> Text:
    return _("You scored {score}", score=signed(result.margin)) if result else _("Same cards for all")
