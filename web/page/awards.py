"""The small pictures of progress that several screens show: figures, stars and achievements."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core.language.progress import signed
from red7core.message import Text, pgettext

from .dom import from_template, make, part, set_attributes

if TYPE_CHECKING:
    from js import Element

_WON = pgettext("a star or an achievement", "Won")
_NOT_WON = pgettext("a star or an achievement", "Not yet won")


def figure(value: Text, label: Text, change: int | None = None) -> Element:
    """A large number over its label, perhaps with how it has just changed."""
    number = make("strong", "", value)
    if change is not None:
        number.append(" ", make("small", "up" if change > 0 else "", signed(change)))
    return make("p", "panel", number, " ", label)


def star(*, won: bool) -> Element:
    """A star, gold once it is won."""
    element = make("i", "star won" if won else "star")
    set_attributes(element, role="img", aria_label=_WON if won else _NOT_WON)
    return element


def award(picture: Element, title: Text, text: Text, classes: str = "") -> Element:
    """A picture beside a title and a line of explanation."""
    return make("div", f"award {classes}", picture, make("p", "", make("strong", "", title), " ", text))


def achievement(name: str, *, won: bool = True) -> Element:
    """An achievement's medal, title and explanation."""
    from red7core.language.achievements import ACHIEVEMENT_WORDS

    medal = from_template("medal")
    set_attributes(medal, aria_label=_WON if won else _NOT_WON)
    set_attributes(part(medal, "use"), href=f"#medal-{name}")
    return award(medal, *ACHIEVEMENT_WORDS[name], "panel" if won else "panel locked")
