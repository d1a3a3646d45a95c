"""An exact solver for a two-player round with both hands face up, without draws or actions.

Cards are bits of a small number, in rank order, since the browser's Python is slow with large ones.
The searches are jobs (see `red7core.jobs`), so that a page stays responsive.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import NamedTuple

from ...cards import Card
from ...jobs import result_of
from ...moves import END, Kind, Move
from ...table import Table
from .masks import STRENGTH, rule_of

_Play = tuple[int, int]
"""The bits of the card played and of the card discarded; 0 for neither."""

_POSITIONS_PER_PAUSE = 6


class Position(NamedTuple):
    """A table, from the side of the player to move."""

    rule: int
    hand: int
    palette: int
    rival_hand: int
    rival_palette: int


class Solver:
    """Solves the positions that can follow from one table, and remembers what it has proved."""

    def __init__(self, table: Table) -> None:
        mover, rival = table.to_move, 1 - table.to_move
        piles = table.hands[mover], table.palettes[mover], table.hands[rival], table.palettes[rival]
        cards = sorted(card for pile in piles for card in pile)
        self._cards: dict[int, Card] = {1 << index: card for index, card in enumerate(cards)}
        self._rules = {bit: rule_of(card.colour) for bit, card in self._cards.items()}
        self._strength = lru_cache(maxsize=None)(self._measure)
        self._proved: dict[tuple[Position, int], bool] = {}
        masks = (sum(bit for bit, card in self._cards.items() if card in pile) for pile in piles)
        self.start = Position(rule_of(table.rule), *masks)

    def turns(self, position: Position) -> dict[tuple[Move, ...], Position]:
        """The turns that keep the mover in, the cheapest first, and the position that each leaves."""
        return {self._moves(play): after for play, after in self._successors(position)}

    def loses(self, position: Position) -> Iterator[bool | None]:
        """Whether the mover is beaten whatever they do."""
        yield (yield from self._loses(position, within=position.rival_hand.bit_count()))

    def length(self, position: Position) -> Iterator[int | None]:
        """How many turns the mover needs to win against the best defence; 0 if they cannot win."""
        most = position.hand.bit_count()
        if (yield from self._wins(position, most)):
            for turns in range(1, most + 1):
                if (yield from self._wins(position, turns)):
                    yield turns
                    return
        yield 0

    def winning_turns(self, position: Position) -> Iterator[list[tuple[Move, ...]] | None]:
        """The turns that win against any defence, the cheapest first."""
        found = []
        for moves, after in self.turns(position).items():
            if (yield from result_of(self.loses(after))):
                found.append(moves)
        yield found

    def best_turn(self, position: Position) -> Iterator[tuple[Move, ...] | None]:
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

    def best_line(self, position: Position) -> Iterator[list[tuple[Move, ...]] | None]:
        """The best turns of both players, up to and including the loser's giving up."""
        line = [(yield from result_of(self.best_turn(position)))]
        while line[-1] != (END,):
            position = self.turns(position)[line[-1]]
            line.append((yield from result_of(self.best_turn(position))))
        yield line

    def _wins(self, position: Position, within: int) -> Generator[None, None, bool]:
        """Whether the mover wins against any defence, in at most so many turns of their own."""
        within = min(within, position.hand.bit_count())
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

    def _successors(self, position: Position) -> Iterator[tuple[_Play, Position]]:
        rule, hand, palette, rival_hand, rival_palette = position
        for play in _plays(hand):
            played, discarded = play
            after, grown = self._rules.get(discarded, rule), palette | played
            if self._strength(after, grown) > self._strength(after, rival_palette):
                yield play, Position(after, rival_hand, rival_palette, hand ^ played ^ discarded, grown)

    def _measure(self, rule: int, palette: int) -> int:
        return STRENGTH[rule](sum([1 << card for bit, card in self._cards.items() if bit & palette]))

    def _moves(self, play: _Play) -> tuple[Move, ...]:
        steps = zip((Kind.PLAY, Kind.DISCARD), play, strict=True)
        return (*(Move(kind, self._cards[bit]) for kind, bit in steps if bit), END)


@lru_cache(maxsize=512)
def _plays(hand: int) -> tuple[_Play, ...]:
    """A play alone, then a discard alone, then both; within each, the lowest cards first."""
    bits = [1 << index for index in range(hand.bit_length()) if hand >> index & 1]
    plays = [(bit, 0) for bit in bits] + [(0, bit) for bit in bits]
    for index, higher in enumerate(bits):
        for lower in bits[:index]:
            plays += (higher, lower), (lower, higher)
    return tuple(plays)
