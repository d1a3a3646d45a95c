"""The home screen: the game in progress or the next opponent, the ladder, and one next thing."""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from ..display.home import Home, home_of, leave_note
from ..game import Game
from ..language.players import OPPONENT_NAMES, Roster
from ..language.progress import record_against
from ..language.words import series
from ..message import Text, _, ngettext
from ..opponents import OPPONENTS, RATING_OF
from ..play.seating import deal, seat_players
from ..progress.course import course_finished
from ..progress.daily import daily_results
from ..progress.ladder import STAR_RULES, Star, hollow_stars, next_rung, stars, wins_and_games
from ..progress.next_thing import Experience
from ..progress.reports import due_on, own_positions, returning
from ..progress.results import Result
from ..rules import parse_rules
from ..storage.kinds import MET_CHALLENGES, PROGRESS, REPORTS, TRIES
from ..storage.results import load_results
from ..storage.settings import Progress
from ..storage.store import Store
from . import routes
from .app import App
from .screen import Screen


class Introduction(NamedTuple):
    """What the dialog about one opponent says."""

    opponent: str
    rating: Text
    record: Text
    won: set[str]
    """The rule sets whose star is won."""
    hollow: set[str]
    """Those whose star is won only in practice."""


def remember_home(app: App, current: Game | None) -> Home:
    """Work out the home screen, and leave the note from which the next visit paints it before Python."""
    results, today = load_results(app.store), app.browser.today()
    player = _experience(app.store, results, today)
    home = home_of(results, current, player, today, app.profile.own.face)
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
        current = self.app.archive.current()
        self.home = remember_home(self.app, current)
        self.standing = _standing(current) if current else ""
        won = stars(load_results(self.app.store))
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
            {star.rules for star in stars(results) if star.opponent == opponent},
            {star.rules for star in hollow_stars(results) if star.opponent == opponent},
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


def _experience(store: Store, results: list[Result], today: date) -> Experience:
    progress = PROGRESS.load(store)
    positions = own_positions(REPORTS.load_all(store), TRIES.load_all(store))
    waits = [position.days_to_wait(today) or 0 for position in returning(positions)]
    # A day has only so many mistakes, so some that are due may have to wait for tomorrow.
    wait = 0 if due_on(today, positions) else max(min(waits, default=1), 1)
    return Experience(
        games=len(results),
        offered_tutorial=progress.offered,
        learning=bool(progress.lessons) or not progress.offered,
        challenges_left=MET_CHALLENGES.load(store).next_after() is not None,
        course_left=not course_finished(progress.lessons),
        deal_days=daily_results(results).keys(),
        puzzle_days=progress.days,
        mistakes_due=today + timedelta(wait) if waits else None,
    )
