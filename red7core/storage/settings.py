"""What the player has chosen and learned, remembered between visits."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

from .formats import check_version, damaged, read_json
from .store import Store

SETTINGS = "red7.settings"
PROGRESS = "red7.progress"
_VERSION = 1

PAUSES = {"relaxed": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}
"""The seconds that a bot's turn takes at least, at each pace."""

_CHOICES = {"theme": ("auto", "light", "dark"), "pace": tuple(PAUSES), "order": ("number", "colour")}


@dataclass(frozen=True, slots=True)
class Settings:
    """The player's choices."""

    theme: str = "auto"
    pace: str = "normal"
    order: str = "number"
    marks: bool = True
    sound: bool = True
    shortcuts: bool = True
    seen: bool = False
    """Show the panel of the cards seen since the last shuffle."""
    talk: bool = True
    """Show the opponents' lines."""
    plays_on: bool = False
    """The seventh opponent never gives up a round on purpose."""
    start: dict[str, str] = field(default_factory=dict)
    """The start screen's fields, as they were last used."""

    @classmethod
    def parse(cls, data: object, fallback: Settings | None = None) -> Settings:
        """Read what `dump` wrote. A setting that is missing or bad falls back alone, to its default."""
        given, values = check_version(data, _VERSION), asdict(fallback or cls())
        for name, value in given.items():
            known = name in values and type(value) is type(values[name])
            if known and value in _CHOICES.get(name, (value,)):
                values[name] = value
        values["start"] = {name: str(value) for name, value in values["start"].items()}
        return cls(**values)

    def dump(self) -> dict[str, Any]:
        """As JSON data."""
        return {"version": _VERSION, **asdict(self)}


@dataclass(frozen=True, slots=True)
class Progress:
    """What the player has done with the coach."""

    lessons: frozenset[str] = frozenset()
    days: frozenset[date] = frozenset()
    """The days whose puzzle was solved on the day."""
    puzzles: frozenset[str] = frozenset()
    """Solved puzzles, such as `easy-12`."""
    offered: bool = False
    """The first visit's offer of the tutorial has been answered."""

    @classmethod
    def parse(cls, data: object) -> Progress:
        """Read what `dump` wrote."""
        given = check_version(data, _VERSION)
        try:
            return cls(
                frozenset(map(str, given["lessons"])),
                frozenset(map(date.fromisoformat, given["days"])),
                frozenset(map(str, given["puzzles"])),
                bool(given["offered"]),
            )
        except (KeyError, TypeError, ValueError) as error:
            raise damaged() from error

    def dump(self) -> dict[str, Any]:
        """As JSON data."""
        done = {name: sorted(map(str, getattr(self, name))) for name in ("lessons", "days", "puzzles")}
        return {"version": _VERSION, **done, "offered": self.offered}

    def __or__(self, other: Progress) -> Progress:
        done = self.lessons | other.lessons, self.days | other.days, self.puzzles | other.puzzles
        return Progress(*done, self.offered or other.offered)


def load_settings(store: Store) -> Settings:
    """The stored settings, or the defaults."""
    return store.read(SETTINGS, lambda text: Settings.parse(read_json(text))) or Settings()


def save_settings(store: Store, settings: Settings) -> None:
    """Store the settings, having set aside any that cannot be read."""
    load_settings(store)
    store.set(SETTINGS, json.dumps(settings.dump()))


def load_progress(store: Store) -> Progress:
    """The stored progress, or none."""
    return store.read(PROGRESS, lambda text: Progress.parse(read_json(text))) or Progress()


def add_progress(store: Store, progress: Progress) -> None:
    """Add to the stored progress, so that two tabs cannot undo each other's."""
    store.set(PROGRESS, json.dumps((load_progress(store) | progress).dump()))
