"""The real browser, as red7core/screens/browser.py describes it."""

import asyncio
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from js import Date, URLSearchParams, console, document, history, location, window
from pyodide.ffi import create_once_callable

import loader
from red7core.screens.browser import Link, Site, Visit
from red7core.storage.store import Storage

from ..drawing.dom import find
from ..values import as_dict
from . import locale, parts, sharing, sound, storage
from .history import History, page_address, stored_visit

if TYPE_CHECKING:
    from red7core.screens.later.friends.browser import OnlineBrowser

_LATE_FRAME_SECONDS = 0.1


class RealBrowser:
    """Most of its services are plain functions of the modules beside it."""

    load_rest = staticmethod(parts.ready)
    start_sandbox = staticmethod(parts.start_sandbox)
    served_bot = staticmethod(parts.served_bot)
    stored_visit = staticmethod(stored_visit)
    offer_to_apps = staticmethod(sharing.offer_to_apps)
    copy = staticmethod(sharing.copy)
    download = staticmethod(sharing.download)
    local_number = staticmethod(locale.local_number)
    local_date = staticmethod(locale.local_date)
    local_time = staticmethod(locale.local_time)
    play = staticmethod(sound.play)
    keep_storage = staticmethod(storage.ask_to_keep_storage)
    erases_after_a_week = staticmethod(storage.erases_after_a_week)

    def __init__(self, draw: Callable[[], None]) -> None:
        host, served = loader.build.host, location.href.startswith(("http:", "https:"))
        address = page_address() if served else host.address
        self.site = Site(
            host.name, address, tuple(host.relays), loader.build.embedded, loader.build.serves_bot
        )
        self.storage: Storage = storage.BrowserStorage("localStorage")
        self.tab_storage: Storage = storage.BrowserStorage("sessionStorage")
        self.history = History()
        self._draw = draw
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    def draw(self) -> None:
        self._draw()

    def show_phase(self, phase: str) -> None:
        find("body").set(data_phase=phase)

    def report(self, error: Exception) -> None:
        console.error("".join(traceback.format_exception(error)))

    async def next_frame(self) -> None:
        """Merely pausing would let a busy browser skip frames."""
        if document.hidden:  # No frames come, and timers are slow.
            await asyncio.sleep(0)
            return
        drawn = asyncio.Event()
        window.requestAnimationFrame(create_once_callable(lambda _time: drawn.set()))
        with suppress(TimeoutError):  # The tab was hidden meanwhile.
            await asyncio.wait_for(drawn.wait(), _LATE_FRAME_SECONDS)

    async def go_online(self) -> "OnlineBrowser":
        from .online.services import go_online

        return await go_online()

    def link(self) -> Link:
        return Link(as_dict(URLSearchParams.new(location.search)), location.hash)

    def record(self, visit: Visit, *, replace: bool) -> None:
        self.history.record(visit, replace=replace)

    def back(self) -> None:
        history.back()

    def reload(self) -> None:
        location.reload()

    def change_language(self, code: str, fragment: str) -> None:
        loader.change_language(code, fragment)

    def today(self) -> date:
        now = Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def prefers_stillness(self) -> bool:
        return self._reduced_motion.matches
