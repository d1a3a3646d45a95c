"""What games between devices ask of the browser. web/page/browser/online/ does it for real."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from typing import Protocol

from ....online.locks import Curve
from ....online.nostr import Ciphers
from ....online.relay import Clocks, Relay, Socket

Guard = Callable[[], AbstractContextManager[None]]
"""Stands around the handling of an event, and reports any error in it."""


class OnlineBrowser(Protocol):
    """Sockets, ciphers, and the ways of getting a player's attention."""

    @property
    def ciphers(self) -> Ciphers: ...
    @property
    def curve(self) -> Curve: ...
    @property
    def clocks(self) -> Clocks: ...

    def random_bytes(self, count: int, /) -> bytes:
        """Fit for keys."""

    def dial(self, relay: Relay, guard: Guard, /) -> Socket:
        """Open a socket that reports to a relay."""

    def listen(self, *, network_changed: Callable[[], None], shown_or_hidden: Callable[[], None]) -> None:
        """Call these from now on."""

    def is_hidden(self) -> bool:
        """Whether the page is out of sight."""

    def keep_awake(self, *, on: bool) -> None:
        """Keep the screen from dimming, if the device allows it. Hiding the page ends that."""

    def can_notify(self) -> bool:
        """Whether the browser has notifications at all."""

    def may_notify(self) -> bool:
        """Whether the player has allowed them."""

    def ask_to_notify(self) -> Awaitable[bool]:
        """Ask for that, while a tap is being handled."""

    def notify(self, title: str, text: str, /) -> None:
        """Show a notification in place of the last. Pressing it brings the page to the front."""

    def show_badge(self, count: int, /) -> None:
        """Put a number on the icon of the installed site, or with 0, take it off."""

    def show_sent(self, *, sent: bool) -> None:
        """Publish whether everything has reached the relays."""
