"""What the player has chosen and learned, remembered between visits."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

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
    def read(cls, data: dict[str, Any]) -> Settings:
        """Read stored settings. One that is missing or bad falls back alone, to its default."""
        values = asdict(cls())
        for name, value in data.items():
            known = name in values and type(value) is type(values[name])
            if known and value in _CHOICES.get(name, (value,)):
                values[name] = value
        values["start"] = {name: str(value) for name, value in values["start"].items()}
        return cls(**values)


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

    def __or__(self, other: Progress) -> Progress:
        done = self.lessons | other.lessons, self.days | other.days, self.puzzles | other.puzzles
        return Progress(*done, self.offered or other.offered)
