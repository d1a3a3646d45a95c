"""Works a turn out against every hand that the last opponent may hold, where those can be counted."""

from collections import defaultdict
from collections.abc import Generator
from contextlib import suppress
from math import fsum, inf

from ...rules import Rules
from ..base import Moves
from ..counting import Count
from ..kernel.endgame import Endgame, OutOfWorkError, Stake, Work
from ..kernel.masks import mask_of
from ..kernel.turns import Spot, Turns
from .judge import Chances

_POSITIONS = 6000
"""The most that the proofs of one turn may look at: about as much work as the playouts of a hard turn."""
_POSITIONS_FOR_A_TURN = 3
"""With the draw or the actions, listing one turn is about as much work as this many basic positions."""

_Proof = Generator[None, None, bool]


def proving(spots: list[Spot], count: Count, rules: Rules) -> Generator[None, None, list[Spot]]:
    """The spots from which I take the round against every hand. They are tried in order while work lasts."""
    work, certain = Work(_POSITIONS), []
    pool, hands = mask_of(count.unseen), [mask_of(hand) for hand in count.every_hand()]
    basic = Endgame(_round_won, work, spare=len(count.unseen) - count.hand_size)
    advanced = None if _is_basic(count, rules) else _AdvancedProof(rules, work)
    with suppress(OutOfWorkError):
        for spot in spots:
            won = yield from advanced.outlasts(spot, hands) if advanced else basic.value(spot, pool, 0, 1)
            if won:
                certain.append(spot)
    return certain


def is_last_card(count: Count, rules: Rules) -> bool:
    """Whether the opponent's next turn must show their whole hand.

    Only then does play with open hands give the true chances. With more cards, it lets each side use what it
    cannot know.
    """
    return count.hand_size == 1 and _is_basic(count, rules)


def against_last_card(
    spots: list[Spot], odds: dict[int, int], stake: Stake
) -> Generator[None, None, list[Chances]]:
    """Each spot's chances: its result against each card that the opponent may hold, weighed by its odds."""
    work, found = Work(inf), []
    endgames = Endgame(stake, work), Endgame(_round_won, work)
    for spot in spots:
        means = []
        for endgame in endgames:
            results = []
            for card, weight in odds.items():
                results.append(weight * (yield from endgame.value(spot, 1 << card)))
            means.append(fsum(results) / sum(odds.values()))
        found.append(Chances(*means))
    return found


def _round_won(won: bool, _palette: int, _rule: int) -> float:
    return won


def _is_basic(count: Count, rules: Rules) -> bool:
    return not (rules.draw or rules.actions or count.known)


class _AdvancedProof:
    """A proof with the draw or the actions. It fails wherever the opponent can draw an unseen card."""

    def __init__(self, rules: Rules, work: Work) -> None:
        self._turns, self._work = Turns(rules, declining=True), work

    def outlasts(self, spot: Spot, hands: list[int]) -> _Proof:
        """Whether I win from the spot that my turn left, whichever of some hands the opponent holds."""
        if spot.blind:
            return False
        # Hands that allow the same answer look the same to me, so one reply must do for them all.
        answers: dict[Moves, list[Spot]] = defaultdict(list)
        for hand in hands:
            yield from self._work.step()
            for moves, end in self._turns.opening(_passed(spot, hand)):
                yield from self._work.step(_POSITIONS_FOR_A_TURN)
                if end.unseen_draws:
                    return False
                answers[moves].append(end)
        for ends in answers.values():
            if not (yield from self._replies(_passed(ends[0], spot.hand), [end.hand for end in ends])):
                return False
        return True

    def _replies(self, start: Spot, hands: list[int]) -> _Proof:
        for _, end in self._turns.opening(start):
            yield from self._work.step(_POSITIONS_FOR_A_TURN)
            if (yield from self.outlasts(end, hands)):
                return True
        return False


def _passed(spot: Spot, hand: int) -> Spot:
    """The same table as the other player starts their turn with a hand."""
    return Spot(hand, spot.palettes[::-1], spot.rule, spot.stock, spot.known_top)
