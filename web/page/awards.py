"""The small pictures of progress that several screens show: figures, stars and achievements."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core.language.progress import signed
from red7core.message import Text, pgettext

from .dom import make, set_attributes

if TYPE_CHECKING:
    from js import Element


def figure(value: Text, label: Text, change: int | None = None) -> Element:
    """A large number over its label, perhaps with how it has just changed."""
    number = make("strong", "", value)
    if change is not None:
        number.append(" ", make("small", "up" if change > 0 else "", signed(change)))
    return make("p", "panel", number, " ", label)


def star(*, won: bool) -> Element:
    """A star, gold once it is won."""
    element = make("i", "star won" if won else "star")
    label = pgettext("a star", "Won") if won else pgettext("a star or an achievement", "Not yet won")
    set_attributes(element, role="img", aria_label=label)
    return element


def award(picture: Element, title: Text, text: Text, classes: str = "") -> Element:
    """A picture beside a title and a line of explanation."""
    return make("div", f"award {classes}", picture, make("p", "", make("strong", "", title), " ", text))


def achievement(name: str, *, won: bool = True) -> Element:
    """An achievement's medal, title and explanation. Each group of seven runs from red to violet."""
    from red7core.cards import COLOURS
    from red7core.language.achievements import ACHIEVEMENT_WORDS
    from red7core.progress.achievements import ACHIEVEMENTS

    medal = make("i", f"symbol {COLOURS[ACHIEVEMENTS.index(name) % len(COLOURS)]}")
    if not won:
        set_attributes(medal, role="img", aria_label=pgettext("a star or an achievement", "Not yet won"))
    return award(medal, *ACHIEVEMENT_WORDS[name], "panel" if won else "panel locked")
