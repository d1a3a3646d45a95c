"""Elements that remember what was written to them, so that drawing the same again never calls the DOM."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from red7core.message import Text

from .dom import by_id, part, set_attributes

if TYPE_CHECKING:
    from js import Element

_UNSET = object()


class Tracked:
    """An element, for properties that nothing else writes."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._written: dict[str, object] = {}
        self._classes: set[str] = set()
        self._parts: dict[str, Tracked] = {}

    def __getitem__(self, selector: str) -> Tracked:
        """A descendant."""
        if selector not in self._parts:
            self._parts[selector] = Tracked(part(self.element, selector))
        return self._parts[selector]

    def changes(self, name: str, value: object, at_first: object = _UNSET) -> bool:
        """Note a value, and say whether it differs from the last one of that name."""
        last, self._written[name] = self._written.get(name, at_first), value
        return last != value

    def text(self, text: Text) -> None:
        """Set the text of an element that starts empty."""
        if self.changes("text", text, at_first=""):
            self.element.textContent = str(text)

    def show(self, visible: object) -> None:
        """Show or hide the element."""
        if self.changes("hidden", not visible):
            self.element.hidden = not visible

    def classes(self, **present: object) -> None:
        """Add or remove classes that the element starts without, with underscores for hyphens."""
        for name, on in present.items():
            if bool(on) != (name in self._classes):
                self._classes ^= {name}
                self.element.classList.toggle(name.replace("_", "-"), bool(on))

    def attributes(self, **values: Text | bool | None) -> None:
        """Set attributes that the element starts without, with underscores for hyphens. None removes one."""
        for name, value in values.items():
            if self._written.get(name) != value:
                self._written[name] = value
                set_attributes(self.element, **{name: value})

    def variable(self, name: str, value: object) -> None:
        """Set a CSS variable."""
        if self.changes(name, value):
            self.element.style.setProperty(name, str(value))


@cache
def tracked(name: str) -> Tracked:
    """The element with an id."""
    return Tracked(by_id(name))
