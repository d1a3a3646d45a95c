"""Tables that release 1.0.0 began, at which the host's device dealt from a seed.

Their turns still count, and the round in hand is played out. As soon as it would take the dealer to go on,
the players shuffle and deal together, and the host's device reveals its seed for the record. With the draw
or the actions that is at once: the round is dealt again, and the scores and the banked cards stay.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from ..cards import Card, parse_cards
from ..deck import shuffled
from ..errors import Red7Error
from .decks import Decks
from .facts import Fact, Old, Played, digest
from .layout import Claim, Shuffle, Slot
from .ledger import Ledger
from .lobby import Seating
from .locks import Curve
from .stage import Stage, mark_after
from .tree import GameTree


def tree_of(seating: Seating, ledger: Ledger, curve: Curve, seat: int, private_key: str) -> GameTree:
    """A game's tree, whichever release began it."""
    if ledger.holds(seating.host, Old("began")):
        return _DealersTree(seating, ledger, curve, seat, private_key)
    return GameTree(seating, ledger, curve)


class _DealersDecks(Decks):
    """Decks whose first shuffles have no passes, and open only as far as the dealer told this device."""

    def __init__(self, curve: Curve, seating: Seating, seat: int) -> None:
        super().__init__(curve, seating.keys)
        self.told: dict[Slot, Card] = {}
        self._seat, self._draws = seat, seating.terms.rules.draw or seating.terms.rules.actions

    def open(self, slot: Slot, secrets: Mapping[int, str]) -> Card | None:
        return super().open(slot, secrets) if slot.shuffle.since else self.told.get(slot)

    def awaited(self, slots: Iterable[Slot], holder: int | None = None) -> set[int]:
        slots = list(slots)
        if all(slot.shuffle.since for slot in slots):
            return super().awaited(slots, holder)
        untold = holder == self._seat and not all(slot in self.told for slot in slots)
        return set(slots[0].shuffle.people) if holder is None or untold or self._draws else set()


class _DealersTree(GameTree):
    """A tree whose first stages the host dealt."""

    def __init__(self, seating: Seating, ledger: Ledger, curve: Curve, seat: int, private_key: str) -> None:
        super().__init__(seating, ledger, curve)
        self.decks = self._decks = _DealersDecks(curve, seating, seat)
        self._seat = seat
        self._own_secret = digest("red7 deal", private_key) if seat == seating.host_seat else ""
        self._palettes_at: dict[str, tuple[Card, ...]] = {}
        self._shown: dict[str, tuple[Card, ...]] = {}
        """By mark: the hand or the drawn card that the dealer showed this device's player."""
        self._refused: set[str] = set()
        self._secret = ""

    def is_locked(self, shuffle: Shuffle) -> bool:
        return bool(shuffle.since)

    def secrets_awaited(self) -> set[int]:
        if self.now.layout.since:
            return super().secrets_awaited()
        return set() if self._secret else {self.seating.host_seat}

    def extra_duties(self) -> list[Fact]:
        stage, people = self.now, self.now.layout.people
        if stage.layout.since or self.finish():
            owed = self._own_secret and not self._secret
            return [Old(f"revealed\t{stage.mark}\t{self._own_secret}\t")] if owed else []
        stuck = (
            self._secret or stage.undealt or self.decks.awaited(stage.layout.slots(self._seat), self._seat)
        )
        if self._seat in people and (stuck or any(map(self.has_gone, people))):
            return [Old(f"resumed\t{stage.mark}")]
        return []

    def extra_claims(self, stage: Stage) -> tuple[list[Claim], set[int]]:
        shuffles = [each for each in stage.layout.shuffles if not self.is_locked(each)]
        if self._secret or not shuffles:
            dealt = self._dealt_by(self._secret, shuffles)
            return [Claim(card, (slot,)) for slot, card in dealt.items()], set()
        claims = [
            Claim(card, each.layout.slots(self._seat))
            for each in self.line(stage)
            for card in self._shown.get(each.mark, ())
            if card not in each.layout.hands[self._seat]
        ]
        return claims, {self.seating.host_seat}

    def _dealt_by(self, secret: str, shuffles: Sequence[Shuffle]) -> dict[Slot, Card]:
        seed = int(digest("red7 seed", secret, *sorted(self.seating.began.keys)), 16)
        cards: dict[Slot, Card] = {}
        for number, shuffle in enumerate(shuffles):
            pile = [cards[each] if isinstance(each, Slot) else each for each in shuffle.cards]
            for _seat, stray in shuffle.strays:
                if stray not in pile:
                    raise Red7Error("A card was played that nobody was dealt.")
                pile.remove(stray)
            cards |= {Slot(shuffle, place): card for place, card in enumerate(shuffled(pile, seed, number))}
        return cards

    def _take(self, seat: int, fact: Fact) -> Iterator[str]:
        yield from super()._take(seat, fact)
        if not isinstance(fact, Old):
            return
        by_host = seat == self.seating.host_seat
        with suppress(Red7Error):
            match fact.line.split("\t"):
                case ["resumed" | "replaced", mark]:
                    self._unread[mark].append((seat, fact))
                    yield mark
                case ["dealt", mark, cards] if by_host:
                    self._palettes_at.setdefault(mark, parse_cards(cards.split()))
                    self._acted[mark].add(seat)
                case ["shown", mark, shown_to, cards] if by_host and shown_to == str(self._seat):
                    self._shown.setdefault(mark, parse_cards(cards.split()))
                case ["refused", mark] if by_host:
                    self._refused.add(mark)
                case ["revealed", _mark, secret, _resigner] if digest(secret) == self.seating.terms.salt:
                    self._secret = secret

    def _palettes(self, stage: Stage) -> Sequence[Card | None]:
        if stage.layout.since:
            return super()._palettes(stage)
        layout = stage.layout
        if self._own_secret:
            self._decks.told |= self._dealt_by(self._own_secret, layout.shuffles)
        else:  # Which of a hand's slots has which card does not matter.
            hand = (card for card in self._shown.get(stage.mark, ()) if card not in layout.hands[self._seat])
            self._decks.told |= dict(zip(layout.slots(self._seat), hand, strict=False))
        return self._palettes_at.get(stage.mark) or [None]

    def _step(self, stage: Stage, seat: int, fact: Fact) -> Stage | None:
        people = stage.layout.people
        if not isinstance(fact, Old):
            refused = isinstance(fact, Played) and mark_after(fact) in self._refused
            return None if refused else super()._step(stage, seat, fact)
        if stage.layout.since or stage.game.winners or seat not in people:
            return None
        if fact.line.startswith("resumed"):
            return self._dealt_again(stage, fact, people)
        if stage.undealt:  # Whose seat is meant is not known until the first player is.
            self._unread[stage.mark].append((seat, fact))
            return None
        if seat != self.seating.host_seat or stage.mover == seat:
            return None
        # The dealer gave the mover's seat to a bot, which played on with the same cards.
        people = tuple(each for each in people if each != stage.mover)
        return replace(
            stage,
            mark=digest(fact.line)[:16],
            game=replace(stage.game, setup=self.seating.handing_over(stage.game.setup, people)),
            layout=replace(stage.layout, people=people),
            before=stage.mark,
            cause=fact,
            claims=(),
        )
