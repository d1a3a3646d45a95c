"""Movement on the table, by transform and opacity alone.

The page is already in its new state when an animation starts, so nothing waits for one, and `skip` ends them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from js import document
from pyodide.ffi import create_once_callable

from .dom import by_id, make, plain_js, set_attributes

if TYPE_CHECKING:
    from js import Animation, Element

FLIGHT = 380
"""The milliseconds that a card takes from place to place."""
_EASE = "cubic-bezier(.25, .8, .3, 1)"
_WASH_RADIUS = 100  # Pixels, as table.css draws it.

_running: list[Animation] = []


class Box(NamedTuple):
    """Where something is on the screen: its middle, and its width."""

    x: float
    y: float
    width: float


def measure(element: Element) -> Box:
    """Where an element is. Measure everything first and animate afterwards, so that layout runs once."""
    rect = element.getBoundingClientRect()
    width = rect.width
    return Box(rect.left + width / 2, rect.top + rect.height / 2, width)


def skip() -> None:
    """Bring everything that is moving to rest."""
    while _running:
        animation = _running.pop()
        animation.finish()
        animation.cancel()  # Left finished, it would keep its element's next one off the compositor.


def glide(element: Element, start: Box, end: Box, *, delay: int = 0) -> None:
    """Bring an element to its place from where it was."""
    if end.width and abs(start.x - end.x) + abs(start.y - end.y) + abs(start.width - end.width) > 3:
        _animate(element, [{"transform": _displaced(start, end), "offset": 0}], delay=delay)


def turn_up(element: Element, start: Box, end: Box, *, delay: int = 0) -> None:
    """Bring a card out of the deck or a hidden hand, turning it face up on the way."""
    if end.width:
        edge_on = {"transform": f"{_displaced(start, end)} scaleX(0.2)", "opacity": 0, "offset": 0}
        _animate(element, [edge_on, {"opacity": 1, "offset": 0.1}], delay=delay, duration=FLIGHT + 60)


def send_away(card: Element, start: Box, end: Box) -> None:
    """Show a card that has left the table going to its pile."""
    ghost = card.cloneNode(True)
    set_attributes(ghost, data_card=None, data_do=None, data_arg=None, inert="")
    ghost.classList.toggle("leaving", True)
    left, top = start.x - start.width / 2, start.y - start.width * 0.7
    ghost.style.cssText = f"left: {left}px; top: {top}px; --card-width: {start.width}px"
    document.body.append(ghost)
    flight = _animate(ghost, [{"transform": _displaced(end, start), "opacity": 0.2}])
    flight.onfinish = create_once_callable(lambda _event: ghost.remove())


def wash(old: str, new: str, pile: Box, *, reach: float) -> None:
    """Spread a new rule's colour from the pile, as the felt of the old one fades."""
    disc = by_id("wash")
    disc.className, by_id("old-felt").className = str(new), str(old)
    disc.style.cssText = f"left: {pile.x}px; top: {pile.y}px"
    spread = {"transform": ["scale(0.3)", f"scale({reach / _WASH_RADIUS})"], "opacity": [0.55, 0]}
    _animate(disc, spread, delay=FLIGHT // 2, duration=800, easing="ease-out", fill="none")
    _animate(by_id("old-felt"), {"opacity": [1, 0]}, delay=FLIGHT // 2, duration=550, easing="ease-in-out")
    appear(by_id("rule"), delay=FLIGHT // 3)


def appear(element: Element, *, delay: int = 0) -> None:
    """Fade something in, rising a little."""
    _animate(element, [{"transform": "translateY(0.5em)", "opacity": 0, "offset": 0}], delay=delay)


def bounce(element: Element, *, delay: int = 0) -> None:
    """Swell for a moment, to draw the eye."""
    swell = {"transform": ["none", "scale(1.22)", "none"]}
    _animate(element, swell, delay=delay, duration=320, easing="ease-out")


def count_up(counter: Element, figures: Sequence[tuple[str, int]]) -> None:
    """Show figures in a counter's place, each until its time in milliseconds, and then its own."""
    final, start = counter.firstElementChild, 0
    for figure, until in figures:
        step = make("i")
        set_attributes(step, data_figure=figure, aria_hidden=True)
        counter.append(step)
        _animate(step, {"opacity": [1, 1]}, delay=start, duration=until - start, fill="none")
        start = until
    _animate(final, {"opacity": [0, 0]}, duration=start)


def _displaced(start: Box, end: Box) -> str:
    """The transform that puts something at `end` back at `start`."""
    return f"translate({start.x - end.x:.0f}px, {start.y - end.y:.0f}px) scale({start.width / end.width:.2f})"


def _animate(
    element: Element, frames: Sequence[object] | Mapping[str, object], **timing: object
) -> Animation:
    timing = {"duration": FLIGHT, "easing": _EASE, "fill": "backwards"} | timing
    _running.append(element.animate(plain_js(frames), plain_js(timing)))
    return _running[-1]
