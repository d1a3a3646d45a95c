"""Whose face a seat shows, and in what mood."""

from enum import StrEnum
from typing import NamedTuple

from ..events import RoundWon, TurnEnded
from ..language.players import Roster
from ..opponents import opponent_of
from ..view import View
from ..winning import counting

_PLEASING_POINTS = 10
_LONGEST_WHOLE_NAME = 3


class Portrait(NamedTuple):
    """A player's face."""

    name: str
    animal: str | None
    """One of the seven opponents. Anyone else is shown by their initials."""
    twin: int = 0
    """From 1, if the same animal has several seats."""


class Mood(StrEnum):
    """An opponent's expression."""

    CALM = "calm"
    THINKING = "thinking"
    HAPPY = "happy"
    WORRIED = "worried"
    SAD = "sad"


def portraits(roster: Roster) -> list[Portrait]:
    """Every seat's face."""
    animals = [opponent_of(player.level) for player in roster.players]
    return [
        Portrait(
            name, animal, animals[: seat + 1].count(animal) if animal and animals.count(animal) > 1 else 0
        )
        for seat, (name, animal) in enumerate(zip(roster.names, animals, strict=True))
    ]


def initials(name: str) -> str:
    """As much of a name as fits on a face: all of a short one, or else two letters."""
    words = name.split()
    if len(name) <= _LONGEST_WHOLE_NAME:
        return name
    return words[0][0] + words[-1][0] if len(words) > 1 else name[:2]


def mood(view: View, seat: int) -> Mood:
    """How a seat feels about what everyone can see. The cards in its hand play no part, only their number."""
    last = view.events[-1]
    if view.winners:
        return Mood.HAPPY if seat in view.winners else Mood.SAD
    if seat in view.out:
        return Mood.SAD
    if isinstance(last, RoundWon):
        return Mood.HAPPY
    if isinstance(last, TurnEnded) and last.seat == seat:
        worth = sum(card.number for card in counting(last.rule, last.palette))
        if worth >= _PLEASING_POINTS or not view.hand_sizes[view.to_move]:
            return Mood.HAPPY
    if view.hand_sizes[seat] <= 1:
        return Mood.WORRIED
    return Mood.THINKING if seat == view.to_move else Mood.CALM
