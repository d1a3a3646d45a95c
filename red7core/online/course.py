"""The course of a game: which turns count, given the facts that a device holds.

Every turn names the mark that it follows, so a replayed or stale turn fits nowhere. Two turns can still
follow one mark: from a seat that is open on two devices, or from a guest who moves just as the host
hands their seat to a bot. Then the branch that the host has acted on counts, or else the longer one.
The host never deals on two branches, and nobody can take back a turn that has been answered.
"""

from __future__ import annotations

import sys
from contextlib import suppress
from dataclasses import dataclass, replace

from ..errors import IllegalMoveError
from ..events import Drew, Event, RoundBegan
from ..game import Game
from ..play.referee import ends_round
from ..setup import Setup
from . import blanks
from .facts import Dealt, Fact, Left, Played, Refused, Replaced, Resigned, Revealed, Shown, digest, write_fact
from .ledger import Ledger
from .lobby import Company

_ALL = sys.maxsize


@dataclass(frozen=True, slots=True)
class Stage:
    """A point in the game."""

    mark: str
    game: Game
    """Whole on the host's device, and with blanks on a guest's."""
    cause: Played | Replaced | None = None
    by_host: bool = False
    replaced: frozenset[int] = frozenset()
    """The seats that have been handed to a bot."""
    new_round: bool = False
    drawer: int | None = None
    """The seat that has just drawn an unseen card."""
    undealt: bool = False
    """This device has not been told the new round's cards yet."""
    last_round: tuple[Game, Game] | None = None
    """The game just before and just after the last move of the latest finished round."""


def mark_after(fact: Played | Replaced) -> str:
    """The mark that a turn or a replacement leads to."""
    return digest(write_fact(fact))[:16]


