"""What the browser does for us beyond the DOM: storage, files, the clipboard and the address."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from js import URL, Blob, Date, Object, location, navigator, window
from pyodide.ffi import JsException, to_js

from .dom import make, plain_js, set_attributes


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # Blocked storage throws, or is simply null.
        raise OSError(str(error)) from error


class LocalStorage:
    """`localStorage`, as the engine's `Storage`."""

    def get(self, key: str) -> str | None:
        with _as_os_error():
            return window.localStorage.getItem(key) or None

    def set(self, key: str, value: str) -> None:
        with _as_os_error():
            window.localStorage.setItem(key, value)

    def remove(self, key: str) -> None:
        with _as_os_error():
            window.localStorage.removeItem(key)

    def keys(self) -> list[str]:
        with _as_os_error():
            return list(Object.keys(window.localStorage))


@cache
def ask_to_keep_storage() -> asyncio.Task[None]:
    """Ask the browser, once a visit, not to evict the saved games."""

    async def ask() -> None:
        with suppress(JsException, AttributeError):  # Absent where the page is not served securely.
            await navigator.storage.persist()

    return asyncio.ensure_future(ask())


def download(name: str, text: str) -> None:
    """Offer text as a file."""
    url = URL.createObjectURL(Blob.new(to_js([text]), plain_js({"type": "text/plain;charset=utf-8"})))
    link = make("a")
    set_attributes(link, href=url, download=name)
    link.click()
    asyncio.get_event_loop().call_later(60, URL.revokeObjectURL, url)


async def copy(text: str) -> bool:
    """Put text on the clipboard, if the browser allows it."""
    with suppress(JsException, AttributeError):
        await navigator.clipboard.writeText(text)
        return True
    return False


def home() -> str:
    """The page's address, without parameters."""
    return location.href.partition("#")[0].partition("?")[0]


def local_time(moment: str) -> str:
    """An ISO time as the player's browser writes it."""
    style = plain_js({"dateStyle": "medium", "timeStyle": "short"})
    return str(Date.new(moment).toLocaleString(None, style))


def local_day() -> tuple[int, int, int]:
    """The year, month and day on the player's calendar."""
    now = Date.new()
    return now.getFullYear(), now.getMonth() + 1, now.getDate()
