"""Passing text on: to a file, the clipboard, or another app. Whatever exists may still refuse."""

import asyncio
from collections.abc import Awaitable

from js import URL, Blob, document, navigator, window
from pyodide.ffi import JsException, to_js

from ..values import plain_js

_DOWNLOAD_SECONDS = 60


def download(name: str, text: str) -> None:
    """Offer text as a file."""
    link = document.createElement("a")
    link.href = URL.createObjectURL(Blob.new(to_js([text]), plain_js({"type": "text/plain;charset=utf-8"})))
    link.download = name
    link.click()
    asyncio.get_event_loop().call_later(_DOWNLOAD_SECONDS, URL.revokeObjectURL, link.href)


def copy(text: str) -> Awaitable[bool]:
    """Start to put text on the clipboard, at once. A page that is not served securely has none."""
    return _allowed(navigator.clipboard.writeText(text) if hasattr(navigator, "clipboard") else None)


def offer_to_apps(text: str) -> Awaitable[bool] | None:
    """Open a phone's sheet of apps to send text with, if there is one."""
    if hasattr(navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
        return _allowed(navigator.share(plain_js({"text": text})))
    return None


async def _allowed(request: Awaitable[object] | None) -> bool:
    if request is None:
        return False
    try:
        await request
    except JsException as error:
        return error.name == "AbortError"  # The player closed the sheet, which is no refusal.
    return True
