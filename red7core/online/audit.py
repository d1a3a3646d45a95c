"""The check at the end of a game: with the secrets out, every pass, share and turn is worked out again."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ..cards import Card
from ..deck import Order
from ..errors import Red7Error
from ..game import Game
from ..jobs import result_of
from . import locks
from .facts import Objected, Point, Revealed
from .guessing import Orders, guessing, pinned_by
from .layout import Claim, Shuffle, Slot
from .locks import LockedCard
from .stage import Stage
from .tree import Finish, GameTree


class Foul(Enum):
    """What the check of a game can find."""

    OTHER_SHUFFLE = auto()  # A pass is not the one that the secret gives, or a wrong card was left out of it.
    OTHER_CARDS = auto()  # A share was false, so that somebody saw another card than the true one.
    TWO_STORIES = auto()  # The player sent two versions of a key, a pass or a share.
    ILLEGAL_TURN = auto()  # The player used a card that they did not hold, or skipped an action.
    IMPOSSIBLE = auto()  # The cards cannot have been as they seemed, and a missing secret hides why.


@dataclass(frozen=True, slots=True)
class AuditVerdict:
    """What the check of a game found."""

    game: Game | None = None
    """None after a foul."""
    foul: Foul | None = None
    cheat: int | None = None
    withheld: tuple[int, ...] = ()
    """The seats whose secret never came. The game is then not wholly checked, and some cards are guessed."""


class _CaughtError(Exception):
    def __init__(self, foul: Foul, cheat: int) -> None:
        self.foul, self.cheat = foul, cheat


def checking(tree: GameTree, finish: Finish) -> Iterator[AuditVerdict | None]:
    """The job that checks a game with whichever secrets are out, and makes its record."""
    audit = _Audit(tree, finish.stage)
    try:
        yield from audit.checking()
        game = yield from audit.recording()
    except _CaughtError as caught:
        yield AuditVerdict(None, caught.foul, caught.cheat, tuple(sorted(audit.withheld)))
    except Red7Error:
        yield AuditVerdict(None, Foul.IMPOSSIBLE, None, tuple(sorted(audit.withheld)))
    else:
        loser = finish.stopper
        if loser is not None and tree.said(loser, Objected):
            # An objection that proves groundless is a resignation. One that cannot be tried stands.
            loser = min(audit.withheld.intersection(finish.stage.layout.people), default=loser)
        ended = game if game.winners or loser is None else game.resign(loser)
        yield AuditVerdict(ended, withheld=tuple(sorted(audit.withheld)))


class _Audit:
    def __init__(self, tree: GameTree, end: Stage) -> None:
        self._tree, self._end, self._decks, self._curve = tree, end, tree.decks, tree.decks.curve
        self._secrets: dict[int, str] = {}
        self._true: dict[Slot, tuple[Card, int]] = {}
        """The card in each slot that has been checked, and the number r that it is locked with."""
        self._left_out: dict[Card, Slot] = {}
        """The slot that each stray came from, until the card is shuffled in again."""
        self._unlocked, self.withheld = tree.extra_claims(end)

    def checking(self) -> Iterator[None]:
        """Raises _CaughtError at the first thing that is false, in the order in which things build on it."""
        tree = self._tree
        if self._decks.two_faced:
            raise _CaughtError(Foul.TWO_STORIES, min(self._decks.two_faced))
        objections = [each for seat in tree.seating.people for each in tree.said(seat, Objected)]
        ends = [self._end, *(tree.stages[each.mark] for each in objections if each.mark in tree.stages)]
        self._read_secrets()
        for shuffle in dict.fromkeys(each for end in ends for each in (end.next_deal or end.layout).shuffles):
            if not tree.is_locked(shuffle) or not self._decks.piles(shuffle):
                continue
            if missing := set(shuffle.people) - self._secrets.keys():
                self.withheld |= missing
            else:
                yield from self._checking_shuffle(shuffle)
        for claim in (claim for end in ends for stage in tree.line(end) for claim in stage.claims):
            if claim.seat is not None and self._is_disproved(claim):
                raise _CaughtError(Foul.ILLEGAL_TURN, claim.seat)

    def recording(self) -> Generator[None, None, Game]:
        """The game with the order of each shuffle. Raises Red7Error if none fits the play."""
        tree, shuffles = self._tree, self._end.layout.shuffles
        claims = [*self._unlocked, *(claim for stage in tree.line(self._end) for claim in stage.claims)]
        # A deal that was made again before anybody moved is not in the record.
        claims = [claim for claim in claims if all(slot.shuffle in shuffles for slot in claim.slots)]
        for shuffle in filter(tree.is_locked, shuffles):
            claims += self._opening(shuffle)
            yield None
        inputs = {shuffle: self._inputs(shuffle, claims) for shuffle in shuffles}
        orders: Orders = yield from result_of(guessing(inputs, claims))
        seen = {(slot, claim.card) for claim in claims if claim.present for slot in claim.slots}
        game = self._end.game
        setup = game.setup.dealt_by([_marked(shuffle, orders[shuffle], seen) for shuffle in shuffles])
        return Game.begin(setup).play_all(game.moves)

    def _read_secrets(self) -> None:
        """A secret that does not fit its person's key is as good as withheld."""
        for seat, key in self._decks.card_keys.items():
            for revealed in self._tree.said(seat, Revealed):
                if self._times_base(locks.key_number(self._curve, revealed.secret)) == key:
                    self._secrets[seat] = revealed.secret

    def _checking_shuffle(self, shuffle: Shuffle) -> Iterator[None]:
        """With every secret known, each point is a known multiple of the base, which is quick to work out."""
        curve, decks = self._curve, self._decks
        keys = {seat: locks.key_number(curve, self._secrets[seat]) for seat in shuffle.people}
        for (seat, stray), place in zip(shuffle.strays, decks.left_out(shuffle), strict=True):
            if [self._truth(each)[0] for at, each in enumerate(shuffle.cards) if at == place] != [stray]:
                raise _CaughtError(Foul.OTHER_SHUFFLE, seat)
        cards, piles = list(map(self._truth, decks.inputs(shuffle))), decks.piles(shuffle)
        for passer, before, after in zip(shuffle.passers, piles, piles[1:], strict=False):
            plan = locks.pass_plan(curve, self._secrets[passer], before.name, len(cards))
            cards = [(cards[place][0], cards[place][1] + gain) for place, gain in plan]
            if after.cards != tuple(self._locked(card, r, sum(keys.values())) for card, r in cards):
                raise _CaughtError(Foul.OTHER_SHUFFLE, passer)
            yield None
        if not decks.is_done(shuffle):
            return
        self._true |= {Slot(shuffle, place): each for place, each in enumerate(cards)}
        for seat, key in keys.items():
            for place, (_card, r) in enumerate(cards):
                share = decks.share_of(seat, Slot(shuffle, place))
                if share and share != self._times_base(key * r):
                    raise _CaughtError(Foul.OTHER_CARDS, seat)
            yield None

    def _is_disproved(self, claim: Claim) -> bool:
        """Whether all of a claim's slots have been checked, and show it to be false."""
        cards = [self._true[slot][0] for slot in claim.slots if slot in self._true]
        return len(cards) == len(claim.slots) and (claim.card in cards) != claim.present

    def _truth(self, each: Slot | Card) -> tuple[Card, int]:
        return self._true[each] if isinstance(each, Slot) else (each, 1)

    def _locked(self, card: Card, r: int, joint_key: int) -> LockedCard:
        body = locks.card_number(self._curve, card) + r * joint_key
        return LockedCard(self._times_base(r), self._times_base(body))

    def _times_base(self, number: int) -> Point:
        return self._curve.combine((number % self._curve.order, self._curve.base))

    def _opening(self, shuffle: Shuffle) -> Iterator[Claim]:
        """The slots that were checked, or else that the shares and the secrets at hand open."""
        for slot in shuffle.slots:
            if card := self._true[slot][0] if slot in self._true else self._decks.open(slot, self._secrets):
                yield Claim(card, (slot,))

    def _inputs(self, shuffle: Shuffle, claims: list[Claim]) -> list[Slot | Card]:
        """What goes into a shuffle. A claim is added for each stray, whose slot may have to be guessed."""
        inputs = list(shuffle.cards)
        for (_seat, stray), place in zip(shuffle.strays, self._decks.left_out(shuffle), strict=True):
            pinned = pinned_by(claims)
            claimed = [slot for each in claims if each.present and each.card == stray for slot in each.slots]
            fitting = [slot for slot in claimed if slot in inputs and pinned.get(slot, stray) == stray]
            if not fitting:
                raise Red7Error("No slot can have held a card that was played.")
            slot = max(fitting[::-1], key=lambda slot: (slot in pinned, shuffle.cards.index(slot) == place))
            inputs.remove(slot)
            claims.append(Claim(stray, (slot,)))
            self._left_out[stray] = slot
        if not shuffle.sources:
            self._left_out.clear()
        # A stray comes back as its slot, so that the shuffles fit together whatever that is guessed to hold.
        return [each if isinstance(each, Slot) else self._left_out.pop(each, each) for each in inputs]


def _marked(shuffle: Shuffle, cards: Sequence[Card], seen: set[tuple[Slot, Card]]) -> Order:
    guessed = (card for place, card in enumerate(cards) if (Slot(shuffle, place), card) not in seen)
    return Order(tuple(cards), frozenset(guessed))
