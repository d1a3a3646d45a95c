"""Imagines the hidden cards, each as likely to be in a hand as the clues make it."""

from functools import reduce
from operator import or_

from ..base import Chance
from ..kernel.habits import Held, Playouts
from ..kernel.masks import cards_of
from .belief import Belief

_WHIM = 50
"""How far a player's liking for a card varies from deal to deal, so that playouts try more than one style."""


class Dealer:
    """Deals again and again from the mover's cards, and a belief about each other hand that is still in."""

    def __init__(self, own: list[int], beliefs: list[Belief], playouts: Playouts, chance: Chance) -> None:
        """`own` has each hand that the mover may be left with."""
        self._own = list(cards_of(reduce(or_, own)))
        self._held, self._chance = playouts.held, chance
        self._unseen = list(beliefs[0].chances)
        self._others = [
            (
                list(cards_of(belief.known)),
                belief.hand_size - belief.known.bit_count(),
                [(card, (1 - held) / held) for card, held in belief.chances.items() if held],
            )
            for belief in beliefs
        ]

    def deal(self, *, with_deck: bool) -> tuple[list[list[Held]], list[int]]:
        """All the hands, the mover's first, and a deck of the unseen cards that are left."""
        chance, hands = self._chance, [self._own]
        dealt: set[int] = set()
        for known, hidden, against in self._others:
            # Pareto sampling: ranked by random odds times the odds against, each card gets its due chance.
            ranks = {card: (1 / (1 - chance()) - 1) * odds for card, odds in against if card not in dealt}
            cards = sorted(ranks, key=ranks.__getitem__)[:hidden]
            dealt.update(cards)
            hands.append(cards + known)
        rest = [card for card in self._unseen if card not in dealt] if with_deck else []
        deck = sorted(rest, key=lambda _: chance())
        return [[self._held(card, _WHIM * (chance() - 0.5)) for card in hand] for hand in hands], deck
