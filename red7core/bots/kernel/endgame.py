"""Exact play for the last two players of a round, without the draw or the actions.

The opponent's hand is given as a pool of cards, of which they may spend only so many. With a real hand as the
pool, this is play with open hands. With every unseen card as the pool, it covers every possible hand at once,
and I learn nothing but what they put on the table. The opponent never folds while they have a winning turn.
"""

from collections.abc import Callable, Generator, Iterator
from math import inf

from .lanes import FLAG, FLAGS, FULL, Lanes
from .masks import cards_of
from .turns import Spot

Stake = Callable[[bool, int, int], float]
"""What the end of the round is worth to me, from whether I won, the winner's palette and the last rule."""
_Search = Generator[None, None, float]
"""It pauses now and then, as a job does, and returns a stake."""
_Side = tuple[int, int]
"""A hand or a pool, and a palette."""

_POSITIONS_A_SLICE = 40


class OutOfWorkError(Exception):
    """A search has looked at as many positions as it was allowed."""


class Work:
    """Counts the positions that a search looks at, so that it stops at the same point on any machine."""

    def __init__(self, allowance: float) -> None:
        self._allowance, self._positions = allowance, 0

    def step(self, positions: int = 1) -> Iterator[None]:
        """Count some positions, and pause if a slice is full."""
        self._positions += positions
        if self._positions > self._allowance:
            raise OutOfWorkError
        if self._positions % _POSITIONS_A_SLICE < positions:
            yield


class Endgame:
    """An alpha-beta search from the spots that my turn could leave. It remembers what it has found."""

    def __init__(self, stake: Stake, work: Work, spare: int = 0) -> None:
        """`spare` is how many cards of each pool are not really in the hand."""
        self._stake, self._work, self._spare = stake, work, spare
        self._lanes = Lanes()
        self._bounds: dict[tuple[int, _Side, _Side], tuple[float, float]] = {}

    def value(self, spot: Spot, pool: int, low: float = -inf, high: float = inf) -> _Search:
        """My stake after best play by both. It is exact if it lies between `low` and `high`."""
        mine, theirs = spot.palettes
        return self._their_turn(spot.rule, (spot.hand, mine), (pool, theirs), low, high)

    def _their_turn(self, rule: int, me: _Side, them: _Side, low: float, high: float) -> _Search:
        best = inf
        if held := them[0].bit_count() - self._spare:
            yield from self._work.step()
            for new_rule, after in self._turns(rule, them, me[1], held):
                best = min(best, (yield from self._my_turn(new_rule, me, after, low, min(high, best))))
                if best <= low:
                    break
        return self._stake(True, me[1], rule) if best == inf else best

    def _my_turn(self, rule: int, me: _Side, them: _Side, low: float, high: float) -> _Search:
        best = self._stake(False, them[1], rule)  # Going out is always open to me.
        least, most = self._bounds.get((rule, me, them), (best, inf))
        if not me[0] or least >= high or least == most:
            return least
        if most <= low:
            return most
        yield from self._work.step()
        for new_rule, after in self._turns(rule, me, them[1], me[0].bit_count()):
            best = max(best, (yield from self._their_turn(new_rule, after, them, max(low, best), high)))
            if best >= high:
                break
        self._bounds[rule, me, them] = best if best > low else least, best if best < high else most
        return best

    def _turns(self, rule: int, mover: _Side, rival: int, held: int) -> Iterator[tuple[int, _Side]]:
        """The rule and the mover's cards after each winning turn. Those that keep most cards come first."""
        (hand, palette), lanes = mover, self._lanes
        cards, margin = [*cards_of(hand)][::-1], FULL - lanes[rival]
        openings = [(0, (lanes[palette] + margin) & FLAGS)]
        for card in cards:
            played = 1 << card
            leads = (lanes[palette | played] + margin) & FLAGS
            if leads & FLAG[rule]:
                yield rule, (hand ^ played, palette | played)
            if leads and held > 1:
                openings.append((played, leads))
        for played, leads in openings:
            for card in cards:
                if leads & FLAG[card % 7] and 1 << card != played:
                    yield card % 7, (hand ^ played ^ 1 << card, palette | played)
