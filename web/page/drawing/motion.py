"""Movement on the table, by transform and opacity alone.

The page is already in its new state when an animation starts, so nothing waits for one, and `skip` ends them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from js import document
from pyodide.ffi import create_once_callable

from ..values import plain_js
from . import dom
from .dom import by_id

if TYPE_CHECKING:
    from js import Animation, Element

FLIGHT = 380
"""The milliseconds that a card takes from place to place."""
_EASE = "cubic-bezier(.25, .8, .3, 1)"
_WASH_RADIUS = 100  # Pixels, as table.css draws it.

_Frames = Sequence[object] | Mapping[str, object]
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
    ghost = dom.Element(card.cloneNode(True))
    left, top = start.x - start.width / 2, start.y - start.width * 0.7
    style = {"left": f"{left}px", "top": f"{top}px", "--card-width": f"{start.width}px"}
    ghost.set(data_card=None, data_do=None, data_arg=None, inert=True, style=style)
    ghost.toggle(leaving=True)
    _passing(document.body, ghost.native, [{"transform": _displaced(end, start), "opacity": 0.2}])


def wash(old: str, new: str, pile: Box, *, reach: float) -> None:
    """Spread a new rule's colour from the pile, as the felt of the old one fades."""
    disc, felt = by_id("wash"), by_id("old-felt")
    disc.set(**{"class": new}, style={"left": f"{pile.x}px", "top": f"{pile.y}px"})
    felt.set(**{"class": old})
    spread = {"transform": ["scale(0.3)", f"scale({reach / _WASH_RADIUS})"], "opacity": [0.55, 0]}
    _animate(disc.native, spread, delay=FLIGHT // 2, duration=800, easing="ease-out", fill="none")
    _animate(felt.native, {"opacity": [1, 0]}, delay=FLIGHT // 2, duration=550, easing="ease-in-out")
    appear(by_id("rule").native, delay=FLIGHT // 3)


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
        step = dom.Element(document.createElement("i"))
        step.set(data_figure=figure, aria_hidden=True)
        _passing(counter, step.native, {"opacity": [1, 1]}, delay=start, duration=until - start, fill="none")
        start = until
    _animate(final, {"opacity": [0, 0]}, duration=start)


def _displaced(start: Box, end: Box) -> str:
    """The transform that puts something at `end` back at `start`."""
    return f"translate({start.x - end.x:.0f}px, {start.y - end.y:.0f}px) scale({start.width / end.width:.2f})"


def _passing(parent: Element, element: Element, frames: _Frames, **timing: object) -> None:
    """Animate an element that is in the page only for so long."""
    parent.append(element)
    _animate(element, frames, **timing).onfinish = create_once_callable(lambda _event: element.remove())


def _animate(element: Element, frames: _Frames, **timing: object) -> Animation:
    timing = {"duration": FLIGHT, "easing": _EASE, "fill": "backwards"} | timing
    _running.append(element.animate(plain_js(frames), plain_js(timing)))
    return _running[-1]
