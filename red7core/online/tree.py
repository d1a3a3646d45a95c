"""Which turns of a game count, given the facts that a device holds, and whether it is over.

Every turn names the mark that it follows, so a replayed or stale turn fits nowhere. Two steps can still
follow one mark: from a seat that is open on two devices, or from a player who moves just as a bot is given
their seat. Then the branch that more people have acted on counts. So nobody can take back a turn that has
been answered, or a card that they have been shown.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from ..cards import Card
from ..errors import IllegalMoveError, Red7Error
from ..moves import END
from .decks import Decks
from .facts import Fact, Left, Objected, Ousted, Played, Replaced, Resigned, Revealed, Shared
from .layout import Claim, Shuffle
from .ledger import Ledger
from .lobby import Seating
from .locks import Curve
from .stage import Stage

_F = TypeVar("_F", bound=Fact)


class Finish(NamedTuple):
    """Where a game has stopped."""

    stage: Stage
    stopper: int | None = None
    """The person who resigned, objected or was the last to leave, if one did."""


class GameTree:
    """Every stage that the facts lead to, and the one among them that counts."""

    def __init__(self, seating: Seating, ledger: Ledger, curve: Curve) -> None:
        self.seating, self.ledger = seating, ledger
        self.decks = Decks(curve, seating.keys)
        self.now = Stage.first(seating)
        self.stages = {self.now.mark: self.now}
        """By mark, on whichever branch."""
        self.illegal: dict[str, int] = {}
        """By mark: the person who sent a turn there that the rules do not allow."""
        self.misdealt: set[str] = set()
        """The marks at which the palette cards opened to nonsense."""
        self._next: defaultdict[str, list[str]] = defaultdict(list)
        self._acted: defaultdict[str, set[int]] = defaultdict(set)
        """By mark: the people who led the game there, or have answered it."""
        self._unread: defaultdict[str, list[tuple[int, Fact]]] = defaultdict(list)
        """By mark: the steps from there that have yet to be tried."""
        self._undealt = {self.now.mark}
        self._trunk = self.now.mark
        """No fork lies before this mark."""
        self._read = 0

    def follow(self) -> None:
        """Take in the ledger's new facts."""
        news, self._read = self.ledger.entries[self._read :], len(self.ledger.entries)
        marks = [*self._undealt]
        for key, fact in news:
            if key in self.seating.keys:
                marks += self._take(self.seating.keys.index(key), fact)
        while marks:
            if (mark := marks.pop()) in self.stages:
                marks += self._grow(mark)
        while len(self._next[self._trunk]) == 1:
            (self._trunk,) = self._next[self._trunk]
        self.now = self._best_from(self._trunk)[-1]

    def line(self, stage: Stage) -> list[Stage]:
        """The stages from the first deal to one."""
        line = [stage]
        while line[-1].before:
            line.append(self.stages[line[-1].before])
        return line[::-1]

    def said(self, seat: int, kind: type[_F], at: str = "") -> Sequence[_F]:
        """A person's facts of a kind, about a mark if that kind has one."""
        return self.ledger.said(self.seating.keys[seat] or "", kind, at)

    def has_gone(self, seat: int) -> bool:
        """Whether a person has left, or has accepted that a bot has their seat."""
        return bool(self.said(seat, Left) or self.said(seat, Ousted))

    # The end

    def finish(self) -> Finish | None:
        """Where the game has stopped, if it has."""
        people = self.now.layout.people
        reveals = [each for seat in people if not self.has_gone(seat) for each in self.said(seat, Revealed)]
        # A replaced person can no longer stop the game, unless somebody had already revealed because of them.
        heard = {*people, *(each.stopper for each in reveals if each.stopper is not None)}
        stoppers = [seat for seat in self.seating.people if seat in heard and self._has_stopped(seat)]
        if self.now.game.winners:
            return Finish(self.now)
        if not stoppers:
            return Finish(self.now, people[0]) if all(map(self.has_gone, people)) else None
        # A turn may cross with the news. Every device ends the game at the furthest point that anyone saw.
        seen = [self.stages[each.mark] for each in reveals if each.mark in self.stages]
        seen = [stage for stage in seen if set(people) <= set(stage.layout.people)]
        furthest = max(seen, key=lambda stage: (len(stage.game.moves), stage.mark), default=self.now)
        return Finish(furthest, stoppers[0])

    def secrets_awaited(self) -> set[int]:
        """The people still playing whose secret has not come, or not all that led them to give it."""
        return {seat for seat in self.now.layout.people if not self._is_heard_out(seat)}

    def _has_stopped(self, seat: int) -> bool:
        return bool(self.said(seat, Resigned)) or bool(self.said(seat, Objected))

    def _is_heard_out(self, seat: int) -> bool:
        """An objection that was judged without its evidence would seem groundless, and lose the game."""
        evidence = (zip(each.heard, self.decks.heard, strict=False) for each in self.said(seat, Objected))
        if any(theirs > ours for counts in evidence for theirs, ours in counts):
            return False
        return any(each.mark in self.stages for each in self.said(seat, Revealed))

    # migration.py overrides these, for a table that a dealer began.

    def is_locked(self, shuffle: Shuffle) -> bool:  # noqa: ARG002
        """Whether a shuffle is made by passes."""
        return True

    def extra_duties(self) -> list[Fact]:
        """What this device owes the table besides its passes and shares."""
        return []

    def extra_claims(self, stage: Stage) -> tuple[list[Claim], set[int]]:  # noqa: ARG002
        """What is known of a dealer's shuffles up to a stage, and the dealer's seat if that is not all."""
        return [], set()

    # Growing the tree

    def _take(self, seat: int, fact: Fact) -> Iterator[str]:
        """Take note of a fact, and give the marks at which the game may now go on."""
        self.decks.take(seat, fact)
        if isinstance(fact, Shared | Revealed | Objected):
            self._acted[fact.mark].add(seat)
        elif isinstance(fact, Played | Replaced):
            self._unread[fact.at].append((seat, fact))
            yield fact.at

    def _palettes(self, stage: Stage) -> Sequence[Card | None]:
        return [self.decks.open(slot, {}) for slot in stage.layout.palettes]

    def _step(self, stage: Stage, seat: int, fact: Fact) -> Stage | None:
        """The stage that a person's fact leads to, if they may say it. Raises IllegalMoveError."""
        people = stage.layout.people
        if stage.game.winners or seat not in people:
            return None
        if isinstance(fact, Played) and (seat == stage.mover or (stage.must_fold and fact.moves == (END,))):
            return stage.after(fact)
        if isinstance(fact, Replaced) and fact.seat in people and len(people) > 1:
            return self._dealt_again(stage, fact, tuple(each for each in people if each != fact.seat))
        return None

    def _dealt_again(self, stage: Stage, cause: Fact, people: tuple[int, ...]) -> Stage:
        """Go back to the last whole turn, and deal its round again."""
        whole = stage
        while whole.before and not (isinstance(whole.cause, Played) and whole.cause.moves[-1].closes_turn):
            whole = self.stages[whole.before]
        return whole.dealt_again(cause, stage.mark, self.seating, people)

    def _grow(self, mark: str) -> Iterator[str]:
        """Try the steps that wait at a stage, and give the marks of the new stages."""
        stage = self._deal(self.stages[mark])
        for seat, fact in self._unread.pop(mark, []):
            if stage.undealt and isinstance(fact, Played):
                self._unread[mark].append((seat, fact))
                continue
            try:
                after = self._step(stage, seat, fact)
            except IllegalMoveError:
                self.illegal[mark], after = seat, None
            if after:
                self._acted[after.mark].add(seat)
            if after and after.mark not in self.stages:
                self.stages[after.mark] = after
                self._next[mark].append(after.mark)
                if len(self._next[mark]) > 1:
                    self._trunk = self.seating.first_mark
                yield after.mark

    def _deal(self, stage: Stage) -> Stage:
        """Open a new round's palette cards, if everybody's shares have come."""
        self._undealt.discard(stage.mark)
        try:
            if stage.undealt and all(palettes := self._palettes(stage)):
                stage = self.stages[stage.mark] = stage.dealt([card for card in palettes if card])
        except Red7Error:
            self.misdealt.add(stage.mark)
        else:
            if stage.undealt:
                self._undealt.add(stage.mark)
        return stage

    def _best_from(self, mark: str) -> list[Stage]:
        branch = [self.stages[mark]]
        while len(options := self._next[branch[-1].mark]) == 1:
            branch.append(self.stages[options[0]])
        return branch + max(map(self._best_from, options), key=self._weight, default=[])

    def _weight(self, branch: Sequence[Stage]) -> tuple[int, int, int, str]:
        """Between branches with as many people behind them, the one that deals again beats a late turn."""
        people = set().union(*(self._acted[stage.mark] for stage in branch))
        deals = len({stage.layout.since for stage in (self.stages[branch[0].before], *branch)})
        return len(people), deals, len(branch), branch[0].mark
