"""A lesson: one turn from a set position, and what is said about each way to take it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from ..game import Game
from ..language.words import standing
from ..moves import Move, notation, read_moves
from .exercise import Verdict, against_wren, played_out
from .phrases import why_out


@dataclass(frozen=True)
class Lesson:
    """An exercise of one turn. Piles are written like `R5 O6 | G1`: the learner's, then Wren's."""

    id: str
    """Progress is stored under it, so it never changes."""
    title: str
    brief: str
    hands: str
    palettes: str
    answers: str
    """The right turns, like `+R5 end | >O6 end`; empty where no turn stays in, and so any will do."""
    moral: str
    """What to remember, said after a right turn."""
    nudge: str = "That stays in too, but you can win here without changing the rule. Try that."
    """Said after a turn that stays in but misses the point."""
    reply: str = ""
    canvas: str = ""
    deck: str = ""
    """The top card first. With none, the cards not listed are shuffled."""
    rules: str = "quick"
    scores: tuple[int, int] = (0, 0)
    open_hands: ClassVar[bool] = False

    @cached_property
    def game(self) -> Game:
        """The starting position."""
        position = {
            "rules": self.rules,
            "scores": self.scores,
            "hands": [pile.split() for pile in self.hands.split("|")],
            "palettes": [pile.split() for pile in self.palettes.split("|")],
            "canvas": self.canvas.split(),
        }
        return against_wren(position | ({"deck": self.deck.split()} if self.deck else {}))

    def judging(self, before: Game, turn: tuple[Move, ...]) -> Iterator[Verdict]:
        """Accept a turn that does what the lesson asks, and give the reason for any other."""
        ended = played_out(before, turn)
        if not self.answers:
            yield Verdict(True, self.moral, solved=True)
        elif not ended.survives:
            yield Verdict(False, why_out(ended, before.names))
        elif notation(turn) not in self.answers.split(" | "):
            yield Verdict(False, self.nudge)
        else:
            lead = standing(ended.rule, ended.palettes, before.names, ended.seat)
            text = self.moral if self.reply else f"{lead} {self.moral}"
            yield Verdict(True, text, tuple(read_moves(self.reply)), solved=True)


@dataclass(frozen=True, slots=True)
class Chapter:
    """Lessons that are taken in order."""

    id: str
    title: str
    summary: str
    lessons: tuple[Lesson, ...]
