"""The home screen: the game in progress or the next opponent, the ladder, and the other ways to play."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from ..coach.calendar import streak
from ..display.home import Home, home_of, leave_note
from ..game import Game
from ..language.players import OPPONENT_NAMES, Roster
from ..language.progress import record_against, signed
from ..language.words import series
from ..message import Text, _, ngettext
from ..opponents import OPPONENTS, RATING_OF
from ..play.seating import deal, seat_players
from ..progress.daily import daily_results
from ..progress.ladder import STAR_RULES, Star, next_rung, stars, wins_and_games
from ..progress.results import Result
from ..rules import parse_rules
from ..storage.kinds import PROGRESS
from ..storage.results import load_results
from ..storage.settings import Progress
from . import routes
from .app import App
from .screen import Screen


class Introduction(NamedTuple):
    """What the dialog about one opponent says."""

    opponent: str
    rating: Text
    record: Text
    stars: dict[str, bool]
    """For each rule set that has a star, whether it is won."""


def remember_home(app: App, current: Game | None) -> Home:
    """Work out the home screen, and leave the note from which the next visit paints it before Python."""
    home = home_of(load_results(app.store), current, offered=PROGRESS.load(app.store).offered)
    leave_note(app.store, home)
    return home


def play_for(app: App, star: Star, seed: int | None = None) -> None:
    """Deal a game for two against an opponent."""
    app.play(deal(parse_rules(star.rules), seat_players([None, star.opponent]), seed))


class HomeScreen(Screen):
    """Its markup holds every state, and `home` chooses among them."""

    phase = "menu"

    def __init__(self, app: App, route: routes.Start) -> None:
        super().__init__(app, route)
        self.introduction: Introduction | None = None

    def update(self) -> None:
        store, current, today = self.app.store, self.app.archive.current(), self.app.browser.today()
        results = load_results(store)
        self.home = remember_home(self.app, current)
        self.standing = _standing(current) if current else ""
        self.puzzle_state = _puzzle_state(PROGRESS.load(store).days, today)
        self.daily_state = _daily_state(daily_results(results).get(today))
        won = stars(results)
        self.rungs = {name: _rung(name, sum(each.opponent == name for each in won)) for name in OPPONENTS}

    def on_play(self) -> None:
        play_for(self.app, next_rung(load_results(self.app.store)))

    def on_meet(self, opponent: str) -> None:
        """Introduce an opponent, with a game for each of its stars."""
        if opponent not in OPPONENTS:
            return
        results = load_results(self.app.store)
        self.introduction = Introduction(
            opponent,
            _("Rating {rating}", rating=self.app.browser.local_number(RATING_OF[opponent])),
            record_against(*wins_and_games(results, opponent)),
            {rules: (opponent, rules) in stars(results) for rules in STAR_RULES},
        )
        self.app.on_open("opponent")

    def on_play_for_star(self, rules: str) -> None:
        if self.introduction and rules in STAR_RULES:
            play_for(self.app, Star(self.introduction.opponent, rules))

    def on_tutorial(self) -> None:
        PROGRESS.save(self.app.store, Progress(offered=True))
        self.app.go(routes.Lesson())

    def on_skip_tutorial(self) -> None:
        PROGRESS.save(self.app.store, Progress(offered=True))
        self.app.focus = "#play"


def _rung(opponent: str, count: int) -> Text:
    return ngettext("{name}: {count} star", "{name}: {count} stars", count, name=OPPONENT_NAMES[opponent])


def _standing(game: Game) -> Text:
    roster, seats = Roster(game.setup.players, game.setup.you), game.table.seats
    if not game.setup.rules.scoring:
        return _("Round {round} · {players}", round=1, players=series(map(roster.name, seats)))
    scores = (_("{name}: {score}", name=roster.name(seat), score=game.table.scores[seat]) for seat in seats)
    return _("Round {round} · {players}", round=game.table.round, players=series(scores))


def _puzzle_state(solved: frozenset[date], today: date) -> Text:
    days = streak(solved, today)
    if today in solved:
        return ngettext("Solved · {count} day", "Solved · {count} days", days)
    if days:
        return ngettext("{count} day in a row", "{count} days in a row", days)
    return _("Find the win")


def _daily_state(result: Result | None) -> Text:
    return _("You scored {score}", score=signed(result.margin)) if result else _("Same cards for all")
