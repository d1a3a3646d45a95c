"""The winning turns open to a player, on masks. A property test holds them to `red7core.turn`."""

from collections.abc import Iterator
from typing import NamedTuple

from ...cards import Card
from ...moves import DRAW, END, Kind, Move
from ...rules import Rules
from ...turn import Step, Turn
from ...view import View
from ..base import Moves
from .masks import OF_COLOUR, cards_of, mask_of, rule_of, winning_discards

_PLAY, _DISCARD, _TO_DECK = (
    [Move(kind, Card(rank)) for rank in range(49)] for kind in (Kind.PLAY, Kind.DISCARD, Kind.TO_DECK)
)


class Spot(NamedTuple):
    """The table as the mover knows it."""

    hand: int
    palettes: tuple[int, ...]
    """The mover's, then those of the others who are still in, in turn order."""
    rule: int
    stock: int = 0
    """How many cards could still be drawn."""
    known_top: tuple[int, ...] = ()
    unseen_draws: int = 0
    """Cards drawn this turn that the mover has yet to see."""
    blind: bool = False
    """The turn has stopped at a 3 that draws an unseen card."""

    @property
    def winning(self) -> bool:
        """Whether the mover is winning."""
        return bool(winning_discards(self.palettes) & OF_COLOUR[self.rule])

    def drawing(self) -> "Spot":
        """After the mover draws a card."""
        if not self.known_top:
            return self._replace(stock=self.stock - 1, unseen_draws=self.unseen_draws + 1)
        top, *rest = self.known_top
        return self._replace(hand=self.hand | 1 << top, stock=self.stock - 1, known_top=tuple(rest))

    def lifting(self, card: int) -> "Spot":
        """After a card leaves whichever palette holds it."""
        return self._replace(palettes=tuple([palette & ~(1 << card) for palette in self.palettes]))

    def decking(self, card: int) -> "Spot":
        """After a card goes from a palette to the top of the deck."""
        return self.lifting(card)._replace(stock=self.stock + 1, known_top=(card, *self.known_top))


Ending = tuple[Moves, Spot]
"""The rest of a turn, and where it leads."""


def turn_order(view: View) -> list[int]:
    """The seats that are still in, starting with the viewer's."""
    players = len(view.scores)
    seats = [(view.seat + step) % players for step in range(players)]
    return [seat for seat in seats if seat not in view.out]


def spot_of(view: View, turn: Turn) -> Spot:
    """Where a turn in progress stands."""
    palettes = tuple(mask_of(turn.palettes[seat]) for seat in turn_order(view))
    return Spot(mask_of(turn.hand), palettes, rule_of(turn.rule), turn.stock, turn.known_top)


def giving_up(turn: Turn) -> Moves | None:
    """The moves that take the player out from here, unless the turn has gone too far for that."""
    if turn.allows(END):
        return None if turn.survives else (END,)
    for move in turn.legal_moves():
        after = turn.after(move)
        if not (after.must_win or after.blind or move.closes_turn) and (rest := giving_up(after)):
            return (move, *rest)
    return None


class Turns:
    """Finds each turn that ends winning, and each that stops at a 3's unseen card."""

    def __init__(self, rules: Rules, *, declining: bool = False) -> None:
        """With `declining`, each turn that takes a draw is followed by its twin that does not."""
        self._draw, self._actions, self._declining = rules.draw, rules.actions, declining

    def resuming(self, turn: Turn, spot: Spot) -> Iterator[Ending]:
        """The ways to go on with a turn, however far it has come."""
        if turn.step is Step.OPEN:
            return self.opening(spot)
        latest = turn.moves[-1].card or 0
        match turn.step:
            case Step.PLAY_AGAIN:
                return self._playing((), spot)
            case Step.MOVE_OWN:
                return self._shedding((), spot, latest)
            case Step.TAKE:
                return self._taking((), spot)
            case Step.DISCARDED:
                return self._closing((), spot, latest)
        return self.finishing((), spot)

    def opening(self, spot: Spot) -> Iterator[Ending]:
        """The turns that start from a spot."""
        yield from self._discarding((), spot)
        yield from self._playing((), spot)

    def finishing(self, moves: Moves, spot: Spot) -> Iterator[Ending]:
        """The ways to end a turn once its play and action are done."""
        if spot.winning:
            yield (*moves, END), spot
        yield from self._discarding(moves, spot)

    def _discarding(self, moves: Moves, spot: Spot) -> Iterator[Ending]:
        for card in cards_of(spot.hand & winning_discards(spot.palettes)):
            after = Spot(spot.hand ^ 1 << card, spot.palettes, card % 7, *spot[3:])
            yield from self._closing((*moves, _DISCARD[card]), after, card)

    def _closing(self, moves: Moves, spot: Spot, discard: int) -> Iterator[Ending]:
        earned = self._draw and spot.stock and discard // 7 >= spot.palettes[0].bit_count()
        if earned:
            yield (*moves, DRAW), spot.drawing()
        if self._declining or not earned:
            yield (*moves, END), spot

    def _playing(self, before: Moves, start: Spot) -> Iterator[Ending]:
        for card in cards_of(start.hand):
            moves, palettes = (*before, _PLAY[card]), (start.palettes[0] | 1 << card, *start.palettes[1:])
            spot = Spot(start.hand ^ 1 << card, palettes, *start[2:])
            action = card // 7 + 1 if self._actions else 0
            if action == 7 and start.palettes[0]:
                yield from self._shedding(moves, spot, card)
            elif action == 5 and spot.hand:
                yield from self._playing(moves, spot)
            elif action == 3 and spot.stock and not spot.known_top:
                yield moves, spot.drawing()._replace(blind=True)
            elif action == 1:
                yield from self._taking(moves, spot)
            else:
                yield from self.finishing(moves, spot.drawing() if action == 3 and spot.stock else spot)

    def _shedding(self, moves: Moves, spot: Spot, seven: int) -> Iterator[Ending]:
        for card in cards_of(spot.palettes[0] ^ 1 << seven):
            yield from self.finishing((*moves, _TO_DECK[card]), spot.decking(card))
            after = spot.lifting(card)._replace(rule=card % 7)
            if after.winning:
                yield from self._closing((*moves, _DISCARD[card]), after, card)

    def _taking(self, moves: Moves, spot: Spot) -> Iterator[Ending]:
        # If no card within reach lets the turn win, neither does skipping the action.
        size = spot.palettes[0].bit_count()
        targets = sum([palette for palette in spot.palettes[1:] if palette.bit_count() >= size])
        if not targets:
            yield from self.finishing(moves, spot)
        for card in cards_of(targets):
            yield from self.finishing((*moves, _TO_DECK[card]), spot.decking(card))
