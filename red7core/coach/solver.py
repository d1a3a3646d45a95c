"""An exact solver for a two-player round without the draw. It proves the puzzles and plays their defence.

A hidden hand is solved as a pile of all the cards that it may hold, from which its owner may spend only as
many as the hand has. Every line of play then fits some real hand, and every real hand is covered.

The searches are jobs (see `red7core.jobs`), so that a page stays responsive.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from typing import NamedTuple

from ..bots.base import Moves
from ..bots.kernel.masks import mask_of, rule_of
from ..bots.kernel.turns import Spot, Turns
from ..game import Game
from ..jobs import result_of
from ..moves import END

_POSITIONS_PER_PAUSE = 6


class Side(NamedTuple):
    """One player's cards, as masks."""

    hand: int
    """Every card that the hand may hold."""
    palette: int
    spare: int = 0
    """How many of those cards are really elsewhere."""

    @property
    def hand_size(self) -> int:
        """How many cards the player can still spend."""
        return self.hand.bit_count() - self.spare


class Position(NamedTuple):
    """A table at the start of a turn."""

    rule: int
    mover: Side
    rival: Side
    deck: tuple[int, ...]
    """The cards that a 3 can draw, the top one first. Both players know them."""


class Solver:
    """Solves the positions that can follow from one game, and remembers what it has proved."""

    def __init__(self, game: Game, *, open_hands: bool) -> None:
        view, rival = game.view(game.to_move), 1 - game.to_move
        theirs = game.table.hands[rival] if open_hands else view.unseen
        self.start = Position(
            rule_of(view.rule),
            Side(mask_of(view.hand), mask_of(view.palettes[view.seat])),
            Side(mask_of(theirs), mask_of(view.palettes[rival]), len(theirs) - view.hand_sizes[rival]),
            view.known_top,
        )
        self._actions = view.rules.actions
        self._turns = Turns(view.rules)
        self._proved: dict[tuple[Position, int], bool] = {}

    def turns(self, position: Position) -> dict[Moves, Position]:
        """The turns that keep the mover in, the shortest first, and the position that each leaves."""
        return dict(sorted(self._successors(position), key=lambda turn: len(turn[0])))

    def loses(self, position: Position) -> Iterator[bool | None]:
        """Whether the mover is beaten whatever they do."""
        yield (yield from self._loses(position, self._most_turns(position, position.rival)))

    def length(self, position: Position) -> Iterator[int | None]:
        """How many turns the mover needs to win against the best defence; 0 if they cannot win."""
        most = self._most_turns(position, position.mover)
        if (yield from self._wins(position, most)):
            for turns in range(1, most + 1):
                if (yield from self._wins(position, turns)):
                    yield turns
                    return
        yield 0

    def winning_turns(self, position: Position) -> Iterator[list[Moves] | None]:
        """The turns that win against any defence, the shortest first."""
        found = []
        for moves, after in self.turns(position).items():
            if (yield from result_of(self.loses(after))):
                found.append(moves)
        yield found

    def best_turn(self, position: Position) -> Iterator[Moves | None]:
        """The quickest win; or else the longest defence, and of those the one with the fewest answers."""
        turns = self.turns(position)
        if length := (yield from result_of(self.length(position))):
            for moves, after in turns.items():
                if (yield from self._loses(after, length - 1)):
                    yield moves
                    return
        trouble = {}
        for moves, after in turns.items():
            answers = yield from result_of(self.winning_turns(after))
            trouble[moves] = (yield from result_of(self.length(after))), -len(answers)
        yield max(trouble, key=trouble.__getitem__, default=(END,))

    def best_line(self, position: Position) -> Iterator[list[Moves] | None]:
        """The best turns of both players, up to and including the loser's giving up."""
        line = [(yield from result_of(self.best_turn(position)))]
        while line[-1] != (END,):
            position = self.turns(position)[line[-1]]
            line.append((yield from result_of(self.best_turn(position))))
        yield line

    def _wins(self, position: Position, within: int) -> Generator[None, None, bool]:
        """Whether the mover wins against any defence, in at most so many turns of their own."""
        within = min(within, self._most_turns(position, position.mover))
        if not within:
            return False
        if (position, within) not in self._proved:
            if len(self._proved) % _POSITIONS_PER_PAUSE == 0:
                yield None
            won = False
            for _, after in self._successors(position):
                if won := (yield from self._loses(after, within - 1)):
                    break
            self._proved[position, within] = won
        return self._proved[position, within]

    def _loses(self, position: Position, within: int) -> Generator[None, None, bool]:
        """Whether the mover is beaten whatever they do, in at most so many more turns of their rival's."""
        for _, after in self._successors(position):
            if not (yield from self._wins(after, within)):
                return False
        return True

    def _successors(self, position: Position) -> Iterator[tuple[Moves, Position]]:
        rule, mover, rival, deck = position
        start = Spot(mover.hand, (mover.palette, rival.palette), rule, len(deck), deck)
        for moves, end in self._turns.opening(start):
            if end.hand.bit_count() >= mover.spare:
                moved = Side(end.hand, end.palettes[0], mover.spare)
                waiting = Side(rival.hand, end.palettes[1], rival.spare)
                yield moves, Position(end.rule, waiting, moved, end.known_top)

    def _most_turns(self, position: Position, side: Side) -> int:
        """How many more turns a player can take at most."""
        if not self._actions:
            return side.hand_size
        # A 3 draws only a card that is on the deck now, or that a 1 or a 7 was spent to put there.
        return position.mover.hand_size + position.rival.hand_size + len(position.deck)
