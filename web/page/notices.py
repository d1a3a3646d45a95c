"""Telling the player things: banners that stay, toasts that pass, and announcements for screen readers."""

import asyncio

from js import document

from red7core.message import Text

from .dom import by_id, make, show, write

_ANNOUNCEMENTS_KEPT = 12
_TOAST_SECONDS = 3
_toast_timers: list[asyncio.TimerHandle] = []


def warn(text: Text, *, with_download: bool = False) -> None:
    """Show a banner until it is dismissed."""
    show("notice", True)
    show("notice-download", with_download)
    write("notice-text", text)


def clear_warning() -> None:
    """Take down a banner that was about the screen now being left. One that offers a download stays."""
    if by_id("notice-download").hidden:
        show("notice", False)


def toast(text: Text) -> None:
    """Confirm something for a moment."""
    write("toast", text)
    if _toast_timers:
        _toast_timers.pop().cancel()
    _toast_timers.append(asyncio.get_event_loop().call_later(_TOAST_SECONDS, write, "toast", ""))


def announce(text: Text, *, private: bool = False) -> None:
    """Have a screen reader say something. Each is a line of its own, so none cuts another short."""
    announcer = by_id("announcer")
    announcer.append(make("p", "private" * private, text))
    if announcer.childElementCount > _ANNOUNCEMENTS_KEPT:
        announcer.firstElementChild.remove()


def forget_private() -> None:
    """Remove whatever tells of the hand that was last on show, or was typed by its owner."""
    for trace in document.querySelectorAll("#announcer .private"):
        trace.remove()
    for name in ("question-title", "question-text", "question-yes"):
        write(name, "")
    for box in document.querySelectorAll("#move-input, dialog textarea[readonly]"):
        box.value = ""
