"""The settings: their dialog, and their effect on the page."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from js import FormData, document, window

from red7core.storage.kinds import SETTINGS
from red7core.storage.settings import PAUSES, Settings
from red7core.storage.store import Store

from . import sound
from .dom import as_dict, by_id, set_attributes
from .router import Router

if TYPE_CHECKING:
    from js import Element

_CHOICES = ("theme", "pace", "order")
_SWITCHES = ("marks", "seen", "sound", "shortcuts", "talk", "plays_on")


def read_fields(form: Element) -> dict[str, str]:
    """A form's values. A switch that is off is absent."""
    return as_dict(FormData.new(form))


def fill_fields(form: Element, values: Mapping[str, str]) -> None:
    """Set a form to what `read_fields` gave."""
    for field in form.querySelectorAll("[name]"):
        if field.type == "checkbox":
            field.checked = field.name in values
        elif field.type == "radio":
            field.checked = field.checked or values.get(field.name) == field.value
        elif field.name in values:
            field.value = values[field.name]


class Preferences:
    """The settings in force."""

    def __init__(self, store: Store, router: Router) -> None:
        self._store, self._router = store, router
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.reload()

    @property
    def pause(self) -> float:
        """The seconds that a bot's turn takes at least."""
        return PAUSES[self._router.pace or self.settings.pace]

    @property
    def animated(self) -> bool:
        """Whether cards glide."""
        return self.pause > 0 and not self._reduced_motion.matches

    def reload(self) -> None:
        """Take the settings from the storage."""
        self.settings: Settings = SETTINGS.load(self._store)
        self._apply()

    def force_pace(self, pace: str | None) -> None:
        """Obey a link's pace for this visit, or until another is chosen in Settings."""
        self._router.keep_pace(pace)
        self._apply()

    def save(self, settings: Settings) -> None:
        """Remember new settings."""
        SETTINGS.save(self._store, settings)
        self.reload()

    def toggle_sound(self) -> None:
        """Mute the page, or bring its sounds back."""
        self.save(replace(self.settings, sound=not self.settings.sound))

    def read_form(self) -> None:
        """Take over what was changed in the dialog."""
        fields = read_fields(by_id("settings-form"))
        if self._router.pace == fields["pace"]:
            fields["pace"] = self.settings.pace
        else:
            self._router.keep_pace(None)
        self.save(
            SETTINGS.from_data(
                SETTINGS.to_data(self.settings) | fields | {name: name in fields for name in _SWITCHES}
            )
        )

    def _apply(self) -> None:
        settings = replace(self.settings, pace=self._router.pace or self.settings.pace)
        theme = None if settings.theme == "auto" else settings.theme
        set_attributes(document.documentElement, data_theme=theme, data_pace=settings.pace)
        set_attributes(by_id("mute"), aria_pressed=not settings.sound)
        sound.set_muted(muted=not settings.sound)
        shown = [*_CHOICES, *(name for name in _SWITCHES if getattr(settings, name))]
        fill_fields(by_id("settings-form"), {name: str(getattr(settings, name)) for name in shown})
