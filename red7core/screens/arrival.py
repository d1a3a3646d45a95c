"""What the page shows first: what a link asks for, else the screen or the game of the last visit."""

from __future__ import annotations

from ..errors import Red7Error
from ..game import Game
from ..language.words import sentences
from ..message import _
from ..storage.daily_link import keep_friends_score, read_daily_link
from ..storage.links import Invitation, read_invitation, read_pace, read_puzzle, read_record_link, read_rules
from ..storage.start_up import start_up
from . import routes
from .app import App
from .browser import Link, Visit
from .notices import Notice
from .tasks import Task, last_of


def begin(app: App, *, pressed_early: bool = False) -> None:
    """What a visit does first: bring the storage up to date, and show a screen."""
    catching_up = start_up(app.archive)

    async def catch_up() -> None:
        await app.browser.next_frame()
        if await last_of(app, catching_up):
            app.refresh()

    app.preferences.reload()
    arrive(app, pressed_early=pressed_early)
    app.friends.refresh()
    app.saving.tell_of_interrupted_import()
    Task(app, lasting=True).start(catch_up)


def arrive(app: App, *, pressed_early: bool = False) -> None:
    """Follow the address. A bad link names its fault, and changes nothing.

    `pressed_early` says that a button of the home screen was pressed while the page was loading.
    """
    link, visit = app.browser.link(), app.browser.stored_visit()
    current = app.archive.current_entry()
    under_way = bool(current and not current.winners)
    if visit:
        app.preferences.link_pace = visit.pace
    elif under_way and not pressed_early:
        visit = Visit(str(routes.Game()))
    else:
        visit = Visit(str(routes.OwnBot() if app.site.serves_bot else routes.Start()))
    try:
        app.preferences.link_pace = read_pace(link.parameters) or app.preferences.link_pace
        if route := _route_in(app, link):
            app.go(route)
        elif isinstance(wanted := _game_in(app, link), Game) and _came_along(wanted, visit):
            app.archive.open(wanted)
            app.return_to(visit)
        elif wanted:
            if not (isinstance(wanted, Game) and wanted.winners):  # Any question needs a screen to stand on.
                app.go(routes.Game() if under_way else routes.Start())
            app.receiving.receive(wanted)
        else:
            app.return_to(visit)
    except Red7Error as error:
        app.return_to(visit)
        app.notices.post(Notice(sentences(_("This link does not work."), error.message), lasting=True))


def follow(app: App, link: Link) -> None:
    """Open a link that was pasted into the page. An installed game has no address bar for it."""
    if route := _route_in(app, link):
        app.go(route)


def _came_along(game: Game, visit: Visit) -> bool:
    """Whether this is the tab's own game, which could not be saved before a change of language."""
    return bool(game.setup.started) and game.setup.started in visit.route


def _route_in(app: App, link: Link) -> routes.Route | None:
    parameters = link.parameters
    seats = parameters.get("seats", "").lower().replace(",", " ").split()
    if link.fragment.lower().startswith(("#table=", "#seat=")):
        return routes.Invited(link.fragment)
    if "remote" in seats:
        return routes.NewTable(str(read_rules(parameters)), " ".join(seats))
    if "puzzle" in parameters:
        return routes.Puzzle("{}-{}".format(*read_puzzle(parameters["puzzle"])))
    if "position" in parameters:
        return routes.Layout(parameters["position"])
    if "challenge" in parameters:
        return routes.Challenge(parameters["challenge"])
    if "daily" in parameters:
        daily = read_daily_link(parameters, app.browser.today())
        keep_friends_score(app.store, daily)
        return routes.Daily(str(daily.day))
    return None


def _game_in(app: App, link: Link) -> Game | Invitation | None:
    invitation = read_invitation(link.parameters, own_bot=app.site.serves_bot)
    return read_record_link(link.fragment) or invitation
