"""Keeps the home screen in step with the player's results, and starts games against the opponents."""

from __future__ import annotations

from js import document

from red7core import Game
from red7core.display.home import home_of, remember_home
from red7core.play.seating import deal, seat_players
from red7core.rules import parse_rules
from red7core.storage.kinds import PROGRESS
from red7core.storage.results import load_results
from red7core.storage.start_up import catching_up

from .app import App, Screen
from .dom import set_attributes, write
from .locale import local_number
from .tasks import last_of


def update_home(app: App, current: Game | None) -> None:
    """Bring the home screen up to date, for now and for the first paint of the next visit."""
    home = home_of(load_results(app.store), current, offered=PROGRESS.load(app.store).offered)
    set_attributes(document.documentElement, **{f"data_{name}": value for name, value in home.shown.items()})
    write("rating", "" if home.rating is None else local_number(home.rating))
    remember_home(app.store, home)


def start_game(app: App, game: Game) -> None:
    """Go to the table of a new game."""
    app.play(game)
    update_home(app, game)


def play_against(app: App, opponent: str, rules: str, seed: int | None = None) -> None:
    """Deal a game for two."""
    start_game(app, deal(parse_rules(rules), seat_players([None, opponent]), seed))


class ResultsScreen(Screen):
    """A screen that shows results. While it is open, the games of an earlier release are given theirs."""

    def resume(self) -> None:
        self.task.start(self.work)

    async def work(self) -> None:
        """Do what may take a while."""
        if await last_of(catching_up(self.app.archive)):
            self.draw()
