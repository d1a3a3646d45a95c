"""Which screen each route opens. A route is a name, or a name and an argument: `game`, `lesson:ties`."""

from importlib import import_module

from .app import App, Screen

_SCREENS = {
    "start": ("start", "StartScreen"),
    "setup": ("setup", "SetupScreen"),
    "progress": ("progress", "ProgressScreen"),
    "daily": ("daily", "DailyScreen"),
    "end": ("end", "EndScreen"),
    "game": ("game", "GameScreen"),
    "friends": ("lobby", "friends_screen"),
    "history": ("history", "HistoryScreen"),
    "replay": ("replay", "ReplayScreen"),
    "review": ("review", "ReviewScreen"),
    "retry": ("review", "RetryScreen"),
    "own-bot": ("own_bot", "OwnBotScreen"),
    "learn": ("learn", "LearnScreen"),
    "lesson": ("learn", "LessonScreen"),
    "puzzles": ("puzzles", "PuzzlesScreen"),
    "puzzle": ("puzzles", "PuzzleScreen"),
}


def screen_for(app: App, route: str) -> Screen:
    """Make the screen of a route. Its module is imported on first use, so that the page starts sooner."""
    name, _, argument = route.partition(":")
    module, screen = _SCREENS.get(name, _SCREENS["start"])
    made: Screen = getattr(import_module(f"page.screens.{module}"), screen)(app, argument)
    return made
