"""A seeded monkey sends every action to every screen. None may crash, and none may reach the wrong screen."""

import asyncio
from dataclasses import replace
from enum import Enum
from random import Random

import pytest

from red7core.cards import ALL_CARDS, Card
from red7core.coach.course import positions_for
from red7core.coach.themes import Theme
from red7core.display.prompt import Control
from red7core.play.seating import seat_players
from red7core.screens import routes
from red7core.screens.actions import Action, ChosenFile, Fields, Files, argument_types
from red7core.screens.routes import ROUTES, Route
from tests.storage.devices import Storage, tab
from tests.tables import finished

WORDS = ["", "moth", "standard", "easy", "R7", "1", "all", "<b>x</b>", "ü" * 300]
FORMS = [{}, {"move": "+r5 >o6 end"}, {"move": "end"}, {"name": "Mia", "face": "cat"}, {"players": "4"}]
SLOW = ("on_hint",)
"""Actions that set a search going. Each is sent once to a screen, and the others several times."""


@pytest.fixture(scope="module")
def played():
    """The storage of somebody who has played one game, and that game's identity."""
    archive = tab(storage := Storage())
    game = finished(rules="quick", seed=3)
    archive.open(replace(game, setup=replace(game.setup, players=seat_players([None, "moth"]))))
    return storage.items, archive.identity


def places(game):
    """For each kind of route, how to get there: a link to open, and then a route to follow."""
    needs_nothing = (kind for kind in ROUTES.values() if can_be_made_bare(kind))
    return {kind.name: ("", kind()) for kind in needs_nothing} | {
        "game": ("?seed=7&players=3&rules=actions&bot=moth", None),
        "shared-game": ("?seed=7&seats=person,moth,person", None),
        "end": ("", routes.End(game)),
        "replay": ("", routes.Replay(game)),
        "review": ("", routes.Review(game)),
        "retry": ("", routes.Retry(game)),
        "new-table": ("?seats=person,remote", None),
        "invited": (f"#table={'0' * 40}", None),
        "friends": ("", routes.Friends("0" * 40)),
        "drill": ("", routes.Drill("spending", tasks=positions_for(Theme.SPENDING)[0].id)),
        "puzzle": ("?puzzle=easy-1", None),
    }


def can_be_made_bare(kind):
    try:
        return bool(kind())
    except TypeError:
        return False


def some_argument(kind, random, game):
    if kind == Fields:
        return random.choice(FORMS)
    if kind == Files:
        return random.choice([[], [ChosenFile("red7.txt", 3, lambda: asyncio.sleep(0, b"odd"))]])
    if kind is Route:
        return random.choice([route for _link, route in places(game).values() if route])
    if kind is Card:
        return random.choice(sorted(ALL_CARDS))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return random.choice(list(kind))
    return random.choice({int: [-1, 0, 1, 2, 99], float: [-0.1, 0.5, 1.2], str: [*WORDS, game]}[kind])


def actions_of(models, random, game):
    """Every action of some models, each with an argument of its type."""
    methods = [getattr(model, name) for model in models for name in dir(model) if name.startswith("on_")]
    return [
        Action(method, tuple(some_argument(kind, random, game) for kind in argument_types(method)))
        for method in methods
    ]


def test_the_monkey_knows_every_kind_of_route():
    assert set(ROUTES) - set(places("game")) == set()


@pytest.mark.parametrize("place", places("game"))
def test_no_action_crashes_a_screen_or_reaches_it_once_it_is_left(new_tab, played, place):
    stored, game = played
    link, route = places(game)[place]
    random, sent = Random(place), set()

    def arrive():
        tab = new_tab(f"{link or '?'}&pace=instant", storage=Storage(stored))
        if route:
            tab.go(route)
        return tab, tab.screen

    tab, screen = arrive()
    names = [action.method.__qualname__ for action in actions_of(tab.app.actors, random, game)]
    for name in random.sample(names * 3, len(names) * 3):
        if tab.screen is not screen:
            tab.close()
            tab, screen = arrive()
        if not (name in sent and name.endswith(SLOW)):
            sent.add(name)
            every = actions_of(tab.app.actors, random, game)
            tab.perform(next(action for action in every if action.method.__qualname__ == name))

    left_behind = actions_of(screen.actors, random, game)
    tab.go("start")
    before = dict(tab.browser.storage.items), tab.screen, tab.banners
    for action in left_behind:
        tab.perform(action)
    assert (tab.browser.storage.items, tab.screen, tab.banners) == before
    assert not tab.app.dialog


def test_pressing_whatever_is_on_offer_at_the_table_never_meets_a_dead_end(new_tab):
    random = Random(11)
    tab = new_tab("?seed=11&rules=actions&seats=person,medium,person&pace=instant")
    for _ in range(400):
        if tab.screen.section == "end":
            break
        shown = tab.screen.display
        cards = [
            *(shown.scene.holder.hand or ()),
            *(card for seat in shown.scene.seats for card in seat.palette),
        ]
        presses = [("card", each.card) for each in cards if each.choosable] * 4
        presses += [("control", each) for each in shown.prompt.offered]
        presses += (
            [("control", shown.prompt.primary)] * 30 * (shown.prompt.primary not in (None, Control.GIVE_UP))
        )
        presses += [("next-round", "")] * bool(shown.summary)
        tab.press(*random.choice([("yes", ""), ("close", "")] if tab.app.question else presses))
    assert tab.screen.game.table.round > 1
    assert any(str(move).startswith("^") for move in tab.screen.game.moves)
