"""Small helpers over the DOM. Text only ever enters the page as text, never as markup."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from js import JSON, Object, document

from red7core.message import Message, Text

if TYPE_CHECKING:
    from js import Element


@cache
def by_id(name: str) -> Element:
    """An element of index.html."""
    return part(document, f"#{name}")


def part(parent: Element, selector: str) -> Element:
    """A descendant that must be there."""
    found = parent.querySelector(selector)
    if not found:
        raise LookupError(f"The page has no {selector}.")
    return found


def make(tag: str, classes: str = "", *children: Element | Text) -> Element:
    """A new element."""
    element = document.createElement(tag)
    if classes:
        element.className = classes
    element.append(*(str(child) if isinstance(child, Message) else child for child in children))
    return element


def button(label: Text, action: str, argument: str = "", classes: str = "") -> Element:
    """A button that sets off an action."""
    element = make("button", classes, label)
    set_attributes(element, data_do=action, data_arg=argument)
    return element


def from_template(name: str) -> Element:
    """A copy of a template's one element."""
    return by_id(f"{name}-template").content.firstElementChild.cloneNode(True)


def row(title: Text, text: Text, *buttons: Element) -> Element:
    """A line of a list."""
    element = from_template("row")
    part(element, "strong").textContent = str(title)
    part(element, "span").textContent = str(text)
    part(element, ".buttons").append(*buttons)
    return element


def attribute(element: Element, name: str) -> str:
    """An attribute's value, or the empty string."""
    return element.getAttribute(name) or ""


def set_attributes(element: Element, **values: Text | bool | None) -> None:
    """Set attributes, with underscores for hyphens. None removes one."""
    for name, value in values.items():
        if value is None:
            element.removeAttribute(name.replace("_", "-"))
        else:
            text = str(value).lower() if isinstance(value, bool) else str(value)
            element.setAttribute(name.replace("_", "-"), text)


def set_classes(element: Element, **present: object) -> None:
    """Add or remove classes, with underscores for hyphens."""
    classes = element.classList
    for name, on in present.items():
        classes.toggle(name.replace("_", "-"), bool(on))


def show(name: str, visible: object = True) -> None:
    """Show or hide the element with an id."""
    by_id(name).hidden = not visible


def write(name: str, text: Text) -> None:
    """Set the text of the element with an id."""
    by_id(name).textContent = str(text)


def arrange(parent: Element, children: Sequence[Element]) -> None:
    """Give an element these children, leaving alone those already in place, so that they keep focus."""
    present = []
    for child in list(parent.children):
        if child in children:
            present.append(child)
        else:
            child.remove()
    if present != [child for child in children if child in present]:
        present = []
    for index, child in enumerate(children):
        if child not in present:
            (children[index - 1].after if index else parent.prepend)(child)


def is_visible(element: Element) -> bool:
    """Whether an element takes up room on the page."""
    return len(element.getClientRects()) > 0


def focus_is_lost() -> bool:
    """Whether the element that had focus has been hidden or removed."""
    active = document.activeElement
    return active == document.body or not is_visible(active)


def as_dict(pairs: object) -> dict[str, str]:
    """A form's data or an address's parameters, as Python's own."""
    return dict(Object.fromEntries(pairs).to_py())


def plain_js(data: object) -> object:
    """Lists and dicts as JavaScript's own, which need no proxy to be freed."""
    return JSON.parse(json.dumps(data))
