"""How Fox answers a try at a puzzle, and what is said about it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from ..bots.base import Moves
from ..cards import NO_CARDS, Cards, highest_first
from ..game import Game
from ..jobs import result_of
from ..language.players import OPPONENT_NAMES
from ..language.turns import deed
from ..language.words import listing, sentences, the_card
from ..message import Text, _, ngettext
from ..moves import END, Kind
from ..turn import with_seat
from .exercise import Verdict, WentOut, played_out
from .reasons import Reason
from .solver import Position, Solver

DEFENDER = "fox"
_DEFENDER_SEAT = 1


@dataclass(frozen=True)
class Defended(Reason):
    """The player's turn wins, and the defender answers it as well as can be."""

    defence: Moves
    turns_to_win: int

    def words(self) -> Text:
        task = ngettext(
            "You can win in {count} more turn.", "You can win in {count} more turns.", self.turns_to_win
        )
        return sentences(_told(self.defence), task)


@dataclass(frozen=True)
class Solved(Reason):
    """The defender cannot answer."""

    out_of_cards: bool
    open_hands: bool

    def words(self) -> Text:
        if self.out_of_cards:
            return _("Fox has no cards left, so the round is yours.")
        if self.open_hands:
            return _("Fox has no way to take the lead, so the round is yours.")
        return _("No hand that Fox can hold takes the lead, so the round is yours.")


@dataclass(frozen=True)
class Refuted(Reason):
    """The player's turn stays in, but loses to an answer."""

    answer: Moves
    turns_left: int
    """How many more turns the player can stay in."""

    def words(self) -> Text:
        fate = ngettext(
            "At best you last {count} more turn, and it ends as the table shows.",
            "At best you last {count} more turns, and it ends as the table shows.",
            self.turns_left,
        )
        return sentences(_told(self.answer), fate if self.turns_left else _("You have no answer."))


@dataclass(frozen=True)
class Risky(Reason):
    """The player's turn stays in, but loses if the hidden hand holds certain cards."""

    feared: Cards

    def words(self) -> Text:
        cards = listing(map(the_card, highest_first(self.feared)))
        return _("Fox may hold {cards}. Then you lose, as the table shows.", cards=cards)


def answering(before: Game, turn: Moves, *, open_hands: bool) -> Iterator[Verdict | None]:
    """A job that answers a winning turn with the best defence, and any other with the line that beats it."""
    solver = Solver(before, open_hands=open_hands)
    after = solver.turns(solver.start).get(turn)
    if after is None:
        yield Verdict(False, WentOut(played_out(before, turn), before.setup.players))
        return
    if (yield from result_of(solver.loses(after))):
        verdict = yield from result_of(_defending(solver, after, open_hands=open_hands))
    else:
        line = yield from result_of(solver.best_line(after))
        turns_left = len(line) // 2 - 1  # Every second turn is the player's, and their last one goes out.
        verdict = Verdict(False, Refuted(line[0], turns_left), tuple(chain.from_iterable(line)))
    yield verdict if open_hands else _with_fitting_hand(verdict, before.play_all(turn))


def _defending(solver: Solver, position: Position, *, open_hands: bool) -> Iterator[Verdict | None]:
    defence = yield from result_of(solver.best_turn(position))
    if defence == (END,):
        yield Verdict(True, Solved(not position.mover.hand_size, open_hands), defence, solved=True)
        return
    length = yield from result_of(solver.length(solver.turns(position)[defence]))
    yield Verdict(True, Defended(defence, length), defence)


def _with_fitting_hand(verdict: Verdict, game: Game) -> Verdict:
    """Deal the hidden hand again so that it holds the cards of the reply, and luck solves no puzzle."""
    start, unseen = game.setup.position, game.view(1 - _DEFENDER_SEAT).unseen
    assert start
    needed = NO_CARDS.union(move.card for move in verdict.reply if move.card) & unseen
    ranked = [*highest_first(needed), *highest_first(unseen - needed)]
    held = len(game.table.hands[_DEFENDER_SEAT])
    hand = (start.hands[_DEFENDER_SEAT] - unseen).union(ranked[:held])
    table = replace(
        start,
        hands=with_seat(start.hands, _DEFENDER_SEAT, hand),
        deck=replace(start.deck, cards=tuple(ranked[held:])),
    )
    redealt = Game.begin(replace(game.setup, position=table)).play_all(game.moves)
    return replace(verdict, reason=verdict.reason if verdict.accepted else Risky(needed), redealt=redealt)


def _told(turn: Moves) -> Text:
    """A turn of the defender's in one sentence. The table shows the steps of an action."""
    first, *rest = turn
    if first.card and any(move.kind in (Kind.PLAY, Kind.TO_DECK) for move in rest):
        return _("Fox plays {card}, and uses its action.", card=the_card(first.card))
    return deed(OPPONENT_NAMES[DEFENDER], turn)
