"""What the page shows first: what a link asks for, else the screen or the game of the last visit."""

from __future__ import annotations

from js import URLSearchParams, history, location

from red7core import Game, Red7Error
from red7core.storage.links import (
    Invitation,
    read_invitation,
    read_pace,
    read_puzzle,
    read_record_link,
)

from .app import App
from .browser import home
from .dom import as_dict
from .notices import warn
from .router import stored_route
from .transfer import Transfer


def arrive(app: App) -> None:
    """Follow the address. A bad link names its fault, and changes nothing."""
    parameters = as_dict(URLSearchParams.new(location.search))
    current, route = app.archive.resume(), stored_route()
    if route is None:  # A new visit: put the start screen behind it, for Back to return to.
        app.router.record("start", replace=True)
    try:
        app.preferences.force_pace(read_pace(parameters))
        invitation, shared = read_invitation(parameters), read_record_link(location.hash)
        if "puzzle" in parameters:
            grade, number = read_puzzle(parameters["puzzle"])
            _forget_link(app)
            app.go(f"puzzle:{grade}-{number}")
        elif wanted := shared or invitation:
            _forget_link(app)
            _offer(app, wanted, current)
        else:
            _carry_on(app, route, current)
    except Red7Error as error:
        _forget_link(app)
        _carry_on(app, route, current)
        warn(f"This link does not work. {error}")


def _forget_link(app: App) -> None:
    """Take the link out of the address, so that a reload resumes rather than following it again."""
    pace = app.preferences.forced_pace
    history.replaceState(history.state, "", home() + (f"?pace={pace}" if pace else ""))


def _carry_on(app: App, route: str | None, current: Game | None) -> None:
    try:
        app.go(route or ("game" if current and not current.winners else "start"))
    except Red7Error:  # The screen's game has since been deleted or set aside.
        app.go("start", replace=True)


def _offer(app: App, wanted: Game | Invitation, current: Game | None) -> None:
    game = wanted if isinstance(wanted, Game) else wanted.accept()
    if game.winners or not current or current.winners:
        Transfer(app).receive(game)
        return
    app.go("game")
    if not (game.setup == current.setup if isinstance(wanted, Game) else wanted.matches(current.setup)):
        app.ask(
            "Start the game in this link?",
            "You have a different game under way. It will stay in History, where you can resume it.",
            yes="Start the new game",
            no="Keep my game",
            then=lambda: Transfer(app).receive(game),
        )
    elif isinstance(wanted, Game):
        Transfer(app).receive(game)
