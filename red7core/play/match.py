"""Who may do what next at the table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from zlib import crc32

from ..bots import bot
from ..cards import Card
from ..errors import IllegalMoveError, Red7Error
from ..events import Moved, RoundWon, TurnEnded
from ..game import Game
from ..moves import END, Move, read_moves
from ..table import Table
from .draft import Draft
from .slips import Slip, slip_in


class Phase(StrEnum):
    """What the table is waiting for."""

    YOUR_TURN = "your-turn"
    WAITING = "waiting"
    CURTAIN = "curtain"
    ROUND_OVER = "round-over"
    GAME_OVER = "game-over"
    VERDICT = "verdict"


_NOT_NOW = {
    Phase.WAITING: "Wait for your turn.",
    Phase.CURTAIN: "Show your hand first.",
    Phase.ROUND_OVER: "The round is over: start the next one first.",
    Phase.GAME_OVER: "The game is over.",
    Phase.VERDICT: "This turn is over.",
}


@dataclass(frozen=True, slots=True)
class RoundEnd:
    """A finished round, kept on show although the game has already dealt the next."""

    last: Game
    """The game just before the round's last move."""
    won: RoundWon


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint as the table shows it."""

    cards: frozenset[Card]
    heading: str
    text: str
    moves: tuple[Move, ...] = ()
    """It stays on show only while the player follows these."""


class Match:
    """A game at one device, with its people's half-built turns and its curtain."""

    def __init__(self, game: Game) -> None:
        self.game = game
        """What is settled, and so saved: every whole turn, and any move that showed a new card."""
        self.draft = Draft(game.turn, game.names)
        self.selected: Card | None = None
        self.refusal = ""
        self.advice: Advice | None = None
        self.drawn: Card | None = None
        """The unseen card that a 3 has just drawn."""
        self.round_end: RoundEnd | None = None
        self.holder: int | None = None
        """The person who last lifted the curtain."""
        if game.winners and game.resigned is None:
            self.round_end = round_ended(Game.begin(game.setup).play_all(game.moves[:-1]), game)

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return self.game.setup.people

    @property
    def you(self) -> int | None:
        """The seat to call "you"."""
        return self.game.setup.you

    @property
    def phase(self) -> Phase:
        """What the table is waiting for."""
        if self.game.winners:
            return Phase.GAME_OVER
        if self.round_end:
            return Phase.ROUND_OVER
        if self.game.to_move not in self.people:
            return Phase.WAITING
        return Phase.YOUR_TURN if self.game.to_move in (self.you, self.holder) else Phase.CURTAIN

    @property
    def viewer(self) -> int | None:
        """The seat whose hand may be on the screen."""
        return self.game.to_move if self.phase is Phase.YOUR_TURN else self.you

    @property
    def can_undo(self) -> bool:
        """Whether one person is playing bots, and has a move to undo."""
        you = self.you
        moved = any(isinstance(event, Moved | TurnEnded) and event.seat == you for event in self.game.events)
        return moved and not self.game.winners

    def select(self, card: Card | None) -> None:
        """Choose a card for the next move, or put it down if it was chosen."""
        if self.phase is Phase.YOUR_TURN:
            self.selected = card if card != self.selected and card in self.draft.choices() else None
            self.refusal = ""

    def attempt(self, move: Move) -> None:
        """Make a move by pointer or key, or keep the reason for refusing it. A complete turn ends itself."""
        settled = self.game
        try:
            self._make(move)
            if self.game is settled and self.phase is Phase.YOUR_TURN and self.draft.complete:
                self._make(END)
        except IllegalMoveError as error:
            self.refusal = str(error)

    def type(self, text: str) -> None:
        """Make typed moves one at a time, stopping at the first that is refused."""
        held, closed = self.draft.held, False
        try:
            for move in read_moves(text):
                if closed:
                    raise IllegalMoveError(f"Your turn had ended, so {move} was not made.")
                self._make(move)
                closed = move.closes_turn
        except Red7Error as error:
            self.refusal = str(error)
            if not held and self.draft.held and not self.draft.moves:
                self.draft = self.draft.taking_back()  # The refused rule must not linger on the canvas.

    def slip(self, move: Move) -> Slip | None:
        """What to ask before a move that may be a slip."""
        return slip_in(self.draft, move) if self.phase is Phase.YOUR_TURN else None

    def take_back(self) -> None:
        """Take back the last move of the half-built turn."""
        self.draft, self.selected, self.refusal = self.draft.taking_back(), None, ""

    def lift_curtain(self) -> None:
        """Show the hand of the person to move."""
        if self.phase is Phase.CURTAIN:
            self.holder, self.refusal = self.game.to_move, ""

    def next_round(self) -> None:
        """Leave a round's summary."""
        if self.phase is Phase.ROUND_OVER:
            self.round_end, self.holder, self.refusal = None, None, ""

    def thinking(self) -> Iterator[tuple[Move, ...]]:
        """The better and better turns that the bot to move finds, a little work at a time."""
        seat, setup = self.game.to_move, self.game.setup
        # One deal meets the same bots everywhere, yet they never learn its seed.
        player = bot(setup.players[seat].level or "", crc32(f"{setup.seed} {seat}".encode()))
        return player.think(self.game.view(seat))

    def play_for_bot(self, moves: tuple[Move, ...]) -> None:
        """Make the moves that `thinking` arrived at."""
        self._settle(moves)

    def undo(self) -> None:
        """Go back to the start of the person's last turn."""
        if self.can_undo:
            earlier = list(self.game.history())[:-1]
            start = [game for game in earlier if game.to_move == self.you and not game.turn.moves][-1]
            self._show(replace(start, assisted=True))

    def advise(self, advice: Advice) -> None:
        """Show a hint for the whole turn, taking back any half of one. The game becomes assisted."""
        self._show(replace(self.game, assisted=True))
        self.advice = advice

    def follow(self, game: Game) -> None:
        """Take over the game as another tab has played it, with the summary of a round that just ended."""
        known = len(self.game.moves)
        further = game.moves[known:] if game.moves[:known] == self.game.moves else ()
        self._show(game, round_ended(self.game.play_all(further[:-1]), game) if further else None)

    def resign(self, seat: int) -> None:
        """End the game at a person's wish."""
        self._show(self.game.resign(seat))

    def _make(self, move: Move) -> None:
        if self.phase is not Phase.YOUR_TURN:
            raise IllegalMoveError(_NOT_NOW[self.phase])
        if move.closes_turn:
            self._close_turn(self.draft.closing(move))
            return
        draft = self.draft.adding(move)
        if self.advice and move not in self.advice.moves:
            self.advice = None
        if draft.played.blind:  # A card that has been seen cannot be unseen, so the play is settled.
            self._settle(draft.played.moves[len(draft.start.moves) :])
            (self.drawn,) = self.game.turn.hand - draft.played.hand
            draft = replace(self.draft, steps=(draft.held,) if draft.held else ())
        self.draft, self.selected, self.refusal = draft, None, ""

    def _close_turn(self, moves: tuple[Move, ...]) -> None:
        self._settle(moves)

    def _settle(self, moves: tuple[Move, ...]) -> None:
        last = self.game.play_all(moves[:-1])
        game = last.play(moves[-1])
        self._show(game, round_ended(last, game))

    def _show(self, game: Game, round_end: RoundEnd | None = None) -> None:
        self.game, self.round_end, self.advice, self.drawn = game, round_end, None, None
        self.draft, self.selected, self.refusal = Draft(game.turn, game.names), None, ""


def table_on_show(game: Game, round_end: RoundEnd | None) -> Table:
    """The table of a round whose end is on show, or else the game's own."""
    return (round_end.last if round_end else game).table


def round_ended(last: Game, game: Game) -> RoundEnd | None:
    """The round that the move between two games ended, if it ended one."""
    won = (event for event in game.events[len(last.events) :] if isinstance(event, RoundWon))
    return next((RoundEnd(last, event) for event in won), None)
