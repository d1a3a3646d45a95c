"""All that the screen may know of a match. The table, prompt, log and summary are made from it."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from ..cards import Card, Cards
from ..language.players import Roster
from ..message import Text
from ..refusals import Refusal
from ..view import View
from .advice import Guidance
from .choice import Choice
from .draft import Draft

if TYPE_CHECKING:
    from ..coach.exercise import Verdict


class Phase(StrEnum):
    """What the table is waiting for."""

    YOUR_TURN = "your-turn"
    WAITING = "waiting"
    CURTAIN = "curtain"
    ROUND_OVER = "round-over"
    GAME_OVER = "game-over"
    VERDICT = "verdict"


Objection = Refusal | Phase | Text
"""Why the last input did nothing: an illegal move, no time for a move, or typing that is no move."""


class Situation(NamedTuple):
    """A view, and the state of the people who are looking at it."""

    phase: Phase
    view: View
    """That of the seat nearest the screen. Its hand is empty while it is hidden."""
    hands: Mapping[int, Cards]
    """The hands that are face up."""
    roster: Roster
    people: tuple[int, ...]
    """The seats that people play at this device."""
    notes: tuple[str, ...] = ()
    draft: Draft | None = None
    """Given only on your turn, as are the next three."""
    choice: Choice | None = None
    drawn: Card | None = None
    guidance: Guidance | None = None
    objection: Objection = ""
    practice: bool = False
    verdict: Verdict | None = None
