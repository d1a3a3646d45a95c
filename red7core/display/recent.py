"""What has just happened, as cards: each seat's last turn, and all since a person last had the device."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..cards import Card
from ..events import Drew, Event, Moved, RoundBegan, RoundWon, TurnEnded
from ..message import Text, _, pgettext
from ..moves import Kind

_PLAYED = pgettext("before a card, up to 8 letters", "played")
_RULE = pgettext("before a card, up to 8 letters", "rule")
_TO_DECK = pgettext("before a card, up to 8 letters", "to deck")
# Translators: with a 1's action, from another player's palette.
_TOOK = pgettext("before a card, up to 8 letters", "took")
_DREW = pgettext("before a card, up to 8 letters", "drew")
_WENT_OUT = pgettext("a player's last turn", "went out")


class Deed(NamedTuple):
    """One part of a turn: a word, and its card if that was seen."""

    kind: str
    """`played`, `rule`, `to-deck`, `drew`, `out` or `won`."""
    label: Text
    card: Card | None = None


class PastTurn(NamedTuple):
    """A turn as the whole table saw it, or the winning of a round."""

    seat: int
    deeds: tuple[Deed, ...]


def last_turns(events: Sequence[Event]) -> dict[int, tuple[Deed, ...]]:
    """Each seat's latest finished turn in the round on show."""
    began = next(at for at in reversed(range(len(events))) if isinstance(events[at], RoundBegan))
    return {turn.seat: turn.deeds for turn in _past_turns(events[began:]) if turn.deeds[0].kind != "won"}


def since_last_turn(events: Sequence[Event], seat: int) -> list[PastTurn]:
    """What the others have done since a seat's last turn."""
    own = (at for at, event in enumerate(events) if isinstance(event, TurnEnded) and event.seat == seat)
    return list(_past_turns(events[max(own, default=-1) + 1 :]))


def _past_turns(events: Sequence[Event]) -> Iterator[PastTurn]:
    deeds: list[Deed] = []
    for event in events:
        if isinstance(event, Moved):
            deeds.append(_moving(event))
        elif isinstance(event, Drew):
            deeds.append(Deed("drew", _DREW, event.card))
        elif isinstance(event, TurnEnded):
            yield PastTurn(event.seat, (*deeds,) if event.survived else (*deeds, Deed("out", _WENT_OUT)))
            deeds = []
        elif isinstance(event, RoundWon):
            yield PastTurn(event.seat, (Deed("won", _("won the round: +{number}", number=event.points)),))


def _moving(moved: Moved) -> Deed:
    card = moved.move.card
    if moved.move.kind is Kind.PLAY:
        return Deed("played", _PLAYED, card)
    if moved.move.kind is Kind.DISCARD:
        return Deed("rule", _RULE, card)
    return Deed("to-deck", _TO_DECK if moved.owner == moved.seat else _TOOK, card)
