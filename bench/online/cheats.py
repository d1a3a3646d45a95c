"""The ways in which one player's device can cheat, and what the other devices must make of each."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from red7core.cards import ALL_CARDS
from red7core.errors import IllegalMoveError
from red7core.moves import END, Kind, Move
from red7core.online import blanks, locks
from red7core.online.audit import Foul
from red7core.online.facts import (
    CARDS_IN_A_PART,
    CardKey,
    Fact,
    Located,
    Objected,
    Passed,
    Played,
    Revealed,
    Shared,
    digest,
)
from red7core.online.table import OnlineTable
from red7core.turn import Step

from .curve import CURVE
from .world import World

_NO_POINT = "/" * 44


class Cheat(NamedTuple):
    """A change to what an honest device would say."""

    forge: Callable[[Fact, OnlineTable, Random], list[Fact] | None]
    """Gives what to say in place of a fact, or None if the fact offers no chance."""
    fouls: tuple[Foul, ...] = ()
    """What the check may find. With none, it must still give a record."""
    lasting: bool = False
    """It takes every chance after its first."""
    withholds: bool = False
    """Its true secret never comes, so it is named for that."""


def _pass(change: Callable[[tuple[str, ...]], tuple[str, ...]], *, as_well: bool = False) -> Cheat:
    def forge(fact: Fact, _table: OnlineTable, _random: Random) -> list[Fact] | None:
        if not isinstance(fact, Passed) or len(fact.points) < 4:
            return None
        return [replace(fact, points=change(fact.points)), *([fact] if as_well else [])]

    return Cheat(forge, (Foul.TWO_STORIES, Foul.OTHER_SHUFFLE) if as_well else (Foul.OTHER_SHUFFLE,))


def _shares(change: Callable[[tuple[str, ...]], tuple[str, ...]], *, as_well: bool = False) -> Cheat:
    def forge(fact: Fact, _table: OnlineTable, _random: Random) -> list[Fact] | None:
        if not isinstance(fact, Shared):
            return None
        return [replace(fact, points=change(fact.points)), *([fact] if as_well else [])]

    return Cheat(forge, (Foul.TWO_STORIES, Foul.OTHER_CARDS) if as_well else (Foul.OTHER_CARDS,))


def _two_cards_swapped(points: tuple[str, ...]) -> tuple[str, ...]:
    return points[2:4] + points[:2] + points[4:]


def _first_doubled(points: tuple[str, ...]) -> tuple[str, ...]:
    return (CURVE.combine((2, points[0])), *points[1:])


def _own_deck(fact: Fact, table: OnlineTable, _random: Random) -> list[Fact] | None:
    """The first deck is laid in an order that the cheat knows. It still holds 49 different cards."""
    if not (isinstance(fact, Passed) and table.tree):
        return None
    decks, shuffle = table.tree.decks, table.tree.now.layout.shuffles[0]
    if fact.at not in (pile.name for pile in decks.piles(shuffle)):
        return None
    joint_key = CURVE.combine(*((1, decks.card_keys[seat]) for seat in shuffle.people))
    cards = sorted(ALL_CARDS)[fact.part * CARDS_IN_A_PART :][:CARDS_IN_A_PART]
    points = (point for card in cards for point in locks.locked(CURVE, card, joint_key))
    return [replace(fact, points=tuple(points))]


def _other_palette_card(fact: Fact, table: OnlineTable, random: Random) -> list[Fact] | None:
    """The last to share a palette card sees it first, and bends their share so that it opens to another."""
    if not (isinstance(fact, Shared) and table.tree and table.seat is not None):
        return None
    decks, slot = table.tree.decks, table.tree.now.layout.palettes[table.seat]
    true = decks.open(slot, {table.seat: locks.card_secret(table.ticket.private_key)})
    if not true or slot.place not in fact.places or decks.piles(slot.shuffle)[-1].name != fact.at:
        return None
    shift = locks.card_number(CURVE, true) - locks.card_number(
        CURVE, random.choice(sorted(ALL_CARDS - {true}))
    )
    points = [
        CURVE.combine((1, point), (shift, CURVE.base)) if place == slot.place else point
        for place, point in zip(fact.places, fact.points, strict=True)
    ]
    return [replace(fact, points=tuple(points))]


def _legal_in_the_open(table: OnlineTable, turns: Iterable[tuple[Move, ...]]) -> list[Fact] | None:
    assert table.tree
    stage = table.tree.now
    for moves in turns:
        try:
            stage.after(Played(stage.mark, moves))
        except IllegalMoveError:
            continue
        return [Played(stage.mark, moves)]
    return None


def _card_not_held(fact: Fact, table: OnlineTable, random: Random) -> list[Fact] | None:
    if not (isinstance(fact, Played) and table.tree and table.view().turn):
        return None
    cards = sorted(ALL_CARDS - table.view().hand - blanks.placed(table.tree.now.game))
    random.shuffle(cards)
    return _legal_in_the_open(table, ((Move(Kind.PLAY, card), END) for card in cards))


def _skipped_action(fact: Fact, table: OnlineTable, _random: Random) -> list[Fact] | None:
    """A 1 must take a card if the hand allows it, and only the hand's owner knows whether it does."""
    if not (isinstance(fact, Played) and (turn := table.view().turn)):
        return None
    plays = (move for move in turn.legal_moves() if turn.after(move).step is Step.TAKE)
    return _legal_in_the_open(table, ((play, END) for play in plays))


