"""A card that a person has picked up: what each place would do with it, and what a second tap means."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from ..cards import Card, Cards
from ..moves import Kind, Move
from ..refusals import Refusal
from ..turn import Step
from .draft import Draft
from .winning_cards import can_win, may_be_saved

ACTION_STEPS = (Step.PLAY_AGAIN, Step.MOVE_OWN, Step.TAKE)


class Promise(IntEnum):
    """How near a move comes to winning the turn."""

    FAILS = 0
    GOES_ON = 1
    WINS = 2


class Effect(NamedTuple):
    """What a move would do."""

    move: Move
    promise: Promise
    after: Draft | Refusal


class Choice(NamedTuple):
    """A chosen card."""

    card: Card
    outcomes: tuple[Effect, ...]
    """One for each place that the card could be sent to."""
    partners: Cards
    """If the card cannot win alone, the cards that complete a winning turn with it."""
    pair: tuple[Move, ...] = ()
    """The winning play and discard, if this card was chosen as a partner of the last."""

    @property
    def best(self) -> Effect:
        """The outcome to put forward."""
        return max(self.outcomes, key=lambda outcome: outcome.promise)

    @property
    def shortcut(self) -> tuple[Move, ...]:
        """What a second tap on the card does: its one winning thing, if it has just one."""
        best = self.best
        alone = sum(outcome.promise is best.promise for outcome in self.outcomes) == 1
        return self.pair or ((best.move,) if best.promise and alone else ())


def destinations(draft: Draft) -> list[Kind]:
    """The kinds of move that a chosen card could be used for now."""
    step = draft.played.step
    offered = {
        Kind.PLAY: step in (Step.OPEN, Step.PLAY_AGAIN),
        Kind.TO_DECK: step in (Step.MOVE_OWN, Step.TAKE),
        Kind.DISCARD: step in (Step.OPEN, Step.PLAYED, Step.MOVE_OWN) and not draft.held,
    }
    return [kind for kind, on_offer in offered.items() if on_offer and draft.choices]


def choose(draft: Draft, card: Card, earlier: Choice | None = None) -> Choice:
    """Weigh a card, which may complete a turn with the one chosen before it."""
    outcomes = tuple(_outcome(draft, Move(kind, card)) for kind in destinations(draft))
    wins_alone = any(outcome.promise is Promise.WINS for outcome in outcomes)
    others = () if wins_alone else draft.choices - {card}
    partners = frozenset(other for other in others if _winning_pair(draft, card, other))
    pair = _winning_pair(draft, earlier.card, card) if earlier and card in earlier.partners else ()
    return Choice(card, outcomes, partners, pair)


def _outcome(draft: Draft, move: Move) -> Effect:
    if refusal := draft.refusal_of(move):
        return Effect(move, Promise.FAILS, refusal)
    after = draft.with_move(move)
    if after.turn.step in ACTION_STEPS or after.played.blind:
        goes_on = can_win(after.played) or may_be_saved(after.played)
    elif after.turn.survives:
        return Effect(move, Promise.WINS, after)
    else:
        goes_on = bool(after.held) or can_win(after.turn)
    return Effect(move, Promise.GOES_ON if goes_on else Promise.FAILS, after)


def _winning_pair(draft: Draft, first: Card, second: Card) -> tuple[Move, ...]:
    """A winning play and discard of two cards, with no action between. The first is played if it can be."""
    for played, discarded in ((first, second), (second, first)):
        play, discard = Move(Kind.PLAY, played), Move(Kind.DISCARD, discarded)
        if not draft.held and draft.turn.allows(play):
            after = draft.turn.after(play)
            if not after.blind and after.allows(discard):
                return play, discard
    return ()
