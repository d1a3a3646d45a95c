"""What every screen with the table on it shares."""

from __future__ import annotations

from red7core.cards import Colour
from red7core.display.prompt import Prompt
from red7core.display.scene import Scene, Viewpoint
from red7core.display.summary import Summary
from red7core.language.words import RULE_TITLES
from red7core.message import _

from ..actions import action
from ..app import App, Screen
from ..dom import show
from ..notices import announce
from ..panels import draw_log, draw_prompt, draw_seen, draw_summary

_OPTIONAL_PARTS = (
    "brief",
    "solved",
    "review-top",
    "controls",
    "replay-controls",
    "review-controls",
    "verdicts",
    "move-form",
)


class TableScreen(Screen):
    """Draws scenes, lets the player point at rules, and reads the table out."""

    section = "table"
    parts: tuple[str, ...] = ()
    """The optional parts of the table that this screen shows."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._hovered: Colour | None = None
        self.pointed: Colour | None = None

    @property
    def viewpoint(self) -> Viewpoint:
        """How the player likes to see any table."""
        by_colour = self.app.preferences.settings.order == "colour"
        return Viewpoint(by_colour=by_colour, pointing=self._hovered or self.pointed)

    def enter(self) -> None:
        for name in _OPTIONAL_PARTS:
            show(name, name in self.parts)
        show("open-log", "log" in self.parts)
        self.draw()

    def leave(self) -> None:
        """Clear the table, so that whoever uses the device next finds no trace of a hand in it."""
        super().leave()
        self.app.board.clear()
        draw_summary(None)
        draw_seen("seen", None)
        draw_seen("journal-seen", None)

    def show_scene(self, scene: Scene, prompt: Prompt, summary: Summary | None = None) -> None:
        """Draw the table. While a rule is pointed at, the prompt explains that rule."""
        if rule := self._hovered or self.pointed:
            prompt = prompt.saying(_("{title}.", title=RULE_TITLES[rule]), scene.standing)
        with self.app.board.changing_to(scene, animated=self.app.preferences.animated):
            draw_summary(summary)
            draw_prompt(prompt)
        wanted = self.app.preferences.settings.seen and "log" in self.parts
        draw_seen("seen", scene.unseen if wanted else None)
        if scene.unseen is None:
            draw_seen("journal-seen", None)

    def stop_pointing(self) -> None:
        """Let the prompt speak of the table again, and not of a rule in the strip."""
        self._hovered = self.pointed = None

    def offers(self) -> set[str]:
        return super().offers() | ({"table"} if "log" in self.parts else set())

    def keys(self) -> dict[str, tuple[str, str]]:
        return {"t": ("read-out", "")}

    @action("hover")
    def on_hover(self, rule: str) -> None:
        if rule != (self._hovered or ""):
            self._hovered = Colour(rule) if rule else None
            self.draw()

    @action("point")
    def on_point(self, rule: str) -> None:
        self.pointed = None if self.pointed == rule else Colour(rule)
        self.draw()
        if self.app.board.scene:
            announce(self.app.board.scene.standing, private=True)

    @action("read-out")
    def on_read_out(self, _argument: str) -> None:
        if self.app.board.scene:
            announce(self.app.board.scene.read_out(), private=True)

    @action("journal")
    def on_journal(self, _argument: str) -> None:
        if self.app.board.scene:
            draw_seen("journal-seen", self.app.board.scene.unseen)
        self.app.open("journal")
        draw_log()
