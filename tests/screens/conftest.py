import pytest

import red7core as r7
from red7core.play.seating import seated
from tests.screens.tab import InstantLoop, Tab
from tests.storage.devices import Storage


@pytest.fixture
def new_tab():
    """Opens a tab: `new_tab("?seed=7&pace=instant")`. Give `storage=` that of another for a second tab."""
    loop, tabs = InstantLoop(), []

    def open_tab(link="", **options):
        tabs.append(Tab(loop, link, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.close()
    loop.close()


@pytest.fixture
def tab_with(new_tab):
    """Opens a tab on a game that a program has put in `red7.game`."""

    def open_tab(game, link="?pace=instant"):
        return new_tab(link, storage=Storage({"red7.game": r7.dumps(seated(game))}))

    return open_tab
