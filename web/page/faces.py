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
    """A disc with a short name, or with the initials of a longer one."""
    letters = str(name)
    if len(letters) > _LONGEST_WHOLE_NAME:
        words = letters.split()
        letters = words[0][0] + words[-1][0] if len(words) > 1 else letters[:2]
    face = make("span", "face person", letters)
    set_attributes(face, aria_hidden=True)
    return face
