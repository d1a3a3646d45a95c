"""What the app asks of a screen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ..game import Game
from ..message import Text
from .actions import Action
from .routes import Route

if TYPE_CHECKING:
    from .app import App


class ScreenModel:
    """What screens and the table's controllers share. Its `on_…` methods are its actions.

    A model is made anew for each visit. Making it changes nothing on the page, and raises Red7Error if the
    route leads nowhere, so that the screen on show can stay.
    """

    title: Text = ""
    """For the browser's tab."""

    def __init__(self, app: App, route: Route) -> None:
        self.app = app
        self.route = route
        """Where a reload or Back returns to. A model changes it as its place within itself changes."""

    @property
    def game(self) -> Game | None:
        """The game on show, if it has a record worth exporting."""
        return None

    def enter(self) -> None:
        """Start any work: the screen is now on show."""

    def update(self) -> None:
        """Follow up whatever has changed. This comes before every drawing."""

    def refresh(self) -> None:
        """Catch up: another tab has saved something, the page is looked at again, or the day has turned."""

    def leave(self) -> None:
        """Let go of everything. Its tasks are cancelled for it."""

    def offers(self) -> set[str]:
        """The menu's items that apply here, by their `data-offer`."""
        return set()

    def tools(self) -> Mapping[str, bool]:
        """The bar's buttons that apply here, by their id, and whether each can be pressed now."""
        return {}

    def keys(self) -> Mapping[str, Action]:
        """What each key does."""
        return {}


class Screen(ScreenModel):
    """A whole screen. The module of the same name in web/page/screens/ draws it."""

    section = "start"
    """The id of its part of the markup."""
    place: Text = ""
    """What the bar says, such as the round."""

    @property
    def phase(self) -> str:
        """What the page is waiting for, as `<body data-phase>` tells other programs."""
        return self.section

    @property
    def actors(self) -> Sequence[object]:
        """The models whose actions apply while it is on show."""
        return (self,)

    @property
    def drawn(self) -> Sequence[object]:
        """The models that have a drawing."""
        return (self,)

    @property
    def unfinished(self) -> str:
        """What the player is in the middle of, as text for `take_up`."""
        return ""

    def take_up(self, unfinished: str) -> None:
        """Go on with what a change of language interrupted."""

    def out_of_sight(self) -> None:
        """The tab has been hidden, or the device locked."""


class LoadingScreen(Screen):
    """Stands in until the first screen's code has arrived. It has no actions, so no press does anything."""

    phase = "loading"
    drawn = ()
