"""The player's daily score among those of the seven opponents."""

from collections.abc import Mapping
from typing import NamedTuple

from ..language.players import OPPONENT_NAMES
from ..message import Text, _
from ..opponents import OPPONENTS


class ParScore(NamedTuple):
    """One face on the line."""

    opponent: str | None
    """None for the player."""
    score: int | None
    """None while it is being worked out."""


class Par(NamedTuple):
    """What the player scored on a deal, and what each opponent has scored from the same seat so far."""

    yours: int
    theirs: Mapping[str, int]

    @property
    def complete(self) -> bool:
        """Whether all seven have played."""
        return all(name in self.theirs for name in OPPONENTS)

    @property
    def places(self) -> list[ParScore]:
        """Lowest score first, with the player above any that they equal. Those still to play come last."""
        played = [ParScore(name, self.theirs[name]) for name in OPPONENTS if name in self.theirs]
        ranked = sorted([*played, ParScore(None, self.yours)], key=lambda place: place.score or 0)
        return ranked + [ParScore(name, None) for name in OPPONENTS if name not in self.theirs]

    @property
    def verdict(self) -> Text:
        """Where the player stands, told by the nearest opponent who did no better."""
        if not self.complete:
            return _("The seven are playing your cards…")
        below = self.places[: self.places.index(ParScore(None, self.yours))]
        if not below:
            return _("All seven did better this time")
        name = OPPONENT_NAMES[below[-1].opponent or ""]
        if below[-1].score == self.yours:
            # Translators: the player scored exactly as much as this opponent did with the same cards.
            return _("Level with {name}", name=name)
        # Translators: the player scored more than this opponent did with the same cards.
        return (
            _("Better than all seven") if len(below) == len(OPPONENTS) else _("Better than {name}", name=name)
        )

    @property
    def squares(self) -> str:
        """The line as a star among seven squares, which can be shared: it tells nothing of the cards."""
        at = self.places.index(ParScore(None, self.yours))
        return "🟩" * at + "⭐" + "⬜" * (len(OPPONENTS) - at)
