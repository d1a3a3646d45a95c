"""The keys, passes and shares that a device holds: which cards they open, and whose are still missing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..cards import Card
from ..errors import Red7Error
from . import locks
from .facts import CARDS_IN_A_PART, CardKey, Fact, Located, Passed, Point, Shared, digest
from .layout import Shuffle, Slot
from .locks import Curve, LockedCard


class Pile(NamedTuple):
    """A shuffle's cards before or after a pass."""

    name: str
    """A hash of all that led to it, so a pass or a share is only ever judged by what its author saw."""
    cards: tuple[LockedCard, ...] = ()
    """Empty before the first pass: only its maker needs them."""


class Decks:
    """The shuffles of one game, as far as they have come."""

    def __init__(self, curve: Curve, keys: Sequence[str | None]) -> None:
        self.curve, self._keys = curve, keys
        self.card_keys: dict[int, Point] = {}
        self.unproved: set[int] = set()
        """The seats that gave a key without proving it theirs."""
        self.two_faced: set[int] = set()
        """The seats that have said two things where their secret allows only one."""
        self.heard = [0] * len(keys)
        """For each seat, how many facts about the cards have come from it."""
        self._said: dict[tuple[type, int, str, int], Any] = {}
        self._piles: dict[Shuffle, list[Pile]] = {}
        self._opened: dict[tuple[Slot, frozenset[int]], Card] = {}

    def take(self, seat: int, fact: Fact) -> None:
        """Take in a fact of a seated person, if it is about the cards."""
        self.heard[seat] += isinstance(fact, CardKey | Located | Passed | Shared)
        match fact:
            case CardKey() if locks.is_proved(self.curve, fact, self._keys[seat] or ""):
                self._note((CardKey, seat, "", 0), fact.point)
                self.card_keys.setdefault(seat, fact.point)
            case CardKey():
                self.unproved.add(seat)
            case Located():
                self._note((Located, seat, fact.at, fact.card), fact.place)
            case Passed():
                self._note((Passed, seat, fact.at, fact.part), fact.points)
            case Shared():
                for place, point in zip(fact.places, fact.points, strict=False):
                    self._note((Shared, seat, fact.at, place), point)

    # How far things have come

    def piles(self, shuffle: Shuffle) -> list[Pile]:
        """A shuffle's cards before the first pass and after each that has come. Empty until it can begin."""
        piles = self._piles.setdefault(shuffle, [])
        if not piles and not self._awaited_to_begin(shuffle):
            keys = [self.card_keys[seat] for seat in shuffle.people]
            sources = [self.piles(source)[-1].name for source in shuffle.sources]
            left_out = map(str, self.left_out(shuffle))
            piles.append(Pile(digest(shuffle.name, *keys, *sources, *left_out)[:16]))
        while 0 < len(piles) <= len(shuffle.passers) and (pile := self._next_pile(shuffle, piles)):
            piles.append(pile)
        return piles

    def is_done(self, shuffle: Shuffle) -> bool:
        """Whether all of a shuffle's passes have come."""
        return len(self.piles(shuffle)) > len(shuffle.passers)

    def left_out(self, shuffle: Shuffle) -> list[int | None]:
        """For each stray, its place among the cards that go into a shuffle, once its holder has said so."""
        return [self._said.get((Located, seat, shuffle.name, card)) for seat, card in shuffle.strays]

    def inputs(self, shuffle: Shuffle) -> list[Slot | Card]:
        """What goes into a shuffle, without the strays."""
        left_out = self.left_out(shuffle)
        return [each for place, each in enumerate(shuffle.cards) if place not in left_out]

    def share_of(self, seat: int, slot: Slot) -> Point | None:
        """A person's share of a slot whose shuffle is done, if they have given it."""
        return self._said.get((Shared, seat, self._piles[slot.shuffle][-1].name, slot.place))

    def awaited(self, slots: Iterable[Slot], holder: int | None = None) -> set[int]:
        """The people who can do something now towards opening some slots: to their holder, or else to all."""
        awaited: set[int] = set()
        for slot in slots:
            if self.is_done(slot.shuffle):
                others = (seat for seat in slot.shuffle.people if seat != holder)
                awaited.update(seat for seat in others if not self.share_of(seat, slot))
            else:
                awaited |= self._awaited_to_pass(slot.shuffle)
        return awaited

    def open(self, slot: Slot, secrets: Mapping[int, str]) -> Card | None:
        """A slot's card, if the shares and some people's secrets suffice. Raises Red7Error for no card."""
        known = slot, frozenset(secrets)
        if known not in self._opened:
            if not self.is_done(slot.shuffle):
                return None
            given = {seat: self.share_of(seat, slot) for seat in slot.shuffle.people}
            if not all(point or seat in secrets for seat, point in given.items()):
                return None
            card = self._locked(slot)
            shares = [point or locks.share(self.curve, secrets[seat], card) for seat, point in given.items()]
            self._opened[known] = locks.opened(self.curve, card, shares)
        return self._opened[known]

    # What a person can add. Each raises Red7Error if it has to build on nonsense.

    def shuffling(self, shuffle: Shuffle, seat: int, secret: str) -> Iterator[Fact]:
        """Whatever a person can now do towards a shuffle."""
        for (holder, card), place in zip(shuffle.strays, self.left_out(shuffle), strict=True):
            if holder == seat and place is None:
                yield Located(shuffle.name, card, self._place_of(card, shuffle, {seat: secret}))
        piles = self.piles(shuffle)
        if not piles or self.is_done(shuffle) or shuffle.passers[len(piles) - 1] != seat:
            return
        joint_key = self.curve.combine(*((1, self.card_keys[each]) for each in shuffle.people))
        cards = piles[-1].cards or [
            self._locked(each) if isinstance(each, Slot) else locks.locked(self.curve, each, joint_key)
            for each in self.inputs(shuffle)
        ]
        if len(cards) != shuffle.size:
            raise Red7Error("A shuffle has the wrong number of cards.")
        cards = locks.passed(self.curve, secret, piles[-1].name, cards, joint_key)
        for part, start in enumerate(range(0, len(cards), CARDS_IN_A_PART)):
            points = (point for card in cards[start : start + CARDS_IN_A_PART] for point in card)
            yield Passed(piles[-1].name, part, tuple(points))

    def sharing(self, slots: Sequence[Slot], seat: int, secret: str, mark: str) -> Iterator[Shared]:
        """A person's shares of some slots, as far as they are shuffled and the shares not yet given."""
        for shuffle in filter(self.is_done, dict.fromkeys(slot.shuffle for slot in slots)):
            if owed := sorted({s for s in slots if s.shuffle == shuffle and not self.share_of(seat, s)}):
                points = tuple(locks.share(self.curve, secret, self._locked(slot)) for slot in owed)
                yield Shared(self.piles(shuffle)[-1].name, mark, tuple(slot.place for slot in owed), points)

    def _note(self, subject: tuple[type, int, str, int], value: object) -> None:
        if self._said.setdefault(subject, value) != value:
            self.two_faced.add(subject[1])

    def _awaited_to_begin(self, shuffle: Shuffle) -> set[int]:
        places = zip(shuffle.strays, self.left_out(shuffle), strict=True)
        awaited = {seat for (seat, _card), place in places if place is None}
        awaited.update(seat for seat in shuffle.people if seat not in self.card_keys)
        return awaited.union(*map(self._awaited_to_pass, shuffle.sources))

    def _awaited_to_pass(self, shuffle: Shuffle) -> set[int]:
        if piles := self.piles(shuffle):
            return set(shuffle.passers[len(piles) - 1 : len(piles)])
        return self._awaited_to_begin(shuffle)

    def _next_pile(self, shuffle: Shuffle, piles: Sequence[Pile]) -> Pile | None:
        passer, name = shuffle.passers[len(piles) - 1], piles[-1].name
        count = len(range(0, shuffle.size, CARDS_IN_A_PART))
        parts = [self._said.get((Passed, passer, name, part), ()) for part in range(count)]
        if not all(parts):
            return None
        points = [point for part in parts for point in part]
        return Pile(digest(name, *points)[:16], tuple(map(LockedCard, points[::2], points[1::2])))

    def _locked(self, slot: Slot) -> LockedCard:
        cards = self._piles[slot.shuffle][-1].cards
        if len(cards) != slot.shuffle.size:
            raise Red7Error("A shuffle has the wrong number of cards.")
        return cards[slot.place]

    def _place_of(self, card: Card, shuffle: Shuffle, secrets: Mapping[int, str]) -> int:
        for place, each in enumerate(shuffle.cards):
            if isinstance(each, Slot) and self.open(each, secrets) == card:
                return place
        raise Red7Error("A card was played that its player never had.")
