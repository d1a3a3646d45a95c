"""The players' faces as elements. markup/faces.html draws the animals, and `--size` sets how large."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core.message import Text

from .dom import from_template, make, set_attributes

if TYPE_CHECKING:
    from js import Element

_LONGEST_WHOLE_NAME = 3


def animal_face(animal: str, mood: str = "calm") -> Element:
    """One of the seven opponents: calm, thinking, happy, worried or sad."""
    face = from_template("animal")
    face.firstElementChild.setAttribute("href", f"#face-{animal}")
    face.setAttribute("data-mood", mood)
    return face


def person_face(name: Text) -> Element:
    """A disc with a person's initials."""
    face = make("span", "face person", initials(str(name)))
    set_attributes(face, aria_hidden=True)
    return face


def initials(name: str) -> str:
    """As much of a name as fits on a face: all of a short one, or else two letters."""
    words = name.split()
    if len(name) <= _LONGEST_WHOLE_NAME:
        return name
    return words[0][0] + words[-1][0] if len(words) > 1 else name[:2]
