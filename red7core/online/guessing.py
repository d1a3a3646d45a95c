"""Fills in the cards that were never shown, so that a game with a secret missing still makes a record.

Under `carry`, a guess in one round decides which cards the later shuffles hold. So this starts from any
orders that fit together, and exchanges two cards at a time until every claim is true.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from ..cards import Card
from ..errors import Red7Error
from .layout import Claim, Shuffle, Slot

_ATTEMPTS, _MOST_STEPS = 6, 1500
"""An honest game seldom needs more than a few hundred steps. A stuck search does best to start again."""
_BLIND_STEPS = 0.1
"""The share of exchanges that are picked by chance, which is what gets the search out of a dead end."""

Orders = dict[Shuffle, list[Card]]


def pinned_by(claims: Sequence[Claim]) -> dict[Slot, Card]:
    """The slots whose very card is claimed."""
    return {claim.slots[0]: claim.card for claim in claims if claim.present and len(claim.slots) == 1}


def guessing(
    inputs: Mapping[Shuffle, Sequence[Slot | Card]], claims: Sequence[Claim]
) -> Iterator[Orders | None]:
    """The job that finds an order for each shuffle, given what goes into it. Raises Red7Error if it fails."""
    for attempt in range(_ATTEMPTS):
        search = _Search(inputs, claims, seed=attempt)
        for _step in range(_MOST_STEPS):
            if not search.broken:
                yield search.orders
                return
            search.mend()
            yield None
    raise Red7Error("No shuffles fit this game.")


class _Search:
    """Orders that always fit together, and the claims that they break."""

    def __init__(
        self, inputs: Mapping[Shuffle, Sequence[Slot | Card]], claims: Sequence[Claim], seed: int
    ) -> None:
        self._random = Random(seed).random  # The one method that gives the same on every Python.
        self._shuffles, self._claims = list(inputs), claims
        self._about: defaultdict[Card, list[int]] = defaultdict(list)
        for index, claim in enumerate(claims):
            self._about[claim.card].append(index)
        pinned = pinned_by(claims)
        self.orders: Orders = {}
        for shuffle, going_in in inputs.items():
            cards = [self._card_at(each) if isinstance(each, Slot) else each for each in going_in]
            if not len(set(cards)) == len(cards) == shuffle.size:
                raise Red7Error("A shuffle has the wrong cards.")
            order = self.orders[shuffle] = sorted(cards, key=lambda _card: self._random())
            for place in range(shuffle.size):
                if (card := pinned.get(Slot(shuffle, place))) in order:
                    order[order.index(card)], order[place] = order[place], card
        self.broken = {index for index, claim in enumerate(claims) if not self._holds(claim)}

    def mend(self) -> None:
        """Make one broken claim true, breaking as few others as can be."""
        claim = self._claims[sorted(self.broken)[int(self._random() * len(self.broken))]]
        card, places = claim.card, claim.slots
        if not claim.present:
            shuffle = next(slot.shuffle for slot in places if self._card_at(slot) == card)
            places = shuffle.slots
        elif card not in self.orders[shuffle := places[int(self._random() * len(places))].shuffle]:
            # The slot's own card may be known to come from where it does, so any other may make way first.
            places += shuffle.slots
        options = [(self._card_at(slot), self._span(card, slot)) for slot in places]
        blind = self._random() < _BLIND_STEPS
        other, span = min(options, key=lambda each: (0 if blind else self._harm(card, *each), self._random()))
        self._exchange(card, other, span)

    def _harm(self, card: Card, other: Card, span: Sequence[Shuffle]) -> int:
        self._exchange(card, other, span)
        harm = len(self.broken)
        self._exchange(card, other, span)
        return harm

    def _span(self, card: Card, slot: Slot) -> list[Shuffle]:
        """The shuffles in which a card must change places with a slot's, for the orders to go on fitting.

        They run from the last one that held both cards, up to the next that holds both or starts afresh.
        """
        pair, shuffles = {card, self._card_at(slot)}, self._shuffles
        start = stop = shuffles.index(slot.shuffle)
        while not pair.issubset(self.orders[shuffles[start]]):
            if not shuffles[start].sources:
                raise Red7Error("A card is claimed that has left the game.")
            start -= 1
        stop += 1
        while (
            stop < len(shuffles) and shuffles[stop].sources and not pair.issubset(self.orders[shuffles[stop]])
        ):
            stop += 1
        return shuffles[start:stop]

    def _exchange(self, card: Card, other: Card, span: Sequence[Shuffle]) -> None:
        for shuffle in span:
            order = self.orders[shuffle]
            order[:] = [other if each == card else card if each == other else each for each in order]
        touched = {*self._about[card], *self._about[other]}
        self.broken = self.broken - touched | {at for at in touched if not self._holds(self._claims[at])}

    def _holds(self, claim: Claim) -> bool:
        return any(self._card_at(slot) == claim.card for slot in claim.slots) == claim.present

    def _card_at(self, slot: Slot) -> Card:
        return self.orders[slot.shuffle][slot.place]
