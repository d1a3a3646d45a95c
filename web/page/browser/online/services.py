"""The real browser, as red7core/screens/later/friends/browser.py describes it."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import js
from js import document, navigator, window
from pyodide.ffi import JsException, create_once_callable, create_proxy

from red7core.online.locks import Curve
from red7core.online.relay import Clocks

from ...drawing.dom import find
from ...values import plain_js
from .. import parts
from .curve import load_curve
from .wire import NostrCiphers, RelaySocket


async def go_online() -> "RealOnlineBrowser":
    """Load the libraries that games between devices need."""
    _ran, curve = await asyncio.gather(parts.script("nostr.bundle.js"), load_curve())
    return RealOnlineBrowser(curve)


class RealOnlineBrowser:
    """A browser may lack any of the ways to get attention, or refuse it. The game goes on without."""

    random_bytes = staticmethod(os.urandom)
    dial = staticmethod(RelaySocket)

    def __init__(self, curve: Curve) -> None:
        self.ciphers, self.curve, self.clocks = NostrCiphers(js.NostrTools), curve, Clocks()
        self._wake_lock: asyncio.Future[Any] | None = None

    def listen(self, *, network_changed: Callable[[], None], shown_or_hidden: Callable[[], None]) -> None:
        on_network = create_proxy(lambda _event: network_changed())
        window.addEventListener("online", on_network)
        window.addEventListener("offline", on_network)
        document.addEventListener("visibilitychange", create_proxy(lambda _event: shown_or_hidden()))

    def is_hidden(self) -> bool:
        return bool(document.hidden)

    def keep_awake(self, *, on: bool) -> None:
        held, self._wake_lock = self._wake_lock, None
        if held:
            held.add_done_callback(lambda done: done.result() and done.result().release())
        if on and hasattr(navigator, "wakeLock"):
            self._wake_lock = _unless_refused(navigator.wakeLock.request("screen"))

    def can_notify(self) -> bool:
        return hasattr(window, "Notification") and bool(window.isSecureContext)

    def may_notify(self) -> bool:
        return self.can_notify() and js.Notification.permission == "granted"

    def ask_to_notify(self) -> Awaitable[bool]:
        async def answer() -> bool:
            return bool(await asking == "granted")

        asking = _unless_refused(js.Notification.requestPermission())
        return answer()

    def notify(self, title: str, text: str) -> None:
        async def through_the_service_worker() -> None:
            if registration := await navigator.serviceWorker.getRegistration():
                await registration.showNotification(title, options)

        options = plain_js({"body": text, "tag": "red7-turn", "renotify": True})
        try:
            js.Notification.new(title, options).onclick = create_once_callable(lambda _event: window.focus())
        except JsException:  # Phones have no such constructor.
            _unless_refused(through_the_service_worker())

    def show_badge(self, count: int) -> None:
        if hasattr(navigator, "setAppBadge"):
            _unless_refused(navigator.setAppBadge(count))

    def show_sent(self, *, sent: bool) -> None:
        find("body").set(data_sent=str(sent).lower())


def _unless_refused(request: Awaitable[Any]) -> asyncio.Future[Any]:
    """What a request gives, or None."""

    async def outcome() -> Any:
        with suppress(JsException):
            return await request
        return None

    return asyncio.ensure_future(outcome())
