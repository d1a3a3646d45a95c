"""A lesson: one turn from a set position, and what is said about each way to take it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from ..cards import ALL_CARDS, Colour
from ..game import Game
from ..message import Message, Text, _
from ..moves import Move, notation, read_moves
from ..turn import Turn
from ..view import View
from .exercise import Verdict, WentOut, against, played_out
from .reasons import Reason

TEACHER = "owl"
_KEEP_THE_RULE = _("That stays in too, but you can win here without changing the rule. Try that.")


@dataclass(frozen=True)
class Prepared(Reason):
    """What a lesson has ready to say: its moral, or its nudge."""

    text: Text

    def words(self) -> Text:
        return self.text


@dataclass(frozen=True)
class Lesson:
    """An exercise of one turn. Piles are written like `R5 O6 | G1`: the learner's, then the teacher's."""

    id: str
    """Progress is stored under it, so it never changes."""
    title: Message
    brief: Message
    hands: str
    palettes: str
    answers: str
    """The right turns, like `+R5 end | >O6 end`. Empty where the right thing is to go out, in any way."""
    moral: Message
    """What to remember, said after a right turn."""
    nudge: Message | Callable[[View, Turn], Text] = _KEEP_THE_RULE
    """Said after a turn that stays in but misses the point. A function makes it from the finished turn."""
    reply: str = ""
    """The moves that are played out after a right turn."""
    refutation: str = ""
    """The moves that are played out after a turn that gets the nudge."""
    canvas: str = ""
    deck: str = ""
    """The top card first. With none, the cards not listed are shuffled."""
    counted: bool = False
    """The cards not listed are in the used pile, and the learner has seen them go there."""
    rules: str = "quick"
    scores: tuple[int, int] = (0, 0)
    introduces: str = ""
    """A part of the table that the lessons before this one leave out, as `Display.bare` names it."""
    open_hands: ClassVar[bool] = False

    @property
    def game(self) -> Game:
        """The starting position."""
        position = {
            "rules": self.rules,
            "scores": self.scores,
            "hands": [pile.split() for pile in self.hands.split("|")],
            "palettes": [pile.split() for pile in self.palettes.split("|")],
            "canvas": self.canvas.split(),
        }
        if self.deck:
            position["deck"] = self.deck.split()
        if self.counted:
            listed = f"{self.hands} {self.palettes} {self.canvas} {self.deck}".split()
            position["used"] = [card for card in ALL_CARDS if str(card) not in listed]
        return against(TEACHER, position)

    def solving(self, before: Game) -> Iterator[tuple[Move, ...]]:
        """The first of the right turns."""
        yield tuple(read_moves(self.answers.split(" | ")[0] or "end"))[len(before.turn.moves) :]

    def judging(self, before: Game, turn: tuple[Move, ...]) -> Iterator[Verdict]:
        """Accept a turn that does what the lesson asks, and give the reason for any other."""
        ended = played_out(before, turn)
        right = notation(turn) in self.answers.split(" | ") if self.answers else not ended.survives
        if right:
            yield Verdict(True, Prepared(self.moral), tuple(read_moves(self.reply)), solved=True)
        elif ended.survives:
            nudge = self.nudge(before.view(0), ended) if callable(self.nudge) else self.nudge
            yield Verdict(False, Prepared(nudge), tuple(read_moves(self.refutation)))
        else:
            yield Verdict(False, WentOut(ended, before.setup.players))


@dataclass(frozen=True, slots=True)
class Chapter:
    """Lessons that are taken in order."""

    id: str
    title: Message
    summary: Message
    colour: Colour
    lessons: tuple[Lesson, ...]
