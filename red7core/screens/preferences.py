"""The settings in force, and their dialog."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ..storage.kinds import LOOK, SETTINGS
from ..storage.settings import PAUSES, Settings
from .actions import Fields

if TYPE_CHECKING:
    from .app import App

_CHOICES = ("theme", "pace", "order")
_SWITCHES = ("marks", "seen", "sound", "shortcuts", "talk", "plays_on")


class Preferences:
    """The stored settings, and the pace that a link may have put in place of theirs."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.link_pace = ""
        """It holds for this visit, or until another is chosen in Settings."""
        self.reload()

    @property
    def pace(self) -> str:
        """The pace in force."""
        return self.link_pace or self.settings.pace

    @property
    def pause(self) -> float:
        """The seconds that a bot's turn takes at least."""
        return PAUSES[self.pace]

    @property
    def animated(self) -> bool:
        """Whether cards glide."""
        return self.pause > 0 and not self._app.browser.prefers_stillness()

    @property
    def fields(self) -> Fields:
        """The dialog's form."""
        switched_on = {name: "on" for name in _SWITCHES if getattr(self.settings, name)}
        return {name: getattr(self.settings, name) for name in _CHOICES} | switched_on | {"pace": self.pace}

    def reload(self) -> None:
        """Take the settings from the storage."""
        self.settings: Settings = SETTINGS.load(self._app.store)
        self.look = LOOK.load(self._app.store)

    def save(self, settings: Settings) -> None:
        """Remember new settings."""
        SETTINGS.save(self._app.store, settings)
        self.reload()

    def on_mute(self) -> None:
        self.save(replace(self.settings, sound=not self.settings.sound))

    def on_change_settings(self, fields: Fields) -> None:
        changed = SETTINGS.to_data(self.settings) | fields | {name: name in fields for name in _SWITCHES}
        if fields.get("pace") == self.link_pace:
            changed["pace"] = self.settings.pace
        else:
            self.link_pace = ""
        self.save(SETTINGS.from_data(changed))
