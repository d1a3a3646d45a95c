"""Routes, the wait for their code, and the markup that names routes and actions."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest

import red7core.screens
from red7core import Red7Error
from red7core.screens import routes
from red7core.screens.browser import Visit
from red7core.screens.notices import Notice
from red7core.screens.routes import ROUTES, Route

WEB = Path(__file__).parents[2] / "web"
MARKUP = "".join(path.read_text("utf-8") for path in WEB.rglob("*.html"))
DRAWINGS = "".join(path.read_text("utf-8") for path in (WEB / "page").rglob("*.py"))


@pytest.mark.parametrize(
    ("route", "text"),
    [
        (routes.Start(), "start"),
        (routes.Game("2026-01-01T00:00:00Z", summary=True), "game:2026-01-01T00:00:00Z/summary"),
        (routes.Replay("a", all_hands=True), "replay:a//all_hands"),
        (routes.Replay("a", 12), "replay:a/12"),
    ],
)
def test_a_route_has_one_text_form(route, text):
    assert (str(route), Route.parse(text)) == (text, route)


@pytest.mark.parametrize("text", ["", "nowhere", "replay", "replay:a/first"])
def test_other_text_is_no_route(text):
    with pytest.raises(Red7Error):
        Route.parse(text)


def test_a_visit_that_leads_nowhere_returns_to_the_start(new_tab):
    for route in ("nowhere", "end:gone"):
        assert new_tab(history=[Visit(route)]).phase == "menu"


def test_a_screen_waits_for_its_code_and_a_later_press_wins(new_tab):
    tab = new_tab(opened=False)
    tab.browser.rest_arrived.clear()
    tab.open()
    tab.go("setup")
    assert tab.phase == "menu"
    tab.press("play")
    tab.browser.rest_arrived.set()
    tab.wait(1)
    assert tab.screen.section == "table"


def test_while_a_links_screen_is_loading_a_press_does_nothing_and_a_reload_keeps_the_link(new_tab):
    tab = new_tab("?puzzle=easy-1", opened=False)
    tab.browser.rest_arrived.clear()
    tab.open()
    assert tab.phase == "loading"
    assert not any(hasattr(actor, "on_play") for actor in tab.app.actors)
    tab.reload()
    assert tab.screen.section == "table"


def test_a_notice_that_matters_stays_until_it_is_dismissed(new_tab):
    tab = new_tab()
    tab.app.notices.post(Notice("It matters.", lasting=True))
    tab.go("end:gone")
    assert tab.banners == ["It matters.", "That game is no longer in the list."]
    tab.press("play")
    assert tab.banners == ["It matters."]
    tab.press("dismiss")
    assert tab.banners == []


def test_every_route_has_its_code():
    for kind in ROUTES.values():
        module, maker = kind.opens.split(":")
        assert callable(getattr(import_module(f"red7core.screens.{module}"), maker))


def test_the_markup_names_only_routes_and_actions_that_exist():
    modules = pkgutil.walk_packages(red7core.screens.__path__, "red7core.screens.")
    things = (thing for module in modules for thing in vars(import_module(module.name)).values())
    actions = {name for thing in things if isinstance(thing, type) for name in dir(thing)}
    asked = re.findall(r'data[-_](?:do|input|submit)="([\w-]+)"', MARKUP + DRAWINGS)
    assert len(set(asked)) > 20
    assert {f"on_{name.replace('-', '_')}" for name in asked} - actions == set()
    for text in re.findall(r'data-do="go" data-arg="([^"]+)"', MARKUP):
        Route.parse(text)


def test_every_id_that_a_drawing_names_is_in_the_markup_once():
    ids = re.findall(r'\sid="([\w-]+)"', MARKUP)
    named = set(re.findall(r'\bby_id\(\s*"([\w-]+)"', DRAWINGS))
    assert len(named) > 20
    assert named - set(ids) == set()
    assert len(ids) == len(set(ids))
