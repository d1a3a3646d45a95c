"""What the page shows first: what a link asks for, else the screen or the game of the last visit."""

from __future__ import annotations

from datetime import date

from js import URLSearchParams, document, history, location

from red7core import Game, Red7Error
from red7core.language.words import sentences
from red7core.message import _
from red7core.opponents import SERVED_BOT
from red7core.storage.links import (
    Invitation,
    read_invitation,
    read_pace,
    read_puzzle,
    read_record_link,
)

from . import parts
from .app import App
from .browser import home, local_day
from .dom import as_dict
from .friends import route_in_link
from .notices import warn
from .router import stored_route
from .transfer import Transfer


def arrive(app: App) -> None:
    """Follow the address. A bad link names its fault, and changes nothing."""
    parameters = as_dict(URLSearchParams.new(location.search))
    current, route = app.archive.current_entry(), stored_route()
    under_way = bool(current and not current.winners)
    if route is None:  # A new visit: put the start screen behind it, for Back to return to.
        app.router.record("start", replace=True)
    try:
        if pace := read_pace(parameters):
            app.preferences.force_pace(pace)
        if table := route_in_link(parameters, location.hash):
            _forget_link()
            app.go(table)
            return
        invitation, shared = (
            read_invitation(parameters, own_bot=parts.has(SERVED_BOT)),
            read_record_link(location.hash),
        )
        if "puzzle" in parameters:
            grade, number = read_puzzle(parameters["puzzle"])
            _forget_link()
            app.go(f"puzzle:{grade}-{number}")
        elif "daily" in parameters:
            _follow_challenge(app, parameters)
        elif wanted := shared or invitation:
            _forget_link()
            _offer(app, wanted, under_way)
        else:
            _forget_link()
            _carry_on(app, route, under_way)
    except Red7Error as error:
        _forget_link()
        _carry_on(app, route, under_way)
        warn(sentences(_("This link does not work."), error.message))


def _follow_challenge(app: App, parameters: dict[str, str]) -> None:
    from red7core.storage.daily_link import keep_friends_score, read_daily_link

    challenge = read_daily_link(parameters, date(*local_day()))
    keep_friends_score(app.store, challenge)
    _forget_link()
    app.go(f"daily:{challenge.day}")


def _forget_link() -> None:
    """Take the link out of the address, so that a reload resumes rather than following it again."""
    history.replaceState(history.state, "", home())


def _carry_on(app: App, route: str | None, under_way: bool) -> None:
    pressed_early = document.querySelector("#start [aria-busy]")  # That press is about to be repeated.
    first = "own-bot" if parts.has(SERVED_BOT) else "start"
    app.return_to(route or ("game" if under_way and not pressed_early else first))


def _offer(app: App, wanted: Game | Invitation, under_way: bool) -> None:
    """Open what a link holds. Any question about it needs a screen to stand on."""
    if isinstance(wanted, Invitation):
        if under_way:
            app.go("game")
        Transfer(app).invite(wanted)
    else:
        if not wanted.winners:
            app.go("game" if under_way else "start")
        Transfer(app).receive(wanted)
