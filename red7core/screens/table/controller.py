"""What decides what is on the table: a game, a lesson, a replay and so on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...display.prompt import Prompt
from ...display.recent import PastTurn
from ...display.scene import Scene, Viewpoint
from ...display.summary import Summary
from ...language.players import Roster
from ...message import Text
from ...view import View
from ..screen import ScreenModel

if TYPE_CHECKING:
    from .play import Play


class Story(NamedTuple):
    """What the log is written from."""

    view: View
    roster: Roster
    notes: Sequence[str] = ()


class Display(NamedTuple):
    """All that the table shows."""

    phase: str
    scene: Scene
    prompt: Prompt
    story: Story | None = None
    """None where there is no log."""
    summary: Summary | None = None
    place: Text = ""
    """For the bar: the round, or the exercise."""
    goal: Text = ""
    badge: Text = ""
    """A word that marks the whole game, such as Practice."""
    brief: tuple[Text, Text] | None = None
    """A title and a task, kept in view above the table."""
    bare: frozenset[str] = frozenset()
    """What is left out: any of `labels`, `tally`, `strip`, `marks`, `fold`, `race`, `target` and `deck`."""
    recap: tuple[PastTurn, ...] = ()
    """For the curtain: what has happened since the next person's last turn."""


class Controller(ScreenModel):
    """The table screen passes on to it all that `ScreenModel` lists."""

    play: Play | None = None
    """Given where somebody makes moves on the table."""
    helpers: tuple[object, ...] = ()
    """Other models whose actions apply while it is on show."""
    parts: tuple[str, ...] = ()
    """The ids of its own parts of the table, marked `data-part`. A controller with any has a drawing."""

    def display(self, viewpoint: Viewpoint) -> Display:
        """The table as it now stands, seen as the player likes to see it."""
        raise NotImplementedError
