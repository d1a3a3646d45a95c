"""Cards gliding from place to place. The DOM is already in its new state, so input never has to wait."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from js import document
from pyodide.ffi import create_once_callable

from red7core.cards import Card

from .dom import plain_js, set_attributes, set_classes

if TYPE_CHECKING:
    from js import Element, Rect

_TIMING = {"duration": 320, "easing": "cubic-bezier(.25, .8, .3, 1)", "fill": "backwards"}
_DEAL_STAGGER = 28  # Milliseconds between two dealt cards.
_FAR = 60  # Pixels. A card that goes further passes over the others.


def measure(elements: Mapping[Card, Element]) -> dict[Card, Rect]:
    """Where the cards are now."""
    return {card: element.getBoundingClientRect() for card, element in elements.items()}


def glide(element: Element, before: Rect, after: Rect, *, arriving: bool, delay: int = 0) -> None:
    """Bring an element to its place from where it was, or from where it was hidden."""
    x, y = _offset(after, before)
    if not after.width or abs(x) + abs(y) < 2:
        return
    scale = 0.3 if arriving else before.width / after.width
    timing = plain_js(_TIMING | {"delay": delay})
    element.animate(plain_js({"transform": [f"translate({x}px, {y}px) scale({scale})", "none"]}), timing)
    if abs(x) + abs(y) > _FAR:  # On its own: joined to the glide, it would have every frame repainted.
        element.animate(plain_js({"zIndex": [9, 9]}), timing)


def deal(elements: Iterable[Element], deck: Rect) -> None:
    """Bring cards from the deck one after another."""
    places = [(element, element.getBoundingClientRect()) for element in elements]
    for index, (element, place) in enumerate(places):
        glide(element, deck, place, arriving=True, delay=min(index, 12) * _DEAL_STAGGER)


def send_away(element: Element, before: Rect, deck: Rect) -> None:
    """Show a card that has left the table going to the deck."""
    ghost = element.cloneNode(True)
    set_attributes(ghost, data_card=None, data_do=None, data_arg=None, inert="")
    set_classes(ghost, leaving=True)
    for name, pixels in (("left", before.left), ("top", before.top), ("--card-width", before.width)):
        ghost.style.setProperty(name, f"{pixels}px")
    document.body.append(ghost)
    x, y = _offset(before, deck)
    last = {"transform": f"translate({x}px, {y}px) scale(.4)", "opacity": 0.3}
    ghost.animate(plain_js([last]), plain_js(_TIMING)).onfinish = create_once_callable(
        lambda _: ghost.remove()
    )


def _offset(start: Rect, end: Rect) -> tuple[float, float]:
    """From the middle of one box to the middle of another."""
    x = end.left + end.width / 2 - start.left - start.width / 2
    return x, end.top + end.height / 2 - start.top - start.height / 2
