"""The table. It shows what its controller gives it, and lets the player point at rules and read the log."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...cards import Colour
from ...display.journal import Journal
from ...display.prompt import Prompt
from ...display.scene import Viewpoint
from ...game import Game
from ...language.log import Entry
from ...language.words import RULE_TITLES
from ...message import _
from ..actions import Action, doing
from ..screen import Screen
from .controller import Controller, Display


class TableScreen(Screen):
    """A route's opener makes one around a controller: `TableScreen(ReplayController(app, route))`."""

    section = "table"
    display: Display

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.app, controller.route)
        self.controller = controller
        self._hovered: Colour | None = None
        self._pointed: Colour | None = None
        self._last_prompt: Prompt | None = None

    @property
    def game(self) -> Game | None:
        return self.controller.game

    @property
    def phase(self) -> str:
        return self.display.phase

    @property
    def actors(self) -> Sequence[object]:
        play = self.controller.play
        return self.controller, *self.controller.helpers, *([play] if play else []), self

    @property
    def drawn(self) -> Sequence[object]:
        return (self, self.controller) if self.controller.parts else (self,)

    @property
    def unfinished(self) -> str:
        return self.controller.play.unfinished if self.controller.play else ""

    @property
    def log(self) -> list[Entry]:
        """Written only while its drawer is open, so that it costs a turn nothing."""
        story = self.display.story
        return Journal().catch_up(*story)[1] if story and self.app.dialog == "journal" else []

    def take_up(self, unfinished: str) -> None:
        if self.controller.play:
            self.controller.play.take_up(unfinished)

    def enter(self) -> None:
        if self.controller.play:
            self.controller.play.enter()
        self.controller.enter()

    def update(self) -> None:
        controller = self.controller
        controller.update()
        if self.app.screen is not self:
            return
        by_colour = self.app.preferences.settings.order == "colour"
        viewpoint = Viewpoint(by_colour=by_colour, profile=self.app.profile.own)
        display = controller.display(viewpoint)
        if controller.play:
            controller.play.accompany(display)
        if display.prompt != self._last_prompt:  # The table has moved on, and has news to tell.
            self._pointed = None
        self._last_prompt = display.prompt
        if rule := self._hovered or self._pointed:
            scene = controller.display(viewpoint._replace(pointing=rule)).scene
            prompt = display.prompt.saying(_("{title}.", title=RULE_TITLES[rule]), scene.standing)
            display = display._replace(scene=scene, prompt=prompt)
        self.display, self.place = display, display.place
        self.route, self.title = controller.route, controller.title

    def refresh(self) -> None:
        self.controller.refresh()

    def out_of_sight(self) -> None:
        if self.controller.play:
            self.controller.play.on_hide_hand()

    def leave(self) -> None:
        if self.controller.play:
            self.controller.play.leave()
        self.controller.leave()

    def offers(self) -> set[str]:
        play = self.controller.play
        own = {"table"} if self.display.story else set()
        return own | self.controller.offers() | (play.offers() if play else set())

    def tools(self) -> Mapping[str, bool]:
        play = self.controller.play
        own = {"open-log": True} if self.display.story else {}
        return {**own, **(play.tools() if play else {}), **self.controller.tools()}

    def keys(self) -> Mapping[str, Action]:
        play = self.controller.play
        return {"t": doing(self.on_read_out), **(play.keys() if play else {}), **self.controller.keys()}

    def on_hover(self, rule: Colour) -> None:
        self._hovered = rule

    def on_unhover(self) -> None:
        self._hovered = None

    def on_point(self, rule: Colour) -> None:
        self._pointed = None if self._pointed is rule else rule
        self.update()
        self.app.notices.announce(self.display.scene.standing, private=True)

    def on_read_out(self) -> None:
        self.app.notices.announce(self.display.scene.read_out(), private=True)

    def on_journal(self) -> None:
        self.app.on_open("journal")
