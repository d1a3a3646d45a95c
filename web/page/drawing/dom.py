"""The one way to write to the page. A drawing states all that it shows, and only what has changed is written.

Text only ever enters the page as text, never as markup.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, ParamSpec

from js import document

from red7core.message import Text
from red7core.screens.actions import Action

if TYPE_CHECKING:
    import js

_P = ParamSpec("_P")
_UNWRITTEN = object()
_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = ("svg", "use", "g", "path", "line", "polyline", "polygon", "circle", "rect", "text")


class Node(NamedTuple):
    """An element as plain data. `tag` makes one."""

    name: str
    attributes: Mapping[str, object]
    children: tuple[Child, ...]
    key: object


class Lazy(NamedTuple):
    """A node that is made again only when its arguments change. `lazy` makes one."""

    make: Callable[..., Node]
    arguments: tuple[object, ...]
    key: object


Child = Node | Lazy | Text | None
"""None and the empty text are left out."""


def tag(selector: str, *children: Child, key: object = None, **attributes: object) -> Node:
    """An element, such as `tag("li.row.won", "Text", aria_label=label, style={"--order": 2})`.

    Its `key` tells it from its siblings, so that it keeps its element, and the focus, when they change.
    """
    name, _dot, classes = selector.partition(".")
    return Node(name, {"class": classes.replace(".", " ") or None, **attributes}, children, key)


def classes(**present: object) -> str:
    """The end of a selector, from those that are true: `tag("li" + classes(to_move=True))`."""
    return "".join(f".{name.replace('_', '-')}" for name, on in present.items() if on)


def lazy(key: object, make: Callable[_P, Node], *arguments: _P.args, **_none: _P.kwargs) -> Lazy:
    """For parts that are drawn after every press, and seldom change."""
    return Lazy(make, arguments, key)


def does(action: Action) -> dict[str, Any]:
    """The attributes with which an element sets off an action."""
    return {"data_do": action.name, "data_arg": "".join(map(str, action.arguments)) or None}


def button(selector: str, action: Action, *children: Child, **attributes: Any) -> Node:
    """A button, such as `button(".primary", doing(screen.on_step, 1), label)`."""
    return tag(f"button{selector}", *children, **does(action), **attributes)


def icon(name: str) -> Node:
    """One of the pictures in markup/symbols.html."""
    return tag("svg.icon", tag("use", href=f"#icon-{name}"), aria_hidden=True)


class Element:
    """An element that remembers what was written to it. Use `native` only to read, focus or animate."""

    def __init__(self, native: js.Element) -> None:
        self.native = native
        self._written: dict[str, object] = {}
        self._children: dict[object, Element] = {}
        self._node: Child = None
        """What its parent last made of it."""
        self._node_attributes: set[str] = set()

    def changes(self, name: str, value: object) -> bool:
        """Note a value, and say whether it differs from the last one of that name."""
        last, self._written[name] = self._written.get(name, _UNWRITTEN), value
        return last != value

    def show(self, visible: object = True) -> None:
        """Show or hide the element."""
        self.set(hidden=not visible)

    def set(self, **attributes: object) -> None:
        """Set attributes, with underscores for hyphens. None removes one, as does False outside ARIA."""
        for name, value in attributes.items():
            if self.changes(name, value):
                self._write(name.replace("_", "-"), value)

    def toggle(self, **present: object) -> None:
        """Add or remove classes of an element in the markup, with underscores for hyphens."""
        for name, on in present.items():
            if self.changes(f".{name}", bool(on)):
                self.native.classList.toggle(name.replace("_", "-"), bool(on))

    def fill(self, *children: Child) -> None:
        """Give the element these texts and nodes, in place of all that it held."""
        if not self.changes("children", children):
            return
        given = [(index, child) for index, child in enumerate(children) if child]
        if not any(isinstance(child, Node | Lazy) for _index, child in given):
            self.native.textContent, self._children = "".join(str(child) for _index, child in given), {}
            return
        if not self._children:
            self.native.replaceChildren()
        old, self._children = self._children, {}
        for index, child in given:
            key = _key_of(child, index)
            element = old.get(key)
            if not element or element._node != child:
                node = child.make(*child.arguments) if isinstance(child, Lazy) else child
                element = element or _created(node)
                element._become(node)
                element._node = child
            self._children[key] = element
        self._arrange(old)

    def show_fields(self, fields: Mapping[str, str]) -> None:
        """Set a form's controls. One that already has its value is left alone, as somebody may be typing."""
        if self.changes("fields", fields):
            for field in self.native.querySelectorAll("[name]"):
                if field.type == "checkbox":
                    field.checked = field.name in fields
                elif field.type == "radio":
                    field.checked = fields.get(field.name) == field.value
                elif field.value != (value := fields.get(field.name, "")):
                    field.value = value

    def _become(self, node: Node | Text) -> None:
        if not isinstance(node, Node):
            self.fill(node)
            return
        wanted = {name: value for name, value in node.attributes.items() if value is not None}
        self.set(**dict.fromkeys(self._node_attributes - wanted.keys()), **wanted)
        self._node_attributes = set(wanted)
        self.fill(*node.children)

    def _arrange(self, old: dict[object, Element]) -> None:
        """Put the children in place, leaving alone those that are there already."""
        for key in old.keys() - self._children.keys():
            old.pop(key).native.remove()
        in_order = list(old) == [key for key in self._children if key in old]
        previous = None
        for key, child in self._children.items():
            if not (in_order and key in old):
                (previous.after if previous else self.native.prepend)(child.native)
            previous = child.native

    def _write(self, name: str, value: Any) -> None:
        if name == "style":  # The page's security policy allows no such attribute.
            self.native.style.cssText = ";".join(f"{key}:{each}" for key, each in (value or {}).items())
        elif value is None or (value is False and not name.startswith("aria-")):
            self.native.removeAttribute(name)
        elif isinstance(value, bool):
            self.native.setAttribute(name, str(value).lower() if name.startswith("aria-") else "")
        else:
            self.native.setAttribute(name, str(value))


def _key_of(child: Child, index: int) -> object:
    if isinstance(child, Node):
        return child.name, index if child.key is None else ("key", child.key)
    return ("lazy", child.key) if isinstance(child, Lazy) else index


def _created(node: Node | Text) -> Element:
    if not isinstance(node, Node):
        return Element(document.createTextNode(""))
    in_svg = node.name in _SVG_TAGS
    element = Element(
        document.createElementNS(_SVG, node.name) if in_svg else document.createElement(node.name)
    )
    element.changes("children", ())
    return element


@cache
def find(selector: str) -> Element:
    """An element of the markup. Ask for each by one selector only: its id, if it has one."""
    if not (native := document.querySelector(selector)):
        raise LookupError(f"The page has no {selector}.")
    return Element(native)


def by_id(name: str) -> Element:
    """The element of the markup with an id."""
    return find(f"#{name}")


@cache
def marked(attribute: str) -> tuple[tuple[str, Element], ...]:
    """The markup's elements that have an attribute, each with that attribute's value, or else its id."""
    natives = document.querySelectorAll(f"body [{attribute}]")
    return tuple(
        (each.getAttribute(attribute) or each.id, by_id(each.id) if each.id else Element(each))
        for each in natives
    )


def focus_is_lost() -> bool:
    """Whether the element that had focus has been hidden or removed. Asking costs no layout."""
    return document.activeElement.matches("body, [hidden], [hidden] *, dialog:not([open]) *")
