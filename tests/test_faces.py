"""The list of faces agrees with their drawings."""

import re
from pathlib import Path

from red7core.faces import FACES

MARKUP = Path(__file__).parents[1] / "web" / "markup"


def test_every_face_is_drawn_from_parts_that_exist():
    people, opponents = ((MARKUP / name).read_text("utf-8") for name in ("people.html", "faces.html"))
    assert re.findall(r'<symbol id="face-(\w+)"', people) == list(FACES)
    parts = re.findall(r' id="([\w-]+)"', people + opponents)
    assert len(parts) == len(set(parts))
    assert set(re.findall(r'href="#([\w-]+)"', people)) <= set(parts)
