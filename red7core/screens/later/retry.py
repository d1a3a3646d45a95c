"""A second try at a turn of a reviewed game."""

from __future__ import annotations

from ...coach.second_try import second_try
from ...coach.themes import theme_called
from ...display.scene import Viewpoint
from .. import routes
from ..app import App
from ..table.controller import Controller, Display
from ..table.screen import TableScreen
from .practice import PracticePlay
from .review import REVIEW


def open_retry(app: App, route: routes.Retry) -> TableScreen:
    """The table as it stood before that turn."""
    return TableScreen(RetryController(app, route))


class RetryController(Controller):
    """Next goes back to the review."""

    play: PracticePlay

    def __init__(self, app: App, route: routes.Retry) -> None:
        super().__init__(app, route)
        exercise = second_try(app.archive.load(route.identity), route.move, theme_called(route.theme))
        self.title = exercise.title
        self.play = PracticePlay(app, exercise, onward=app.browser.back)

    def display(self, viewpoint: Viewpoint) -> Display:
        return self.play.display(viewpoint)._replace(place=REVIEW)
