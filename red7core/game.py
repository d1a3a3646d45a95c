"""A game: its setup, its moves, and the table that they lead to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from .cards import Card
from .deck import check_seed, fresh_seed
from .errors import IllegalMoveError, Red7Error, quote
from .events import Ending, Event, GameEnded, Moved, Obstacle, RoundBegan, Shuffled, Skipped, TurnEnded
from .language.refusals import check_move
from .moves import Kind, Move
from .position import read_turn_start, write_position
from .rules import Rules, check_player_count, check_seat, parse_rules
from .setup import Setup, unnamed_players
from .table import Table
from .text import tidy
from .turn import Step, Turn
from .view import View, view_of


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """A game of Red7. It never changes: each move returns a new one.

    >>> game = Game.from_position({"hands": [["R5", "O6"], ["G1"]], "palettes": [["I5"], ["R7"]]})
    >>> game.play("+R5").legal_moves()
    [>O6, end]
    """

    setup: Setup
    table: Table
    turn: Turn
    events: tuple[Event, ...]
    moves: tuple[Move, ...] = ()
    winners: tuple[int, ...] = ()
    """The winning seats; empty until the game is over."""
    resigned: int | None = None
    assisted: bool = False
    """A player used undo or a hint."""

    @classmethod
    def new(cls, players: int = 2, rules: Rules | str = "standard", seed: int | None = None) -> Game:
        """Deal a game for 2 to 4 players. One seed always gives one game."""
        seats = unnamed_players(check_player_count(players))
        return cls.begin(Setup(parse_rules(rules), seats, fresh_seed() if seed is None else check_seed(seed)))

    @classmethod
    def from_position(cls, data: Mapping[str, Any], seed: int = 0) -> Game:
        """Set up a game from data like that of `position`."""
        start, moves = read_turn_start(data, check_seed(seed))
        return cls.begin(Setup(start.rules, unnamed_players(len(start.hands)), seed, start)).play_all(moves)

    @classmethod
    def begin(cls, setup: Setup) -> Game:
        """The game before its first move."""
        table, events = setup.first_table()
        return cls(setup, table, table.new_turn(), tuple(events))

    @property
    def to_move(self) -> int:
        """The seat whose turn it is."""
        return self.table.to_move

    @property
    def scores(self) -> tuple[int, ...]:
        """The points so far, by seat."""
        return self.table.scores

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return tuple(player.name for player in self.setup.players)

    @property
    def notes(self) -> tuple[str, ...]:
        """The note of each finished turn, which is mostly empty."""
        return tuple(move.note for move in self.moves if move.closes_turn)

    def legal_moves(self) -> list[Move]:
        """Every legal next move; empty once the game is over."""
        return [] if self.winners else self.turn.legal_moves()

    def view(self, seat: int) -> View:
        """What a seat may know, and nothing else."""
        check_seat(seat, len(self.table.seats))
        turn = None if self.winners else self.turn
        return view_of(
            self.table, seat, names=self.names, winners=self.winners, events=self.events, turn=turn
        )

    def position(self) -> dict[str, Any]:
        """The whole table, hidden cards included, as plain JSON data. In mid-turn, it lists the turn too."""
        so_far = [] if self.winners else [str(move) for move in self.turn.moves]
        return write_position(self.table) | ({"turn": so_far} if so_far else {})

    def play(self, move: Move | str) -> Game:
        """Make a move. The one that ends a round also scores it and deals the next.

        Raises Red7Error, with the reason, if the move is malformed or illegal.
        """
        move = Move.parse(move)
        self._check_unfinished()
        check_move(self.turn, move, self.names)
        game = replace(self, moves=(*self.moves, replace(move, note=tidy(move.note)) if move.note else move))
        bare = Move(move.kind, move.card)  # Notes are for people, so they stay out of views.
        game = game._closing_turn(bare) if bare.card is None else game._moving_card(bare, bare.card)
        return game.redealt() if move.redeal else game

    def play_all(self, moves: Iterable[Move | str]) -> Game:
        """Make several moves in order."""
        if isinstance(moves, str) or not isinstance(moves, Iterable):
            raise Red7Error(f"Moves come as a list, such as ['+R5', 'end'], not {quote(moves)}.")
        game = self
        for move in moves:
            game = game.play(move)
        return game

    def resign(self, seat: int) -> Game:
        """End the game at a seat's wish. The highest other score wins, or with no scores, all still in."""
        check_seat(seat, len(self.table.seats))
        self._check_unfinished()
        contenders = self.table.seats if self.table.rules.scoring else self.table.still_in
        others = [other for other in contenders if other != seat]
        return replace(self, resigned=seat)._ending(Ending.RESIGNED, others)

    def redealt(self) -> Game:
        """Shuffle all the cards and deal the round again, between two turns. The scores stay."""
        self._check_unfinished()
        if self.turn.moves or not self.moves:
            raise IllegalMoveError("A round is dealt again only after a whole turn.")
        events = self.events
        if isinstance(events[-1], RoundBegan):  # Nobody has played that deal, so it is not told.
            events = events[:-2] if isinstance(events[-2], Shuffled) else events[:-1]
        table, dealing = self.table.dealing_again()
        moves = (*self.moves[:-1], replace(self.moves[-1], redeal=True))
        return replace(self, moves=moves, events=events)._with(table, table.new_turn(), *dealing)

    def history(self) -> Iterator[Game]:
        """The game as it stood at the start and after each of its moves."""
        game = replace(Game.begin(self.setup), assisted=self.assisted)
        yield game
        for move in self.moves:
            game = game.play(move)
            yield game

    def __repr__(self) -> str:
        state = f"won by {list(self.winners)}" if self.winners else f"seat {self.to_move} to move"
        return (
            f"<Game {self.setup.rules}, round {self.table.round}, scores {list(self.table.scores)}, {state}>"
        )

    def _check_unfinished(self) -> None:
        if self.winners:
            raise IllegalMoveError("The game is over.")

    def _with(self, table: Table, turn: Turn, *events: Event) -> Game:
        return replace(self, table=table, turn=turn, events=self.events + events)

    def _moving_card(self, move: Move, card: Card) -> Game:
        table, turn = self.table.moving(move, card), self.turn.after(move)
        events: list[Event] = [Moved(turn.seat, move, self.turn.owner(card))]
        if turn.stock < self.turn.stock:
            table, drawn, drawing = table.drawing()
            turn = turn.seeing(drawn)
            events += drawing
        elif obstacle := skipped_action(self.turn, turn):
            events.append(Skipped(turn.seat, card, obstacle))
        return self._with(table, turn, *events)

    def _closing_turn(self, move: Move) -> Game:
        table, turn = self.table, self.turn
        events: list[Event] = []
        if move.kind is Kind.DRAW:
            table, _, events = table.drawing()
        events.append(TurnEnded(turn.seat, turn.survives, turn.rule, turn.palette))
        table = table.passing_on(survived=turn.survives)
        game = self._with(table, table.new_turn(), *events)
        return game._closing_round() if len(table.still_in) == 1 else game

    def _closing_round(self) -> Game:
        table, won = self.table.scoring()
        game = self._with(table, self.turn, won)
        if not table.rules.scoring:
            return game._ending(Ending.SINGLE_ROUND, [won.seat])
        if table.scores[won.seat] >= table.rules.target_for(len(table.seats)):
            return game._ending(Ending.TARGET, [won.seat])
        if not table.can_deal():
            return game._ending(Ending.NO_CARDS, table.seats)
        table, events = table.dealing()
        return game._with(table, table.new_turn(), *events)

    def _ending(self, ending: Ending, contenders: Iterable[int]) -> Game:
        scores = {seat: self.table.scores[seat] for seat in contenders}
        winners = tuple(seat for seat, score in scores.items() if score == max(scores.values()))
        return replace(
            self, winners=winners, events=(*self.events, GameEnded(winners, ending, self.resigned))
        )


def skipped_action(before: Turn, after: Turn) -> Obstacle | None:
    """Why the move between two states of a turn skipped its action, if it did."""
    move = after.moves[-1]
    if not (after.rules.actions and move.kind is Kind.PLAY and move.card and after.step is Step.PLAYED):
        return None
    return {
        7: Obstacle.NO_OTHER_CARD,
        5: Obstacle.EMPTY_HAND,
        3: None if before.stock else Obstacle.EMPTY_DECK,
        1: Obstacle.NO_WINNING_TAKE if after.targets() else Obstacle.NO_PALETTE_IN_REACH,
    }.get(move.card.number)
