"""An onlooker who hears all that is said at a table, and tries every player's secret on every card."""

from collections.abc import Mapping

from red7core.cards import ALL_CARDS
from red7core.online import locks
from red7core.online.facts import Passed, Revealed, Shared
from red7core.online.layout import Shuffle, Slot
from red7core.online.ledger import Ledger
from red7core.online.lobby import Seating
from red7core.online.tree import GameTree

from .curve import CURVE

_CARDS = {CURVE.combine((locks.card_number(CURVE, card), CURVE.base)) for card in ALL_CARDS}


class Onlooker:
    """No device can hold more than the onlooker does, but for its own secret."""

    def __init__(self, seating: Seating, private_keys: Mapping[int, str]) -> None:
        self.tree = GameTree(seating, Ledger(), CURVE)
        self._secrets = {seat: locks.card_secret(key) for seat, key in private_keys.items()}
        self._tried: dict[Slot, int] = {}
        """How many shares each slot had when it was last tried."""
        self._allowed: set[tuple[int, Slot]] = set()
        self._shuffles: set[Shuffle] = set()
        self._done: set[Shuffle] = set()
        self._stages_seen = self._facts_seen = 0

    def check(self) -> None:
        """Fail if somebody can open a card that the game has not given them, or knows a deck's order."""
        tree = self.tree
        news = tree.ledger.entries[self._facts_seen :]
        self._facts_seen += len(news)
        tree.follow()
        stages = list(tree.stages.values())
        for stage in stages[self._stages_seen :]:
            layout = stage.layout
            self._allowed |= {(person, slot) for person in layout.people for slot in layout.palettes}
            self._allowed |= {
                (layout.holder(s), slot) for s in range(len(layout.hands)) for slot in layout.slots(s)
            }
        self._stages_seen = len(stages)
        for stage in stages[-8:]:
            self._shuffles.update((stage.next_deal or stage.layout).shuffles[-2:])
        piles = {fact.at for _author, fact in news if isinstance(fact, Passed | Shared)}
        for shuffle in filter(tree.decks.is_done, self._shuffles):
            if shuffle in self._done and tree.decks.piles(shuffle)[-1].name not in piles:
                continue
            self._done.add(shuffle)
            assert len(set(shuffle.passers)) == min(len(shuffle.people), 2), (
                "One person knows a deck's order."
            )
            for slot in shuffle.slots:
                self._try(slot)
        for seat in tree.now.layout.people if not tree.finish() else ():
            assert tree.has_gone(seat) or not tree.said(seat, Revealed), "A secret is out too soon."

    def _try(self, slot: Slot) -> None:
        decks, people = self.tree.decks, slot.shuffle.people
        shares = {seat: share for seat in people if (share := decks.share_of(seat, slot))}
        if len(shares) == self._tried.get(slot) or len(people) == 1:  # Alone with bots, one holds every card.
            return
        self._tried[slot] = len(shares)
        card = decks.piles(slot.shuffle)[-1].cards[slot.place]
        for person in people:
            held = shares | {person: locks.share(CURVE, self._secrets[person], card)}
            if CURVE.combine((1, card.body), *((-1, share) for share in held.values())) in _CARDS:
                assert (person, slot) in self._allowed, f"Seat {person} can peek at place {slot.place}."
