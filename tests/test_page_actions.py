"""The page's markup and its Python name the same actions and the same elements."""

import re
from pathlib import Path

import pytest

from page.actions import action, perform

WEB = Path(__file__).parents[1] / "web"
MARKUP = "".join(path.read_text("utf-8") for path in WEB.rglob("*.html"))
PYTHON = "".join(path.read_text("utf-8") for path in (WEB / "page").rglob("*.py"))


def test_an_action_goes_to_the_first_owner_that_has_it_and_an_unknown_one_is_an_error():
    done = []

    class Screen:
        @action("undo")
        def on_undo(self, argument):
            done.append(argument)

    class GameScreen(Screen):
        pass

    perform("undo", "once", object(), GameScreen(), Screen())
    assert done == ["once"]
    with pytest.raises(LookupError, match="undoo"):
        perform("undoo", "", GameScreen())


def test_every_button_has_an_action():
    asked = set(re.findall(r'data-(?:do|input)="([\w-]+)"', MARKUP)) | set(
        re.findall(r'data_do="([\w-]+)"', PYTHON)
    )
    assert len(asked) > 20
    assert asked - set(re.findall(r'@action\("([\w-]+)"\)', PYTHON)) == set()


def test_every_id_that_python_names_is_in_the_markup_once():
    ids = re.findall(r'\sid="([\w-]+)"', MARKUP)
    named = set(re.findall(r'(?<![\w.])(?:by_id|show|write)\(\s*"([\w-]+)"', PYTHON))
    assert len(named) > 20
    assert named - set(ids) == set()
    assert len(ids) == len(set(ids))
