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
from red7core.online.facts import CardKey, Fact, Located, Objected, Passed, Played, Revealed, Shared, digest
from red7core.online.table import OnlineTable
from red7core.turn import Step

from .curve import CURVE

_NO_POINT = "/" * 44


class Cheat(NamedTuple):
    """A change to what an honest device would say."""

    forge: Callable[[Fact, OnlineTable, Random], list[Fact] | None]
    """Gives what to say in place of a fact, or None if the fact offers no chance."""
    fouls: tuple[Foul, ...] = ()
    """The check must name the cheat for one of these. With none, it must still give a record."""
    withheld: bool = False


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
    return [Objected(fact.at)] if isinstance(fact, Played) else None


def _secret(told: str | None) -> Cheat:
    def forge(fact: Fact, _table: OnlineTable, _random: Random) -> list[Fact] | None:
        if not isinstance(fact, Revealed):
            return None
        return [replace(fact, secret=told)] if told else []

    return Cheat(forge, withheld=True)


CHEATS = {
    "stacks the deck": _pass(_two_cards_swapped),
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
    "withholds its secret": _secret(None),
    "tells a false secret": _secret(digest("another secret")),
}
