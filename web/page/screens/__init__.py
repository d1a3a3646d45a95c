"""The screens, one module each. A screen is made anew for each visit, from its route."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core import Game

from ..tasks import Job

if TYPE_CHECKING:
    from ..app import App


class Screen:
    """What the app asks of a screen. A button with `data-do="x"` calls its `on_x`, with `data-arg`."""

    section = "start"
    """The id of its part of index.html."""
    title = ""

    def __init__(self, app: App) -> None:
        self.app = app
        self.job = Job(app.guard)

    @property
    def game(self) -> Game | None:
        """The game on show, if it has a record worth exporting."""
        return None

    def enter(self) -> None:
        """Appear."""
        self.app.set_phase(self.section)
        self.draw()

    def draw(self) -> None:
        """Bring the page up to date."""

    def pause(self) -> None:
        """Stop all work: a dialog has opened, or the screen is being left."""
        self.job.cancel()

    def resume(self) -> None:
        """Start or go on with any work."""

    def storage_changed(self) -> None:
        """Take note of what another tab has saved."""
        self.draw()

    def offers(self) -> set[str]:
        """The menu's items that apply here, by their `data-offer`."""
        return {"leave", "record"} if self.game else {"leave"}

    def keys(self) -> dict[str, tuple[str, str]]:
        """The action and argument of each key."""
        return {}


def screen_for(app: App, route: str) -> Screen:
    """The screen of a route. Each is imported on first use, so that the page starts without them."""
    name, _, argument = route.partition(":")
    match name:
        case "game":
            from .game import GameScreen

            return GameScreen(app)
        case "history":
            from .history import HistoryScreen

            return HistoryScreen(app)
        case "replay":
            from .replay import ReplayScreen

            return ReplayScreen(app, argument)
        case "review" | "retry":
            from .review import RetryScreen, ReviewScreen

            return (ReviewScreen if name == "review" else RetryScreen)(app, argument)
        case "learn" | "lesson":
            from .learn import LearnScreen, LessonScreen

            return LessonScreen(app, argument) if name == "lesson" else LearnScreen(app)
        case "puzzles" | "puzzle":
            from .puzzles import PuzzleScreen, PuzzlesScreen

            return PuzzleScreen(app, argument) if name == "puzzle" else PuzzlesScreen(app)
    from .start import StartScreen

    return StartScreen(app)
