"""The browser's storage, and how far it can be trusted to keep things."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from js import Object, navigator, window
from pyodide.ffi import JsException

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