def _other_slot(fact: Fact, _table: OnlineTable, _random: Random) -> list[Fact] | None:
    return [replace(fact, place=fact.place - 1 if fact.place else 1)] if isinstance(fact, Located) else None


def _second_key(fact: Fact, table: OnlineTable, _random: Random) -> list[Fact] | None:
    key: CardKey = locks.card_key(CURVE, digest("another secret"), table.key)
    return [fact, key] if isinstance(fact, Played) else None


def _false_alarm(fact: Fact, _table: OnlineTable, _random: Random) -> list[Fact] | None:
    return [Objected(fact.at, (0,))] if isinstance(fact, Played) else None


def _false_secret(fact: Fact, _table: OnlineTable, _random: Random) -> list[Fact] | None:
    return [replace(fact, secret=digest("another secret"))] if isinstance(fact, Revealed) else None


def _withholding(cheat: Cheat | None = None) -> Cheat:
    """With its secret kept back, a cheat's foul can no longer be proved."""

    def forge(fact: Fact, table: OnlineTable, random: Random) -> list[Fact] | None:
        if isinstance(fact, Revealed):
            return []
        return cheat.forge(fact, table, random) if cheat else None

    return Cheat(forge, (Foul.IMPOSSIBLE,) if cheat else (), lasting=True, withholds=True)


VANISHING = Cheat(lambda _fact, table, _random: [] if table.seating else None, lasting=True, withholds=True)
"""No cheat, but it looks the same to the others: from some fact on, the device says nothing."""
CHEATS = {
    "stacks the deck": _pass(_two_cards_swapped),
    "deals a deck of its own": Cheat(_own_deck, (Foul.OTHER_SHUFFLE,), lasting=True),
    "copies a card": _pass(lambda points: points[:2] + points[:2] + points[4:]),
    "drops a card": _pass(lambda points: points[2:]),
    "spoils a card": _pass(_first_doubled),
    "passes no point": _pass(lambda points: (_NO_POINT, *points[1:])),
    "passes twice": _pass(_two_cards_swapped, as_well=True),
    "gives a false share": _shares(_first_doubled),
    "shares no point": _shares(lambda points: (_NO_POINT, *points[1:])),
    "shares twice": _shares(_first_doubled, as_well=True),
    "changes a palette card": Cheat(_other_palette_card, (Foul.OTHER_CARDS,)),
    "plays a card not held": Cheat(_card_not_held, (Foul.ILLEGAL_TURN,)),
    "skips an action": Cheat(_skipped_action, (Foul.ILLEGAL_TURN,)),
    "leaves another card out": Cheat(_other_slot, (Foul.OTHER_SHUFFLE,)),
    "changes its key": Cheat(_second_key, (Foul.TWO_STORIES,)),
    "raises a false alarm": Cheat(_false_alarm),
    "withholds its secret": _withholding(),
    "tells a false secret": Cheat(_false_secret, lasting=True, withholds=True),
    "deals its own deck and withholds": _withholding(Cheat(_own_deck)),
    "shares falsely and withholds": _withholding(_shares(_first_doubled)),
    "plays cards not held and withholds": _withholding(Cheat(_card_not_held)),
}


class OddOneOut:
    """The one player at a table who cheats or vanishes, once they have let some chances pass."""

    def __init__(self, cheat: Cheat, key: str, world: World, *, after: int) -> None:
        self.cheat, self.key, self._world, self._chances_left = cheat, key, world, after
        self.began: float | None = None
        """When they first said something else than an honest device would."""

    def take_over(self, table: OnlineTable) -> None:
        """Have a page of this player's say what the cheat would."""
        honest_say = table.mailbox.say

        def say(facts: Iterable[Fact], now: float) -> None:
            honest_say([each for fact in facts for each in self._instead_of(fact, table)], now)

        table.mailbox.say = say  # type: ignore[method-assign]

    def _instead_of(self, fact: Fact, table: OnlineTable) -> list[Fact]:
        forged = self.cheat.forge(fact, table, self._world.random)
        if forged is None or (self.began and not self.cheat.lasting) or table.ledger.holds(table.key, fact):
            return [fact]
        if self._chances_left:
            self._chances_left -= 1
            return [fact]
        self.began = self.began or self._world.now
        return forged
