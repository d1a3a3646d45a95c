"""What every screen shares: storage, settings, navigation, questions, and the handling of errors."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

from js import console, document, window

from red7core import Game, Red7Error
from red7core.display.questions import Question
from red7core.message import Text
from red7core.storage.archive import Archive
from red7core.storage.links import record_link
from red7core.storage.start_up import start_up
from red7core.storage.store import Store

from . import parts
from .actions import action
from .bar import clear_bar
from .board import Board
from .browser import BrowserStorage
from .dom import attribute, by_id, focus_is_lost, set_attributes, show, write
from .host import HOST
from .locale import change_language
from .notices import clear_warning, warn
from .preferences import Preferences
from .router import Router, close_dialog, dialog_on_show
from .saving import Saving
from .tasks import Task


class Screen:
    """What the app asks of a screen. It is made anew for each visit, from its route."""

    section = "start"
    """The id of its part of index.html."""
    title: Text = ""

    def __init__(self, app: App, _argument: str = "") -> None:
        self.app = app
        self.task = Task(app.guard)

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
        self.task.cancel()

    def resume(self) -> None:
        """Start or go on with any work."""

    def leave(self) -> None:
        """Let go of everything: another screen takes this one's place."""
        self.pause()

    def storage_changed(self) -> None:
        """Take note of what another tab has saved."""
        self.draw()

    def refresh(self) -> None:
        """Catch up with the time that has passed: the page is looked at again, or the day turns."""
        self.storage_changed()

    def out_of_sight(self) -> None:
        """The tab has been hidden, or the device locked."""

    def felt_tapped(self) -> None:
        """A bare part of the table has been pressed."""

    def offers(self) -> set[str]:
        """The menu's items that apply here, by their `data-offer`."""
        return {"leave", "record"} if self.game else {"leave"}

    def keys(self) -> dict[str, tuple[str, str]]:
        """The action and argument of each key."""
        return {}


class App:
    """The page. Its actions work on any screen."""

    def __init__(self, screen_for: Callable[[App, str], Screen]) -> None:
        self._screen_for = screen_for
        self.store = Store(BrowserStorage("localStorage"))
        self.archive = Archive(self.store, Store(BrowserStorage("sessionStorage")))
        start_up(self.archive)
        self._saving = Saving(self.store)
        self.router = Router()
        self.preferences = Preferences(self.store, self.router)
        self.screen = Screen(self)
        self.phase = "loading"
        self._badge: Text = ""
        self._on_yes: Callable[[], None] | None = None
        self._arriving = Task(self.guard)

    @cached_property
    def board(self) -> Board:
        """The table, which several screens draw on."""
        return Board()

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Run an event or a task so that no error can freeze the table, then say how the saving stands."""
        try:
            yield
        except Red7Error as error:
            warn(error.message)
        except Exception as error:
            if parts.still_to_come(error):
                self._go_once_arrived(self.router.route or "start", replace=True)
            else:
                console.error("".join(traceback.format_exception(error)))
                write("crash-detail", f"{type(error).__name__}: {error}")
                self.open("crash")
                self.set_phase("error")
        self.report_storage()

    def report_storage(self) -> None:
        """Say so if the storage is failing, or held something unreadable."""
        self._saving.report()

    def go(self, route: str, *, replace: bool = False) -> None:
        """Show a screen. If it cannot be shown, the present one stays."""
        self._arriving.cancel()
        try:
            screen = self._screen_for(self, route)
        except ImportError as error:
            if not parts.still_to_come(error):
                raise
            self._go_once_arrived(route, replace=replace)
            return
        self.screen.leave()
        self.screen = screen
        self.router.record(route, replace=replace)
        clear_warning()
        clear_bar()
        for section in document.querySelectorAll(".screen"):
            section.hidden = section.id != screen.section
        set_attributes(document.body, data_screen=screen.section)
        self._write_title()
        window.scrollTo(0, 0)
        screen.enter()
        if not dialog_on_show():
            screen.resume()
            if focus_is_lost():
                by_id(f"{screen.section}-title").focus()

    def set_badge(self, badge: Text) -> None:
        """Put some news at the front of the tab's title, on every screen. The empty text removes it."""
        if badge != self._badge:
            self._badge = badge
            self._write_title()

    def _write_title(self) -> None:
        lead = f"● {self._badge}" if self._badge else self.screen.title
        document.title = f"{lead} · {HOST.name}" if lead else HOST.name

    def _go_once_arrived(self, route: str, *, replace: bool) -> None:
        """Show a screen whose code is still on its way, unless the player goes elsewhere meanwhile."""

        async def arrive() -> None:
            try:
                await parts.ready()
                self.go(route, replace=replace)
            except Red7Error:
                if not self.router.route:  # Nothing has been shown yet.
                    self.go("start", replace=True)
                raise

        self._arriving.start(arrive)

    def return_to(self, route: str) -> None:
        """Show the screen of an earlier visit, or the start screen if its game has since gone."""
        try:
            self.go(route)
        except Red7Error:
            self.go("start", replace=True)

    def remember(self, argument: str) -> None:
        """Put the screen's place, such as a replay's step, into its route, for a reload or Back."""
        name = self.router.route.partition(":")[0]
        self.router.rename(f"{name}:{argument}" if argument else name)

    def play(self, game: Game) -> None:
        """Make a game the current one, and go to its table."""
        self.archive.open(game)
        close_dialog()
        self.go("game")

    def set_phase(self, phase: str) -> None:
        """Publish what the page is waiting for."""
        if phase != self.phase:
            self.phase = phase
            set_attributes(document.body, data_phase=phase)

    def open(self, dialog: str) -> None:
        """Show a dialog. The bots wait while it is open."""
        self.screen.pause()
        self.router.open(dialog)

    def ask(self, question: Question, then: Callable[[], None]) -> None:
        """Ask before doing something that is hard to take back."""
        write("question-title", question.title)
        write("question-text", question.text)
        write("question-yes", question.yes)
        write("question-no", question.no)
        self._on_yes = then
        self.open("question")

    def drop_question(self) -> None:
        """Withdraw any question that is waiting for an answer."""
        self._on_yes = None
        by_id("question").close()

    def dialog_closed(self, dialog: str) -> None:
        """Let the screen carry on."""
        if dialog == "crash":
            self.go(self.router.route or "start")
        elif not dialog_on_show():
            self.screen.resume()

    @action("go")
    def on_go(self, route: str) -> None:
        close_dialog()
        self.go(route)

    @action("language")
    def on_language(self, code: str) -> None:
        # The page reloads, so a game that could not be saved goes along in the address.
        unsaved = None if self.store.saving else self.screen.game
        change_language(code, record_link(unsaved) if unsaved else "")

    @action("menu")
    def on_menu(self, _argument: str) -> None:
        offers = self.screen.offers()
        for item in by_id("menu").querySelectorAll("[data-offer]"):
            item.hidden = attribute(item, "data-offer") not in offers
        self.open("menu")

    @action("show-keys")
    def on_show_keys(self, _argument: str) -> None:
        self.open("keys")

    @action("mute")
    def on_mute(self, _argument: str) -> None:
        self.preferences.toggle_sound()

    @action("answer")
    def on_answer(self, answer: str) -> None:
        close_dialog()
        then, self._on_yes = self._on_yes, None
        if then and answer == "yes":
            then()

    @action("dismiss")
    def on_dismiss(self, _argument: str) -> None:
        show("notice", False)
        by_id(f"{self.screen.section}-title").focus()

    @action("recover")
    def on_recover(self, _argument: str) -> None:
        close_dialog()
