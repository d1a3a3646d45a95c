"""How likely each unseen card is to be in a hidden hand, given the clues."""

from collections.abc import Iterable
from math import fsum

from ...view import View
from ..kernel.masks import OF_COLOUR, cards_of, mask_of
from .clues import Clue
from .logarithms import exponentials

CERTAIN = 63
"""The weight of a card that is sure to be in the hand."""


def card_odds(unseen: int, clues: Iterable[Clue]) -> dict[int, int]:
    """For each unseen card, a whole number in proportion to the odds that it is in the hand."""
    logs = dict.fromkeys(cards_of(unseen), 0)
    for cards, weight in clues:
        if weight:
            for card in cards_of(cards & unseen):
                logs[card] += weight
    return dict(zip(logs, exponentials(list(logs.values())), strict=True)) if logs else {}


class Belief:
    """How likely each card is to be in one hand."""

    def __init__(self, odds: dict[int, int], known: int, hand_size: int) -> None:
        self.known, self.hand_size, self.pool_size = known, hand_size, len(odds)
        chances = _spread(list(odds.values()), hand_size - known.bit_count())
        self.chances = dict(zip(odds, chances, strict=True))
        weights = {card: int(chance * CERTAIN + 0.5) for card, chance in self.chances.items()}
        weights |= dict.fromkeys(cards_of(known), CERTAIN)
        # One mask for each binary digit of the weights, so that `mass` can add them up by counting bits.
        self._planes = [
            sum([(weight >> bit & 1) << card for card, weight in weights.items()]) for bit in range(6)
        ]
        total, squares = sum(weights.values()), sum([weight * weight for weight in weights.values()])
        self._total = total
        # For each card dealt in turn: one over the weight that is left to deal it from.
        dealt = range(hand_size if total else 0)
        self._shares = [1 / max(1, total - cards * squares / total) for cards in dealt]
        self._masses: dict[int, int] = {}
        self._lacking: dict[int, float] = {}

    def mass(self, cards: int) -> int:
        """How many of some cards the hand is expected to hold, times CERTAIN."""
        if cards not in self._masses:
            self._masses[cards] = sum(
                [(cards & plane).bit_count() << bit for bit, plane in enumerate(self._planes)]
            )
        return self._masses[cards]

    def lacks(self, cards: int) -> float:
        """The chance that the hand holds none of some cards. It is exact if all cards are equally likely."""
        if cards not in self._lacking:
            mass, chance = self.mass(cards), 1.0
            for share in self._shares:
                chance *= max(0.0, 1 - mass * share)
            self._lacking[cards] = chance
        return self._lacking[cards]

    def holds(self, cards: int) -> float:
        """The chance that the hand holds at least one of some cards."""
        return 1 - self.lacks(cards)

    def share(self, cards: int) -> float:
        """The chance that a card picked from the hand at random is one of some cards."""
        return self.mass(cards) / self._total if self._total else 0

    def lacks_pair(self, plays: list[int], among: int) -> float:
        """Roughly, the chance that for no rule does the hand hold both its colour and one of its plays."""
        chance = 1.0
        if self.hand_size > 1:
            for colour, cards in zip(OF_COLOUR, plays, strict=True):
                chance *= 1 - self.holds(colour) * self.holds(cards & among)
        return chance

    def stuck(self, singles: int, plays: list[int]) -> float:
        """Roughly, the chance that the hand has no card that wins alone, and no two that win together.

        `plays` has, for each rule, the cards whose play would win under it.
        """
        stuck = no_single = self.lacks(singles)
        if self.hand_size > 1 and no_single > 0:
            for colour, cards in zip(OF_COLOUR, plays, strict=True):
                keys, lifts = singles | colour, singles | (cards & ~colour)
                no_pair = self.lacks(keys) + self.lacks(lifts) - self.lacks(keys | lifts)
                stuck *= min(max(no_pair / no_single, 0), 1)
        return stuck


def belief_about(view: View, seat: int, clues: Iterable[Clue] = ()) -> Belief:
    """What a view and some clues say about another seat's hand."""
    odds = card_odds(mask_of(view.unseen), clues)
    return Belief(odds, mask_of(view.known_hands[seat]), view.hand_sizes[seat])


def _spread(odds: list[int], held: int) -> list[float]:
    """Each card's chance. The odds keep their ratios, and are scaled until the chances add up to `held`."""
    pool = len(odds)
    if not 0 < held < pool:
        return [float(held > 0)] * pool
    wanted = held / (pool - held)
    scale = wanted * pool / sum(odds)
    for _ in range(4):
        chances = [value * scale / (1 + value * scale) for value in odds]
        total = fsum(chances)
        scale *= wanted * (pool - total) / total
    return chances
