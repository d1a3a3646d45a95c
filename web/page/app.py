"""What every screen shares: storage, settings, navigation, questions, and the net under all errors."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

from js import console, document, window

from red7core import Game, Red7Error
from red7core.storage.archive import Archive
from red7core.storage.store import Vault

from .board import Board
from .browser import LocalStorage, ask_to_keep_storage
from .dom import attribute, by_id, focus_is_lost, set_attributes, show, write
from .notices import warn
from .preferences import Preferences
from .router import Router, close_dialog, open_dialog
from .screens import Screen, screen_for
from .transfer import Transfer


class App:
    """The page. Its `on_` methods answer the buttons that work on any screen."""

    def __init__(self) -> None:
        self.vault = Vault(LocalStorage())
        self.archive = Archive(self.vault)
        self.preferences = Preferences(self.vault)
        self.transfer = Transfer(self)
        self.router = Router()
        self.screen = Screen(self)
        self._on_yes: Callable[[], None] | None = None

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
            warn(str(error))
        except Exception as error:
            console.error("".join(traceback.format_exception(error)))
            write(crash_detail=f"{type(error).__name__}: {error}")
            self.open("crash")
            self.set_phase("error")
        self.report_storage()

    def report_storage(self) -> None:
        """Say so if the storage is failing, or held something unreadable."""
        show(unsaved=not self.vault.saving)
        if self.vault.trouble:
            warn(f"A save could not be read, so it is kept aside. {self.vault.trouble}", with_download=True)
            self.vault.trouble = ""

    def go(self, route: str, *, replace: bool = False) -> None:
        """Show a screen. If it cannot be shown, the present one stays."""
        screen = screen_for(self, route)
        self.screen.pause()
        self.screen = screen
        self.router.record(route, replace=replace)
        show(undo=False, hint=False)
        write(place="", goal="")
        for section in document.querySelectorAll(".screen"):
            section.hidden = section.id != screen.section
        set_attributes(document.body, data_screen=screen.section)
        document.title = f"{screen.title} · Red7" if screen.title else "Red7"
        window.scrollTo(0, 0)
        screen.enter()
        if not open_dialog():
            screen.resume()
            if focus_is_lost():
                by_id(f"{screen.section}-title").focus()

    def play(self, game: Game) -> None:
        """Make a game the current one, and go to its table."""
        self.archive.open(game)
        ask_to_keep_storage()
        close_dialog()
        self.go("game")

    def set_phase(self, phase: str) -> None:
        """Publish what the page is waiting for."""
        set_attributes(document.body, data_phase=phase)

    def open(self, dialog: str) -> None:
        """Show a dialog. The bots wait while it is open."""
        self.screen.pause()
        self.router.open(dialog)

    def ask(self, title: str, text: str, *, yes: str, no: str, then: Callable[[], None]) -> None:
        """Ask before doing something that is hard to take back."""
        write(question_title=title, question_text=text, question_yes=yes, question_no=no)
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
        elif not open_dialog():
            self.screen.resume()

    def on_go(self, route: str) -> None:
        close_dialog()
        self.go(route)

    def on_menu(self, _: str) -> None:
        offers = self.screen.offers()
        for item in by_id("menu").querySelectorAll("[data-offer]"):
            item.hidden = attribute(item, "data-offer") not in offers
        self.open("menu")

    def on_answer(self, answer: str) -> None:
        close_dialog()
        then, self._on_yes = self._on_yes, None
        if then and answer == "yes":
            then()

    def on_dismiss(self, _: str) -> None:
        show(notice=False)
        by_id(f"{self.screen.section}-title").focus()

    def on_recover(self, _: str) -> None:
        close_dialog()
