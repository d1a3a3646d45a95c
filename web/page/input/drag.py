"""Dragging a card to a palette, the canvas or the deck. A disturbed drag plays nothing."""

from __future__ import annotations

from collections.abc import Callable
from math import dist
from typing import TYPE_CHECKING

from js import document

if TYPE_CHECKING:
    from js import Element, Event

_SLACK = 8  # Pixels that a finger may wander in a tap.


class Drag:
    """Follows one press of one pointer."""

    def __init__(self, act: Callable[[str, str], None]) -> None:
        self._act = act
        self._card: Element | None = None
        self._pointer = 0
        self._origin = (0.0, 0.0)
        self._moved = False

    @property
    def active(self) -> bool:
        """Whether a card is being carried."""
        return self._card is not None and self._moved

    def press(self, event: Event) -> None:
        """Remember a card that may be about to be dragged. A second pointer calls the drag off instead."""
        alone = event.isPrimary and not self.active
        self.abandon(event)
        if alone:
            self._card = (event.target.closest(".card.choosable") or None) if event.button == 0 else None
            self._pointer, self._origin, self._moved = event.pointerId, (event.clientX, event.clientY), False

    def move(self, event: Event) -> None:
        """Carry the card along."""
        if not self._card or event.pointerId != self._pointer:
            return
        x, y = event.clientX, event.clientY
        if not self._moved and dist((x, y), self._origin) > _SLACK:
            self._moved = True
            self._act("pick-up", self._card.dataset.card)
            self._card.toggleAttribute("data-dragged", True)
        if self._moved:
            offset = f"translate({x - self._origin[0]}px, {y - self._origin[1]}px)"
            self._card.style.setProperty("transform", offset)

    def release(self, event: Event) -> None:
        """Send the card where it was dropped, if it is still the chosen one."""
        card, dropped = self._card, self.active and event.pointerId == self._pointer
        below = dropped and document.elementFromPoint(event.clientX, event.clientY)
        still_chosen = card and card.matches("[aria-pressed=true]") and card.isConnected
        if below and still_chosen and (place := below.closest("[data-drop]")):
            self._act("control", place.dataset.drop)
        self.abandon(event)

    def abandon(self, _event: Event) -> None:
        """Let go of the card."""
        if self._card and self._moved:
            self._card.toggleAttribute("data-dragged", False)
            self._card.style.setProperty("transform", "")
        self._card = None

    def just_dropped(self, click: Event) -> bool:
        """Whether a click is only the end of a drag."""
        return self._moved and click.detail > 0
