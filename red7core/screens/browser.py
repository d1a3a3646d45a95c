"""All that a screen may ask of the browser. web/page/ does it for real, and tests/screens/ pretends."""

from __future__ import annotations

from collections.abc import Awaitable, Mapping
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..storage.store import Storage

if TYPE_CHECKING:
    from ..own_bot.session import Sandbox
    from .later.friends.browser import OnlineBrowser


class Site(NamedTuple):
    """This copy of the game, as its owner built it."""

    name: str
    """What the site is called. It is the owner's text, and is never translated."""
    address: str
    """Where a friend can open it. Empty for a file on the player's disk, if its maker gave none."""
    relays: tuple[str, ...]
    """The only relays that the page may contact."""
    single_file: bool
    serves_bot: bool
    """`red7 serve --bot` offers a bot that the player wrote."""


class Link(NamedTuple):
    """What follows the page's own address."""

    parameters: Mapping[str, str]
    fragment: str


class Visit(NamedTuple):
    """An entry in the browser's history. It outlasts a reload."""

    route: str
    pace: str = ""
    """The pace that a link asked for."""
    unfinished: str = ""
    """What the player was in the middle of when a change of language reloaded the page."""


class Browser(Protocol):
    """The page around the models."""

    site: Site
    storage: Storage
    tab_storage: Storage

    def draw(self) -> None:
        """Bring the page up to date with the app."""

    def show_phase(self, phase: str) -> None:
        """Publish what the page is waiting for, ahead of the next drawing."""

    def report(self, error: Exception) -> None:
        """Put a fault of ours where a programmer will find it."""

    async def next_frame(self) -> None:
        """Wait until the page has been painted, and has answered any press."""

    async def load_rest(self) -> None:
        """Wait for the code that the first turn does without. Raises Red7Error if it cannot be had."""

    # A bot that the player wrote

    async def start_sandbox(self) -> Sandbox:
        """A new Python for it, which can reach nothing. Raises Red7Error if that cannot be had."""

    async def served_bot(self) -> str:
        """The files that `red7 serve --bot` offers, as JSON. Empty if the server does not have them."""

    async def go_online(self) -> OnlineBrowser:
        """Load what games between devices need. Raises Red7Error if it cannot be had."""

    # The address and the history

    def link(self) -> Link:
        """What the address asks for. It stays there until a visit is recorded."""

    def stored_visit(self) -> Visit | None:
        """The current entry of the history. None on a new visit."""

    def record(self, visit: Visit, *, replace: bool) -> None:
        """Note that a screen is now on show."""

    def back(self) -> None:
        """Return to the screen before this one."""

    def reload(self) -> None:
        """Open the page again."""

    def change_language(self, code: str, fragment: str) -> None:
        """Open the page again in another language, with a fragment in its address."""

    # Passing things on. Safari allows the first two only while a tap is being handled.

    def offer_to_apps(self, text: str) -> Awaitable[bool] | None:
        """Open a phone's sheet of apps to send text with. None if there is none; False if it is refused."""

    def copy(self, text: str) -> Awaitable[bool]:
        """Put text on the clipboard. False if that is refused."""

    def download(self, name: str, text: str) -> None:
        """Offer text as a file."""

    # The device

    def today(self) -> date:
        """The day on the player's calendar."""

    def local_number(self, number: float) -> str:
        """A number with the language's own separators."""

    def local_date(self, day: str) -> str:
        """An ISO date, such as 2026-12-25, as the language writes it. Empty if it is no real date."""

    def local_time(self, moment: str) -> str:
        """An ISO time, on the player's own clock. Empty if it is no real time."""

    def prefers_stillness(self) -> bool:
        """Whether the device asks for reduced motion."""

    def play(self, sound: str) -> None:
        """Make a sound."""

    async def keep_storage(self) -> bool:
        """Ask the browser not to erase what the site stores, and say whether it agreed."""

    def erases_after_a_week(self) -> bool:
        """Whether this is Safari or any browser on iOS, in a tab. An installed site is spared."""
