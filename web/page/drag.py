"""Dragging a card to a palette, the canvas or the deck: the same as choosing it and pressing the button."""

from __future__ import annotations

from collections.abc import Callable
from math import dist
from typing import TYPE_CHECKING

from js import document

from .dom import attribute, set_classes

if TYPE_CHECKING:
    from js import Element, Event

_SLACK = 8  # Pixels that a finger may wander in a tap.


class Drag:
    """Follows one press of a pointer."""

    def __init__(self, act: Callable[[str, str], None]) -> None:
        self._act = act
        self._card: Element | None = None
        self._origin = (0.0, 0.0)
        self._moved = False

    def press(self, event: Event) -> None:
        """Remember a card that may be about to be dragged."""
        self.abandon(event)
        self._card = (event.target.closest(".card.choosable") or None) if event.button == 0 else None
        self._origin, self._moved = (event.clientX, event.clientY), False

    def move(self, event: Event) -> None:
        """Carry the card along."""
        if not self._card:
            return
        x, y = event.clientX, event.clientY
        if not self._moved and dist((x, y), self._origin) > _SLACK:
            self._moved = True
            if attribute(self._card, "aria-pressed") != "true":
                self._act("card", attribute(self._card, "data-card"))
        if self._moved:
            set_classes(self._card, dragged=True)
            self._card.style.setProperty(
                "transform", f"translate({x - self._origin[0]}px, {y - self._origin[1]}px)"
            )

    def release(self, event: Event) -> None:
        """Send the card where it was dropped."""
        below = self._card and self._moved and document.elementFromPoint(event.clientX, event.clientY)
        if below and (place := below.closest("[data-drop]")):
            self._act("control", attribute(place, "data-drop"))
        self.abandon(event)

    def abandon(self, _event: Event) -> None:
        """Let go of the card."""
        if self._card:
            set_classes(self._card, dragged=False)
            self._card.style.setProperty("transform", "")
        self._card = None

    def just_dropped(self, click: Event) -> bool:
        """Whether a click is only the end of a drag."""
        return self._moved and click.detail > 0
