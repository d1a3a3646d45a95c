"""A challenge: its deal, its opponents, and how a try at it stands."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from ..bots import Bot, bot
from ..cards import ALL_CARDS, Card, parse_cards
from ..deck import shuffled
from ..events import Event
from ..game import Game
from ..message import Message, _
from ..play.seating import seat_players
from ..position import read_position
from ..rules import HAND_SIZE, Rules, parse_rules
from ..setup import Setup
from .bans import Ban
from .goals import WIN_GAME, Goal
from .rounds import PlayedRound, rounds_of

_OUT_OF_THE_WAY = 100
"""The target where the goal is something else, so that the game does not end before its rounds do."""


class GoalProgress(NamedTuple):
    """How a try stands."""

    reached: int
    """The count of its goal."""
    met: bool = False
    missed: Message | None = None
    """Why the try has failed, if it has."""

    @property
    def is_over(self) -> bool:
        """Whether the try has succeeded or failed."""
        return self.met or self.missed is not None


@dataclass(frozen=True, kw_only=True, eq=False)
class Challenge:
    """One deal with a goal. The deal is the same at every try, and so is each opponent's answer to a turn."""

    name: Message
    brief: Message
    """All that is asked, in one line. The table keeps it in view."""
    opponents: tuple[str, ...]
    goal: Goal = WIN_GAME
    ban: Ban | None = None
    rounds: int | None = None
    """How many rounds the player has. With None, the whole game."""
    rules: str | Rules = "standard"
    target: int | None = None
    scores: tuple[int, ...] = ()
    """At the start, the player's first."""
    hand: str = ""
    """Cards that the player is sure to be dealt in the first round, such as `R5 O5`."""
    palettes: dict[int, str] = field(default_factory=dict)
    """For some seats, the palette to start the first round with."""
    banked: tuple[Card, ...] = ()
    """Cards that take no part."""
    seed: int
    """`python -m bench.challenges.deals` finds one that makes the challenge as hard as its place asks."""

    @property
    def is_race(self) -> bool:
        """Whether the goal is to win the game, so that the scores matter."""
        return self.goal is WIN_GAME

    @property
    def rule_set(self) -> Rules:
        """The rules, with the target."""
        return replace(parse_rules(self.rules), target=self.target if self.is_race else _OUT_OF_THE_WAY)

    def begin(self) -> Game:
        """The game before its first move."""
        seats = range(1 + len(self.opponents))
        hands = [parse_cards(self.hand.split()), *(() for _opponent in self.opponents)]
        palettes = [parse_cards(self.palettes.get(seat, "").split()) for seat in seats]
        deck = iter(shuffled(ALL_CARDS.difference(*hands, *palettes, self.banked), self.seed, 0))
        hands = [(*hand, *islice(deck, HAND_SIZE - len(hand))) for hand in hands]
        palettes = [palette or (next(deck),) for palette in palettes]
        highest = max(seats, key=lambda seat: max(palettes[seat]))
        position = {
            "rules": self.rule_set,
            "scores": self.scores or [0] * len(seats),
            "to_move": (highest + 1) % len(seats),
            "hands": hands,
            "palettes": palettes,
            "deck": list(deck),
            "banked": self.banked,
        }
        table = read_position(position, self.seed)
        return Game.begin(Setup(table.rules, seat_players([None, *self.opponents]), self.seed, table))

    def bots(self) -> dict[int, Bot]:
        """The opponents, by seat. None folds to save points where points do not matter."""
        seats = enumerate(self.opponents, 1)
        return {seat: bot(name, self.seed + seat, plays_on=not self.is_race) for seat, name in seats}

    def standing(self, events: Iterable[Event]) -> GoalProgress:
        """How a try stands after these events."""
        rounds = rounds_of(events)
        count = self.goal.reached(rounds)
        if self.ban and any(map(self.ban.is_broken_in, rounds)):
            return GoalProgress(count, missed=self.ban.missed)
        if count >= self.goal.needed:
            return GoalProgress(count, met=True)
        return GoalProgress(count, missed=self._out_of_time(rounds, count))

    def _out_of_time(self, rounds: list[PlayedRound], count: int) -> Message | None:
        if rounds[-1].game_winners:
            return _("You did not win the game.") if self.is_race else _("The game ended first.")
        if self.rounds is None:
            return None
        left = self.rounds - sum(each.is_over for each in rounds)
        if left <= 0:
            return _("That was the last round.")
        if self.goal.once_a_round and count + left < self.goal.needed:
            return _("Too few rounds are left.")
        return None
