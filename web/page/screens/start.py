"""The start screen."""

from __future__ import annotations

from dataclasses import replace

from red7core.display.history import title
from red7core.play.seating import deal_from_form
from red7core.storage.saved import SavedGame
from red7core.storage.settings import Progress, add_progress, load_progress

from ..actions import action
from ..app import Screen
from ..dom import by_id, set_attributes, show, write
from ..preferences import fill_fields, read_fields


class StartScreen(Screen):
    """Choose a game, or another way to play."""

    def enter(self) -> None:
        self.app.set_phase("menu")
        form, remembered = by_id("new-game"), self.app.preferences.settings.start
        if remembered and not form.matches("[data-touched]"):  # Choices made while Python loaded come first.
            fill_fields(form, remembered)
        set_attributes(form, data_touched="")
        self.draw()

    def draw(self) -> None:
        current, progress = self.app.archive.current(), load_progress(self.app.store)
        show("resume", current and not current.winners)
        show("offer", not (current or progress.offered))
        if current:
            write(
                "resume-text", f"Your game is in round {current.table.round}. {title(SavedGame.of(current))}."
            )

    def storage_changed(self) -> None:
        """Nothing: Resume opens whichever game is current by then."""

    def offers(self) -> set[str]:
        return set()

    @action("play")
    def on_play(self, _argument: str) -> None:
        fields, preferences = read_fields(by_id("new-game")), self.app.preferences
        game = deal_from_form(fields)
        preferences.save(replace(preferences.settings, start=fields))
        self.app.play(game)

    @action("tutorial")
    def on_tutorial(self, _argument: str) -> None:
        add_progress(self.app.store, Progress(offered=True))
        self.app.go("lesson")

    @action("skip-tutorial")
    def on_skip_tutorial(self, _argument: str) -> None:
        add_progress(self.app.store, Progress(offered=True))
        self.draw()
        by_id("play").focus()
