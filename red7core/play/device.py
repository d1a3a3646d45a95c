"""The people who share this device: whose hand may be seen, and what their presses and typing do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..cards import NO_CARDS, Card
from ..errors import Red7Error
from ..language.players import Roster
from ..message import _
from ..moves import DRAW, END, Move, read_moves
from ..view import View
from .advice import Advice, Guidance
from .draft import Draft
from .match import Match, Seat
from .person import Person
from .referee import Referee
from .situation import Objection, Phase, Situation
from .slips import Slip, slip_in


class Device:
    """A match as one screen plays it. With several people, a curtain hides each hand from the others."""

    def __init__(
        self,
        referee: Referee,
        people: Sequence[int],
        others: Mapping[int, Seat],
        *,
        summing_up: bool = False,
    ) -> None:
        self._people = {seat: Person() for seat in people}
        self.match = Match(referee, {**self._people, **others}, summing_up=summing_up)
        self.you = people[0] if len(people) == 1 else None
        """The seat to call "you": only where one person plays here."""
        self._holder: int | None = None
        """The person who has lifted the curtain."""
        self._objection: Objection = ""
        self._guidance: Guidance | None = None
        self.wants_next_hint = False
        """A hint was followed to a 3 that drew a new card, so the rest of the turn needs another."""

    @property
    def phase(self) -> Phase:
        """What the table is waiting for."""
        public = self.match.public
        if public.winners:
            return Phase.GAME_OVER
        if self.match.summing_up:
            return Phase.ROUND_OVER
        if public.to_move not in self._people or not self._people[public.to_move].draft:
            return Phase.WAITING
        return Phase.YOUR_TURN if public.to_move in (self.you, self._holder) else Phase.CURTAIN

    @property
    def draft(self) -> Draft | None:
        """The half-built turn of the person whose hand is on show."""
        return self._person.draft if self._person else None

    @property
    def chosen_card(self) -> Card | None:
        """The card that has been picked up."""
        return self._person.choice.card if self._person and self._person.choice else None

    @property
    def next_person(self) -> int | None:
        """The person whose turn it is or comes next, who is the one to have the device."""
        public = self.match.public
        return min(self._people, key=lambda seat: (seat - public.to_move) % len(public.names), default=None)

    def situation(self) -> Situation:
        """What the screen may know now."""
        phase, person = self.phase, self._person
        viewer = self.match.public.to_move if person else self.you
        near = next(seat for seat in (viewer, self._holder, self.next_person, 0) if seat is not None)
        view = self.match.view(near)
        return Situation(
            phase,
            _without_secrets(view) if viewer is None else view,
            {} if viewer is None else {viewer: view.hand},
            Roster(self.match.referee.players, self.you),
            tuple(self._people),
            self.match.referee.notes,
            draft=person.draft if person else None,
            choice=person.choice if person else None,
            drawn=person.drawn if person else None,
            guidance=self._guidance_on_show,
            objection=self._objection,
        )

    def catch_up(self) -> None:
        """Follow the referee, which may have moved, and ask whoever is to move."""
        self.match.catch_up()
        self._lower_curtain_if_passed_on()
        self.wants_next_hint = self.wants_next_hint and self.draft is not None

    def choose(self, card: Card | None) -> None:
        """Pick up a card, or with None, put it down."""
        if self._person:
            self._person.choose(card)
            self._objection = ""

    def second_tap(self, card: Card) -> tuple[Move, ...] | None:
        """The moves, if any, that a second tap on a card stands for. None if it is not the chosen card."""
        choice = self._person.choice if self._person else None
        if not choice or choice.card != card:
            return None
        advised = self._advised_move
        return (advised,) if advised and advised.card == card else choice.shortcut

    def slip(self, move: Move) -> Slip | None:
        """What a move would throw away, if it is worth asking about first."""
        return slip_in(self.draft, move) if self.draft and move != self._advised_move else None

    def attempt(self, *moves: Move, end_if_winning: bool = False) -> None:
        """Make moves by pointer or key. A winning turn that can go no further ends by itself."""
        start = self.draft.start if self.draft else None
        if not all(map(self._make, moves)) or not (draft := self.draft) or draft.start is not start:
            return
        settled = draft.turn.survives and draft.turn.allows(END) and not draft.turn.allows(DRAW)
        if draft.complete or (end_if_winning and settled and self._advised_move in (None, END)):
            self._make(END)

    def type(self, text: str) -> bool:
        """Make typed moves one at a time, until one is refused. Says whether all were made."""
        was_held, closed = self.draft and self.draft.held, False
        self._objection = ""
        try:
            for move in read_moves(text):
                if closed:
                    # What was typed is not repeated: it may name a card, and the next person may be reading.
                    self._objection = _("Your turn had ended, so the moves after it were not made.")
                if closed or not self._make(move):
                    break
                closed = move.closes_turn
        except Red7Error as error:
            self._objection = error.message if not closed or self.you is not None else ""
        newly_held = not was_held and self.draft and self.draft.held and not self.draft.moves
        if self._objection and newly_held and self._person:
            self._person.take_back()  # The refused rule must not linger on the canvas.
        return not self._objection

    def take_back(self, *, everything: bool = False) -> None:
        """Take back the last move of the half-built turn, or all of it."""
        if self._person:
            self._person.take_back(everything=everything)
            self._objection = ""

    def lift_curtain(self) -> None:
        """Show the hand of the person to move."""
        if self.phase is Phase.CURTAIN:
            self._holder, self._objection = self.match.public.to_move, ""

    def lower_curtain(self) -> None:
        """Hide the hand on show at a shared device. A half-built turn waits behind the curtain."""
        if self.you is None:
            self._holder, self._objection = None, ""

    def next_round(self) -> None:
        """Leave a round's summary."""
        if self.phase is Phase.ROUND_OVER:
            self._holder, self._objection = None, ""
            self.match.next_round()

    def resign(self, seat: int) -> None:
        """End the game at a person's wish."""
        self.match.referee.resign(seat)
        self.catch_up()

    def advise(self, presses: Sequence[Advice], *, whole: bool = False) -> None:
        """Show a hint's first press, or the whole turn. Moves that have left the advice are taken back."""
        if self._person and (draft := self.draft):
            guidance = Guidance(draft.start, tuple(presses), len(presses) - 1 if whole or draft.steps else 0)
            if not guidance.next_move(draft):
                self.take_back(everything=True)
            self.choose(None)
            self._guidance, self.wants_next_hint = guidance, False

    def advise_further(self) -> bool:
        """Show all of this turn's hint. False if none has been found for it yet."""
        if not (self._guidance and self.draft and self._guidance.start == self.draft.start):
            return False
        self.advise(self._guidance.presses, whole=True)
        return True

    @property
    def _person(self) -> Person | None:
        return self._people[self.match.public.to_move] if self.phase is Phase.YOUR_TURN else None

    @property
    def _guidance_on_show(self) -> Guidance | None:
        """The hint, for as long as the player follows it."""
        return self._guidance if self._advised_move else None

    @property
    def _advised_move(self) -> Move | None:
        return self._guidance.next_move(draft) if self._guidance and (draft := self.draft) else None

    def _make(self, move: Move) -> bool:
        person, advised = self._person, self._advised_move
        self._objection = (person.make(move) or "") if person else self.phase
        if not self._objection:
            self.wants_next_hint = move == advised and not move.closes_turn and not self._advised_move
            self._after_move(move)
        return not self._objection

    def _after_move(self, move: Move) -> None:
        if move.closes_turn:
            self._lower_curtain_if_passed_on()

    def _lower_curtain_if_passed_on(self) -> None:
        """A hand comes back unasked only for the last person left in the round, who keeps the device."""
        public = self.match.public
        if self._holder != public.to_move and set(self._people) - public.out - {self._holder}:
            self._holder = None


def _without_secrets(view: View) -> View:
    return replace(view, hand=NO_CARDS, remembered=NO_CARDS, turn=None)
