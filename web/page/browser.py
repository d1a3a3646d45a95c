"""What the browser does for us beyond the DOM: storage, files, the clipboard and the address."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from js import URL, Blob, Date, Object, location, navigator, window
from pyodide.ffi import JsException, to_js

from .dom import make, plain_js, set_attributes
from .host import HOST

if TYPE_CHECKING:
    from js import Storage


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # Blocked storage throws, or is simply null.
        raise OSError(str(error)) from error


class BrowserStorage:
    """`localStorage` or `sessionStorage`, as the engine's `Storage`."""

    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        with _as_os_error():
            return self._storage.getItem(key) or None

    def set(self, key: str, value: str) -> None:
        with _as_os_error():
            self._storage.setItem(key, value)

    def remove(self, key: str) -> None:
        with _as_os_error():
            self._storage.removeItem(key)

    def keys(self) -> list[str]:
        with _as_os_error():
            return list(Object.keys(self._storage).to_py())

    @cached_property
    def _storage(self) -> Storage:
        storage: Storage = getattr(window, self._name)
        return storage


async def ask_to_keep_storage() -> bool:
    """Ask the browser not to erase what the site stores, and say whether it agreed."""
    with suppress(JsException, AttributeError):  # Absent where the page is not served securely.
        return bool(await navigator.storage.persist())
    return False


def erases_after_a_week() -> bool:
    """Whether this is Safari or any browser on iOS, in a tab. An installed site is spared."""
    agent = navigator.userAgent
    webkit = "AppleWebKit" in agent and "Chrome/" not in agent  # Chrome for iOS calls itself CriOS.
    return webkit and not window.matchMedia("(display-mode: standalone)").matches


def download(name: str, text: str) -> None:
    """Offer text as a file."""
    url = URL.createObjectURL(Blob.new(to_js([text]), plain_js({"type": "text/plain;charset=utf-8"})))
    link = make("a")
    set_attributes(link, href=url, download=name)
    link.click()
    asyncio.get_event_loop().call_later(60, URL.revokeObjectURL, url)


def copy(text: str) -> Awaitable[bool]:
    """Start to put text on the clipboard, at once. The result says whether the browser allowed it."""
    try:
        writing = navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # Absent where the page is not served securely.
        writing = None

    async def outcome() -> bool:
        with suppress(JsException):
            if writing is not None:
                await writing
                return True
        return False

    return outcome()


def offer_to_apps(text: str) -> bool:
    """Open a phone's sheet of apps to send text with, and say whether there is one."""
    if not (hasattr(navigator, "share") and window.matchMedia("(pointer: coarse)").matches):
        return False
    # Closing the sheet counts as an error, which nobody needs to hear of.
    navigator.share(plain_js({"text": text})).add_done_callback(lambda sharing: sharing.exception())
    return True


def public_address() -> str:
    """Where a friend can open this game. Empty for a file on the player's disk, if its maker gave none."""
    return home() if location.href.startswith(("http:", "https:")) else HOST.address


def home() -> str:
    """The page's address, without parameters."""
    return location.href.partition("#")[0].partition("?")[0]


def local_day() -> tuple[int, int, int]:
    """The year, month and day on the player's calendar."""
    now = Date.new()
    return now.getFullYear(), now.getMonth() + 1, now.getDate()
