"""The one thing that the home screen suggests beside the next game. It changes as the days go by."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple


class Thing(StrEnum):
    """web/markup/home.html has a tile for each."""

    TUTORIAL = "tutorial"
    MISTAKES = "mistakes"
    CHALLENGE = "challenge"
    PUZZLE = "puzzle"
    DEAL = "deal"
    COURSE = "course"
    FRIENDS = "friends"


_GAMES_BEFORE = {Thing.CHALLENGE: 1, Thing.PUZZLE: 2, Thing.DEAL: 3, Thing.COURSE: 5, Thing.FRIENDS: 8}
"""A newcomer meets the things one at a time, in this order."""


class Experience(NamedTuple):
    """What the player has done so far."""

    games: int = 0
    offered_tutorial: bool = False
    learning: bool = True
    """Has not skipped the tutorial."""
    challenges_left: bool = True
    course_left: bool = True
    deal_days: Collection[date] = ()
    puzzle_days: Collection[date] = ()
    mistakes_due: date | None = None
    """The first day on which a mistake is to be played again."""


def next_thing(player: Experience, day: date) -> Thing:
    """Mistakes that are due come first, and then yesterday's habit. The others take a day each."""
    if player.learning and not player.games:
        return Thing.TUTORIAL
    if player.mistakes_due and player.mistakes_due <= day:
        return Thing.MISTAKES
    habits = {Thing.DEAL: player.deal_days, Thing.PUZZLE: player.puzzle_days}
    for thing, days in habits.items():
        if day - timedelta(1) in days and day not in days:
            return thing
    done = {thing: day in days for thing, days in habits.items()}
    done |= {Thing.CHALLENGE: not player.challenges_left, Thing.COURSE: not player.course_left}
    games = max(player.games, 1)
    left = [thing for thing, needed in _GAMES_BEFORE.items() if games >= needed and not done.get(thing)]
    if not left:
        return Thing.FRIENDS
    just_met = games == _GAMES_BEFORE[left[-1]]
    return left[-1] if just_met else left[day.toordinal() % len(left)]
