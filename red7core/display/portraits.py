"""Whose face a seat shows, and in what mood."""

from enum import StrEnum
from typing import NamedTuple

from ..events import RoundWon, TurnEnded
from ..faces import FACES, STARTING_FACES
from ..language.players import Roster
from ..opponents import opponent_of
from ..profile import NO_PROFILE, Profile
from ..view import View
from ..winning import counting

_PLEASING_POINTS = 10
_LONGEST_WHOLE_NAME = 3


class Portrait(NamedTuple):
    """A player's face."""

    name: str
    animal: str | None
    """One of the seven opponents."""
    twin: int = 0
    """From 1, if the same animal has several seats."""
    face: str = ""
    """A person's. A bot that the player wrote has neither, and is shown by its initials."""


class Mood(StrEnum):
    """A face's expression."""

    CALM = "calm"
    THINKING = "thinking"
    HAPPY = "happy"
    WORRIED = "worried"
    SAD = "sad"


def portraits(roster: Roster, profile: Profile = NO_PROFILE) -> list[Portrait]:
    """Every seat's face. A person who chose none is lent one that nobody else at the table has."""
    animals = [opponent_of(player.level) for player in roster.players]
    chosen = [_chosen_face(roster, seat, profile) for seat in range(len(animals))]
    faceless = [seat for seat, player in enumerate(roster.players) if not (chosen[seat] or player.level)]
    faceless.sort(key=lambda seat: seat != roster.you)  # The reader always has the first that is spare.
    lent = dict(zip(faceless, (face for face in STARTING_FACES if face not in chosen), strict=False))
    found = []
    for seat, (player, animal) in enumerate(zip(roster.players, animals, strict=True)):
        twin = animals[: seat + 1].count(animal) if animal and animals.count(animal) > 1 else 0
        is_unnamed_you = seat == roster.you and player.name == "You"
        name = profile.name if is_unnamed_you and profile.name else str(roster.name(seat))
        found.append(Portrait(name, animal, twin, chosen[seat] or lent.get(seat, "")))
    return found


def _chosen_face(roster: Roster, seat: int, profile: Profile) -> str:
    player = roster.players[seat]
    face = player.face or (profile.face if seat == roster.you else profile.face_of(player.name))
    return face if face in FACES and not player.level else ""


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
