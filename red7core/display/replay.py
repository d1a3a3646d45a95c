"""Stepping through a game, turn by turn."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from ..game import Game
from ..language.log import write_log
from ..language.players import Roster
from ..language.words import sentences
from ..message import Text, _
from ..play.referee import ends_round, table_at_round_end
from ..view import View
from .scene import Scene, Viewpoint, compose


@dataclass(frozen=True, slots=True)
class Frame:
    """The table at the start of a turn, or at the end of a round."""

    game: Game
    before_round_end: Game | None = None
    """At the end of a round, the game just before the move that ended it."""
    told_from: int = 0
    """The first of the events that led here from the frame before."""

    @property
    def round(self) -> int:
        """The round on show."""
        return (self.before_round_end or self.game).table.round

    def view(self, seat: int) -> View:
        """What a seat saw."""
        before = self.before_round_end
        if before and self.game.winners:
            return replace(
                table_at_round_end(before, self.game, seat),
                winners=self.game.winners,
                events=self.game.events,
            )
        return table_at_round_end(before, self.game, seat) if before else self.game.view(seat)


class Replay:
    """A place in a game's history."""

    def __init__(self, game: Game, *, near: int, you: int | None) -> None:
        self.game = game
        self.near = near
        """The seat at the bottom of the screen."""
        self.roster = Roster(game.setup.players, you)
        self.frames = _frames(game)
        self.index = 0

    @property
    def last(self) -> int:
        """The index of the last frame."""
        return len(self.frames) - 1

    @property
    def frame(self) -> Frame:
        """The frame on show."""
        return self.frames[self.index]

    @property
    def can_play_on(self) -> bool:
        """Whether this frame is the start of a turn."""
        return not self.frame.before_round_end and not self.frame.game.winners

    def go_to(self, index: int) -> None:
        """Show a frame, or the nearest that there is."""
        self.index = max(0, min(index, self.last))

    def jump_round(self, direction: int) -> None:
        """Go to the next round's start, or back to the latest start before this frame."""
        starts = [at for at, (last, now) in enumerate(pairwise(self.frames), 1) if now.round != last.round]
        if direction > 0:
            self.go_to(min((start for start in starts if start > self.index), default=len(self.frames)))
        else:
            self.go_to(max((start for start in starts if start < self.index), default=0))

    def scene(self, viewpoint: Viewpoint, *, all_hands: bool) -> Scene:
        """The table of the frame on show."""
        frame = self.frame
        seats = frame.game.table.seats if all_hands else [self.near]
        hands = {seat: frame.view(seat).hand for seat in seats}
        viewpoint = viewpoint._replace(near=self.near, hands=hands, live=self.can_play_on)
        return compose(frame.view(self.near), self.roster, viewpoint)

    def caption(self) -> Text:
        """What led to the frame on show."""
        frame = self.frame
        entries = list(write_log(frame.view(self.near), self.roster, self.game.notes, frame.told_from))
        if any(entry.heading for entry in entries):
            return _("Round {number} is dealt.", number=frame.round)
        return sentences(*(entry.text for entry in entries))

    def play_on(self) -> Game:
        """A new game from this frame. Its player has seen what came next, so it counts as assisted."""
        game = self.frame.game
        return replace(game, setup=replace(game.setup, started=""), assisted=True)


def _frames(game: Game) -> list[Frame]:
    history = list(game.history())
    frames = [Frame(history[0])]
    for last, now in pairwise(history):
        if now.moves[-1].closes_turn:
            told_from = len(frames[-1].game.events)
            if ends_round(last, now):
                frames.append(Frame(now, last, told_from))
            if not now.winners:
                frames.append(Frame(now, None, told_from))
    if game.resigned is not None:
        frames.append(Frame(game, None, len(history[-1].events)))
    return frames
