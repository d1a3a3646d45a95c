"""The players' faces. markup/faces.html draws them, and `--size` sets how large."""

from red7core.display.portraits import Portrait, initials
from red7core.message import Text

from .dom import Node, classes, tag


def drawn_face(name: str, mood: str | None = None) -> Node:
    """An opponent's face, or one that a person chose: calm, thinking, happy, worried or sad."""
    return tag("svg.face", tag("use", href=f"#face-{name}"), aria_hidden=True, data_mood=mood)


def initialled_face(name: Text) -> Node:
    """A disc with the initials of a player who has no drawn face."""
    return tag("span.face.person", initials(str(name)), aria_hidden=True)


def face_of(player: Portrait, mood: str | None = None) -> Node:
    """Any player's face."""
    drawn = player.animal or player.face
    return drawn_face(drawn, mood) if drawn else initialled_face(player.name)


def portrait(player: Portrait | None, mood: str | None = None) -> Node:
    """A holder with a player's face, numbered if an animal has several seats, or with nobody's."""
    face, twin = (face_of(player, mood), player.twin) if player else (None, 0)
    return tag("span.portrait" + classes(vacant=not player), face, data_twin=twin or None)


def speech(speaker: Portrait, words: Text) -> tuple[Node, Node]:
    """A face and what it says, for an element of the class `speech`."""
    return portrait(speaker), tag("q", words, key=words)
