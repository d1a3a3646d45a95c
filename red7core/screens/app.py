"""The page as a whole: which screen and dialog are on show, and what happens to an action or an error."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..display.questions import Question
from ..errors import Red7Error
from ..game import Game
from ..message import Text
from ..storage.archive import Archive
from ..storage.links import record_link
from ..storage.store import Store
from . import routes
from .actions import Action, doing
from .backups import Backups
from .browser import Browser, Visit
from .friends import OnlinePlay
from .notices import Notices
from .preferences import Preferences
from .profile import ProfileDialog
from .receiving import Receiving
from .routes import Route
from .saving import Saving
from .screen import LoadingScreen, Screen
from .sharing import Sharing
from .tasks import Task

if TYPE_CHECKING:
    from ..own_bot.session import Session


class App:
    """What every screen shares. Its own actions, and those of its parts, work on any screen."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.site = browser.site
        self.store = Store(browser.storage)
        self.tab_store = Store(browser.tab_storage)
        self.archive = Archive(self.store, self.tab_store)
        self.tasks: set[Task] = set()
        """Those that are running."""
        self.notices = Notices(self)
        self.preferences = Preferences(self)
        self.profile = ProfileDialog(self)
        self.backups = Backups(self)
        self.saving = Saving(self)
        self.sharing = Sharing(self)
        self.receiving = Receiving(self)
        self.friends = OnlinePlay(self)
        self.screen: Screen = LoadingScreen(self, routes.Start())
        self.dialog = ""
        """The id of the open dialog."""
        self.question: Question | None = None
        self.crash = ""
        """The fault of ours that has stopped the screen, if one has."""
        self.badge: Text = ""
        """News for the front of the tab's title."""
        self.focus = ""
        """A selector of the element that is to have the focus after the next drawing."""
        self.uncovered = asyncio.Event()
        """Set while no dialog is open. The bots wait for it."""
        self.uncovered.set()
        self.has_rest = False
        self.own_bot: Session | None = None
        self._on_yes: Callable[[], None] | None = None
        self._unfinished = ""
        self._arriving = Task(self)

    @property
    def actors(self) -> tuple[object, ...]:
        """The models whose actions apply now."""
        keeping = self.saving, self.backups, self.sharing, self.receiving
        return *self.screen.actors, self, self.notices, self.preferences, self.profile, *keeping

    @property
    def phase(self) -> str:
        """What the page is waiting for."""
        return "error" if self.crash else self.screen.phase

    @property
    def title(self) -> str:
        """The tab's title."""
        lead = f"● {self.badge}" if self.badge else self.screen.title
        return f"{lead} · {self.site.name}" if lead else self.site.name

    @property
    def visit(self) -> Visit:
        """The entry for the browser's history."""
        return Visit(str(self.screen.route), self.preferences.link_pace, self._unfinished)

    def offers(self) -> set[str]:
        """The menu's items that apply now."""
        general = {"leave": self.screen.section != "start", "record": self.screen.game}
        return self.screen.offers() | {name for name, applies in general.items() if applies}

    def keys(self) -> Mapping[str, Action]:
        """What each key does now. Settings can turn off the keys that type a character."""
        if self.dialog:
            return {}
        keys = {"m": doing(self.on_open, "menu"), "?": doing(self.on_open, "keys"), **self.screen.keys()}
        shortcuts = self.preferences.settings.shortcuts
        return {key: action for key, action in keys.items() if shortcuts or len(key) > 1}

    # Actions, events and errors

    def perform(self, action: Action) -> None:
        """Carry out an action, unless it was made for a screen that is no longer on show."""
        if action.model in self.actors:
            action.method(*action.arguments)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Handle an event or run a task, then draw. No error can freeze the table."""
        try:
            try:
                yield
            except Red7Error as error:
                self.notices.warn(error.message)
            self.redraw()
        except Exception as error:
            self.browser.report(error)
            self.on_open("crash")
            self.crash = f"{type(error).__name__}: {error}"
            self.browser.draw()

    def redraw(self) -> None:
        """Bring the page up to date. A task calls this for progress that it makes before its end."""
        updated = None
        while updated is not self.screen and not self.crash:  # An update may lead to another screen.
            updated = self.screen
            updated.update()
        self.saving.report()
        self.browser.draw()

    def refresh(self) -> None:
        """Catch up: another tab has saved something, the page is looked at again, or the day has turned."""
        self.preferences.reload()
        self.friends.refresh()
        self.profile.reload()
        self.screen.refresh()

    async def load_rest(self) -> None:
        """Wait until all of the game's code can be imported."""
        await self.browser.load_rest()
        self.has_rest = True

    # Screens

    def go(self, route: Route, *, replace: bool = False) -> None:
        """Show a screen. If it cannot be shown, the present one stays."""
        self._with_code_for(route, lambda: self._show(route, replace=replace))

    def return_to(self, visit: Visit) -> None:
        """Show the screen of an earlier visit, or the start screen if its game has since gone."""

        def show() -> None:
            try:
                self._show(route, replace=True)
                self.screen.take_up(visit.unfinished)
            except Red7Error:
                self._show(routes.Start(), replace=True)

        try:
            route = Route.parse(visit.route)
        except Red7Error:  # Another release recorded it.
            route = routes.Start()
        self._with_code_for(route, show)

    def play(self, game: Game, *, handed_over: bool = False) -> None:
        """Make a game the current one, and go to its table. It is `handed_over` if it comes with turns."""
        self.archive.open(game, handed_over=handed_over)
        self.go(routes.Game())

    def focus_on_title(self) -> None:
        """Put the focus at the top of the screen, when what had it has gone."""
        self.focus = f"#{self.screen.section}-title"

    def on_go(self, route: Route) -> None:
        self._set_dialog("")
        self.go(route)

    def on_language(self, code: str) -> None:
        """The page reloads. A half-made turn goes along, and so does a game that could not be saved."""
        self._unfinished = self.screen.unfinished
        self.browser.record(self.visit, replace=True)
        unsaved = None if self.store.saving else self.screen.game
        self.browser.change_language(code, record_link(unsaved) if unsaved else "")

    def _with_code_for(self, route: Route, then: Callable[[], None]) -> None:
        """Do something as soon as a route's code is here, unless the player goes elsewhere meanwhile."""

        async def arrive() -> None:
            try:
                await self.load_rest()
                then()
            except Red7Error:
                if isinstance(self.screen, LoadingScreen):
                    self._show(routes.Start(), replace=True)
                raise

        if route.needs_rest and not self.has_rest:
            self._arriving.start(arrive)
        else:
            self._arriving.cancel()
            then()

    def _show(self, route: Route, *, replace: bool) -> None:
        screen = route.open(self)
        if not isinstance(self.screen, LoadingScreen):  # A newcomer may be reading the rules.
            self._set_dialog("")
        self.screen.leave()
        for task in [task for task in self.tasks if not task.lasting]:
            task.cancel()
        self.screen, self.crash = screen, ""
        self.notices.leave_screen()
        self.browser.record(self.visit, replace=replace)
        screen.enter()

    # Dialogs

    def ask(self, question: Question, then: Callable[[], None]) -> None:
        """Ask before doing something that is hard to take back."""
        self.on_open("question")
        self.question, self._on_yes = question, then

    def drop_question(self) -> None:
        """Withdraw any question that is waiting for an answer."""
        if self.question:
            self.on_close()

    def on_open(self, dialog: str) -> None:
        self._set_dialog(dialog)

    def on_close(self) -> None:
        """Close the dialog. After a crash, that opens the screen afresh."""
        self._set_dialog("")
        if self.crash:
            self.return_to(self.visit)

    def on_yes(self) -> None:
        then = self._on_yes
        if then:
            self.on_close()
            then()

    def _set_dialog(self, dialog: str) -> None:
        self.dialog, self.question, self._on_yes = dialog, None, None
        (self.uncovered.clear if dialog else self.uncovered.set)()
