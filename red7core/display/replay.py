"""Stepping through a game, turn by turn."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import pairwise

from ..game import Game
from ..language.log import Entry, Heading, write_log
from ..play.match import RoundEnd, round_ended, table_on_show
from .scene import Scene, Viewpoint, compose, settled_view


@dataclass(frozen=True, slots=True)
class Frame:
    """The table at the start of a turn, or at the end of a round."""

    game: Game
    round_end: RoundEnd | None = None
    told_from: int = 0
    """The first of the events that led here from the frame before."""

    @property
    def round(self) -> int:
        """The round on show."""
        return table_on_show(self.game, self.round_end).round


class Replay:
    """A place in a game's history."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.frames = _frames(game)
        self.index = 0
        people = game.setup.people
        self.near = people[0] if people else 0
        self.you = game.setup.you

    @property
    def frame(self) -> Frame:
        """The frame on show."""
        return self.frames[self.index]

    @property
    def can_play_on(self) -> bool:
        """Whether this frame is the start of a turn."""
        return not self.frame.round_end and not self.frame.game.winners

    def go_to(self, index: int) -> None:
        """Show a frame, or the nearest that there is."""
        self.index = max(0, min(index, len(self.frames) - 1))

    def go_to_move(self, moves: int) -> None:
        """Show the start of the turn that follows so many moves."""
        self.go_to(bisect_right(self.frames, moves, key=lambda frame: len(frame.game.moves)) - 1)

    def jump_round(self, direction: int) -> None:
        """Go to the next round's start, or back to the latest start before this frame."""
        starts = [i for i, (a, b) in enumerate(pairwise(self.frames), 1) if a.round != b.round]
        if direction > 0:
            self.go_to(min((start for start in starts if start > self.index), default=len(self.frames)))
        else:
            self.go_to(max((start for start in starts if start < self.index), default=0))

    def scene(self, viewpoint: Viewpoint, *, all_hands: bool) -> Scene:
        """The table of the frame on show."""
        frame = self.frame
        hands = dict(enumerate(table_on_show(frame.game, frame.round_end).hands))
        shown = hands if all_hands else {self.near: hands[self.near]}
        viewpoint = replace(viewpoint, near=self.near, you=self.you, hands=shown, live=self.can_play_on)
        return compose(self.game, settled_view(frame.game, frame.round_end, self.near), viewpoint)

    def caption(self) -> list[Entry]:
        """What led to the frame on show."""
        frame = self.frame
        entries = list(write_log(frame.game, self.you, frame.told_from))
        deal = next((i for i, entry in enumerate(entries) if isinstance(entry, Heading)), None)
        if deal is None:
            return entries
        return entries[:deal] if frame.round_end else [Entry((f"Round {frame.round} is dealt.",))]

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
            if round_end := round_ended(last, now):
                frames.append(Frame(now, round_end, told_from))
            if not now.winners:
                frames.append(Frame(now, None, told_from))
    if game.resigned is not None:
        frames.append(Frame(game, None, len(history[-1].events)))
    return frames