class Course:
    """The stages that count, from the first deal to the latest turn, as one seat can follow them."""

    def __init__(self, company: Company, ledger: Ledger, seat: int, setup: Setup | None) -> None:
        """Only the host can give the setup, since it holds the seed."""
        self.company, self.ledger, self.seat, self._setup = company, ledger, seat, setup
        self.stages: list[Stage] = []
        self.illegal: dict[str, list[Played]] = {}
        """By mark: the turns that the seat to move sent there, and that the rules do not allow."""
        self._read = 0
        self._depths: dict[str, int] = {}
        """How many stages come before each mark, on whichever branch it lies."""

    @property
    def now(self) -> Stage:
        """The latest stage."""
        return self.stages[-1]

    def mover(self, stage: Stage) -> str:
        """The key that may move: the seat's own, or for a bot the host's."""
        seat = stage.game.to_move
        return (seat not in stage.replaced and self.company.keys[seat]) or self.company.host

    def deserted(self) -> bool:
        """Whether the guest to move has left, so that the host should seat a bot."""
        mover = self.mover(self.now)
        return mover != self.company.host and self.ledger.holds(mover, Left())

    def resigners(self) -> list[int]:
        """The seats whose players have resigned. One who has lost their seat to a bot no longer can."""
        playing = ((seat, key) for seat, key in enumerate(self.company.keys) if seat not in self.now.replaced)
        return [seat for seat, key in playing if key and self.ledger.holds(key, Resigned())]

    def last_word(self) -> Revealed | None:
        """The host's closing of the game, if it has really ended where and as the host says."""
        stage = self.now
        for word in () if stage.undealt else self.ledger.said(self.company.host, Revealed, stage.mark):
            if stage.game.winners or word.resigner in self.resigners():
                return word
        return None

    def follow(self) -> int:
        """Take in the ledger's new facts. Returns the index of the first stage that may have changed."""
        news, self._read = self.ledger.entries[self._read :], len(self.ledger.entries)
        keep = min((self._unaffected_by(fact) for _, fact in news), default=_ALL) if self.stages else 0
        if keep == _ALL:
            return len(self.stages)
        start = max(keep - 1, 0)
        self.stages[start:] = self._best_from(self.stages[start] if keep else self._first(), start)
        return start

    def step(self, stage: Stage, turn: Played) -> Stage:
        """The stage after a turn. Raises IllegalMoveError unless it is legal and whole."""
        game = before = stage.game if self._setup else blanks.ready_for(stage.game, self.seat, turn.moves)
        events: tuple[Event, ...] = ()
        stopped = drew = False
        for move in turn.moves:
            if stopped:
                raise IllegalMoveError("The turn goes on after its end, or before its new card is known.")
            before, game = game, game.play(move)
            events = game.events[len(before.events) :]
            drew = any(isinstance(event, Drew) and not event.card for event in events)
            stopped = drew or move.closes_turn
        if not stopped:
            raise IllegalMoveError("The turn has no end.")
        after = Stage(
            mark_after(turn),
            game,
            turn,
            by_host=self.mover(stage) == self.company.host,
            replaced=stage.replaced,
            new_round=isinstance(events[-1], RoundBegan),
            drawer=before.to_move if drew else None,
            last_round=stage.last_round,
        )
        after = self._as_told(after)
        return replace(after, last_round=(before, after.game)) if ends_round(before, game) else after

    def _unaffected_by(self, fact: Fact) -> int:
        """How many stages stay as they are, whatever a new fact leads to."""
        mark = getattr(fact, "at", "")
        depth = self._depths.get(mark)
        if depth is None:
            return _ALL
        if isinstance(fact, Refused) or depth >= len(self.stages) or self.stages[depth].mark != mark:
            return 0  # Another branch may now be the best.
        return depth if isinstance(fact, Dealt | Shown) and not self._setup else depth + 1

    def _first(self) -> Stage:
        setup = self._setup or Setup(self.company.terms.rules, self.company.players, seed=0)
        return self._as_told(Stage(self.company.first_mark, Game.begin(setup), new_round=True))

    def _as_told(self, stage: Stage) -> Stage:
        """On a guest's device, fill in the cards that the dealer has shown. Impossible ones are ignored."""
        if self._setup or not (stage.new_round or stage.drawer == self.seat):
            return stage
        host, seat = self.company.host, self.seat
        mine = [told.cards for told in self.ledger.said(host, Shown, stage.mark) if told.seat == seat]
        if stage.new_round:
            stage = replace(stage, game=blanks.undealt(stage.game, self.company.host_seat), undealt=True)
        with suppress(IllegalMoveError):
            if mine and not stage.new_round:
                return replace(stage, game=blanks.shown(stage.game, seat, frozenset(mine[0])))
            if mine and (deals := self.ledger.said(host, Dealt, stage.mark)):
                return replace(
                    stage, game=blanks.dealt(stage.game, seat, mine[0], deals[0].cards), undealt=False
                )
        return stage

    def _best_from(self, stage: Stage, depth: int) -> list[Stage]:
        branch = [stage]
        while len(options := self._options(branch[-1])) == 1:
            branch += options
        self._depths |= {each.mark: place for place, each in enumerate(branch, depth)}
        rivals = (self._best_from(option, depth + len(branch)) for option in options)
        return branch + max(rivals, key=self._weight, default=[])

    def _weight(self, branch: list[Stage]) -> tuple[int, int, str]:
        host, said = self.company.host, self.ledger.said
        acts = sum(
            bool(s.by_host or said(host, Dealt, s.mark) or said(host, Revealed, s.mark)) for s in branch
        )
        return acts, len(branch), branch[0].mark

    def _options(self, stage: Stage) -> list[Stage]:
        """The stages that may follow one."""
        host, said, mover = self.company.host, self.ledger.said, self.mover(stage)
        if stage.undealt or stage.game.winners or said(host, Revealed, stage.mark):
            return []
        options: list[Stage] = []
        self.illegal.pop(stage.mark, None)
        for turn in said(mover, Played, stage.mark):
            with suppress(IllegalMoveError):
                if not said(host, Refused, mark_after(turn)):
                    options.append(self.step(stage, turn))
                    continue
            self.illegal.setdefault(stage.mark, []).append(turn)
        for handover in said(host, Replaced, stage.mark) if mover != host else ():
            replaced = stage.replaced | {stage.game.to_move}
            options.append(
                Stage(mark_after(handover), stage.game, handover, True, replaced, last_round=stage.last_round)
            )
        return options
