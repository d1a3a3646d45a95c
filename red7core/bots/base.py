"""What all bots share: how they are asked for a move, and where their randomness comes from."""

from collections.abc import Callable, Iterator
from random import Random

from ..deck import check_seed, fresh_seed
from ..errors import Red7Error, quote
from ..jobs import finish
from ..moves import Move
from ..turn import Turn
from ..view import View

Moves = tuple[Move, ...]
"""The rest of a turn. It closes with `end` or `draw`, or stops after a 3 that draws an unseen card."""
Chance = Callable[[], float]
"""A source of random numbers from 0 up to 1."""
Policy = Callable[[View, Chance], Iterator[Moves]]
"""Yields the best turn so far, with a millisecond or two of work between one yield and the next."""


class BotError(Red7Error):
    """A user's bot raised an error, or chose a move that cannot be played."""

    def __init__(self, message: str, record: str = "") -> None:
        super().__init__(message)
        self.record = record
        """The game up to the fault, if it could be saved."""


class Bot:
    """A policy with a seed. It keeps nothing from one call to the next."""

    def __init__(self, name: str, policy: Policy, seed: int | None = None) -> None:
        self.name = name
        self.seed = fresh_seed() if seed is None else check_seed(seed)
        self._policy = policy

    def choose(self, view: View) -> Move:
        """The next move for the seat to move."""
        return finish(self.think(view))[0]

    def think(self, view: View) -> Iterator[Moves]:
        """Yield the best turn so far, in short slices of work. Each can be played; the last is the choice."""
        return self._policy(view, chance_for(view, self.seed))

    def __repr__(self) -> str:
        return f"bot({self.name!r}, seed={self.seed})"


def own_turn(view: View) -> Turn:
    """The turn in progress. Refuses anything but the view of the seat to move."""
    if not isinstance(view, View):
        raise Red7Error(f"A bot needs a view, such as game.view(game.to_move), not {quote(view)}.")
    if view.winners:
        raise Red7Error("The game is over, so there is no turn to choose.")
    if view.turn is None:
        raise Red7Error(f"This is the view of seat {view.seat}, but seat {view.to_move} is to move.")
    return view.turn


def cards_in_game(view: View) -> int:
    """How many cards can still be dealt. Banked ones are gone, as are any that a position left out."""
    in_piles = view.deck_size + view.used_size + len(view.canvas)
    return in_piles + sum(view.hand_sizes) + sum(map(len, view.palettes))


def chance_for(view: View, seed: int) -> Chance:
    """Random numbers that depend on the seed and the view alone."""
    turn = own_turn(view)
    piles = [sorted(pile) for pile in (turn.hand, *turn.palettes)]
    # `random` is the one method that Python promises to keep stable.
    return Random(f"bot {seed} {view.round} {turn.rule} {piles}").random
