"""Imagines the hidden hands, each card as likely as the clues make it, and the habits of their players."""

from ..base import Chance
from ..kernel.masks import cards_of
from ..kernel.playouts import CARD, Hand
from .belief import Belief

# No one habit plays well, but a mix of them has fewer blind spots.
_LOWEST_FIRST = 0.5
_FICKLE = 0.3


class Dealer:
    """Deals again and again from one hand, and a belief about each other hand that is still in."""

    def __init__(self, hand: int, beliefs: list[Belief], chance: Chance) -> None:
        self._own = list(cards_of(hand))
        self._chance = chance
        self._others = [
            (
                list(cards_of(belief.known)),
                belief.hand_size - belief.known.bit_count(),
                [(card, (1 - held) / held) for card, held in belief.chances.items() if held],
            )
            for belief in beliefs
        ]

    def deal(self) -> tuple[list[Hand], int]:
        """All the hands, the mover's first, and the places that are fickle, as `playout` takes them."""
        chance = self._chance
        hands = [self._ordered(sorted(self._own, key=lambda _: chance()))]
        dealt: set[int] = set()
        for known, hidden, against in self._others:
            # Pareto sampling: ranked by random odds times the odds against, each card gets its due chance.
            ranks = {card: (1 / (1 - chance()) - 1) * odds for card, odds in against if card not in dealt}
            cards = sorted(ranks, key=ranks.__getitem__)[:hidden]
            dealt.update(cards)
            hands.append(self._ordered(cards + known))
        return hands, sum([(chance() < _FICKLE) << place for place in range(len(hands))])

    def _ordered(self, shuffled: list[int]) -> Hand:
        return [CARD[card] for card in (sorted(shuffled) if self._chance() < _LOWEST_FIRST else shuffled)]
