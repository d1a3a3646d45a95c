"""Telling the player things: banners that stay, toasts that pass, and announcements for screen readers."""

from __future__ import annotations

import asyncio
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from ..message import Text
from .actions import Action
from .tasks import Task

if TYPE_CHECKING:
    from .app import App

_ANNOUNCEMENTS_KEPT = 12
_TOAST_SECONDS = 3


class Notice(NamedTuple):
    """A banner, perhaps with a button."""

    text: Text
    lasting: bool = False
    """It stays until it is dismissed. Any other is about the screen on show, and goes with it."""
    label: Text = ""
    action: Action | None = None


class Announcement(NamedTuple):
    """A line for a screen reader. Each is numbered, so that one which is repeated is read again."""

    number: int
    text: Text
    private: bool
    """It tells of the hand on show."""


class Notices:
    """All that the page is saying, apart from the screen itself."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.banners: list[Notice] = []
        """The last is on show. Dismissing it uncovers the one before."""
        self.toasted: Text = ""
        self.announcements: list[Announcement] = []
        self._numbers = count()
        self._toasting = Task(app, lasting=True)

    def warn(self, text: Text) -> None:
        """Say what went wrong on this screen, in place of any earlier such banner."""
        self.leave_screen()
        self.post(Notice(text))

    def post(self, notice: Notice) -> None:
        """Show a banner."""
        self.banners = [*(each for each in self.banners if each != notice), notice]

    def withdraw(self, notice: Notice) -> None:
        """Take down a banner that no longer applies."""
        self.banners = [each for each in self.banners if each != notice]

    def leave_screen(self) -> None:
        """Take down the banners that were about the screen on show."""
        self.banners = [each for each in self.banners if each.lasting]

    def toast(self, text: Text) -> None:
        """Confirm something for a moment."""

        async def fade() -> None:
            await asyncio.sleep(_TOAST_SECONDS)
            self.toasted = ""

        self.toasted = text
        self._toasting.start(fade)

    def announce(self, text: Text, *, private: bool = False) -> None:
        """Have a screen reader say something."""
        self.announcements.append(Announcement(next(self._numbers), text, private))
        del self.announcements[:-_ANNOUNCEMENTS_KEPT]

    def forget_private(self) -> None:
        """Remove whatever tells of the hand that was last on show."""
        self.announcements = [each for each in self.announcements if not each.private]

    def on_dismiss(self) -> None:
        del self.banners[-1:]
        self._app.focus_on_title()
