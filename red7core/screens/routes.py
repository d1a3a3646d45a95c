"""Every place in the page, as a value with one text form: `history`, `replay:GAME/12/all_hands`.

A route names the code that opens it. Code under `later` arrives after the first screen, and the page waits.
"""

from __future__ import annotations

import re
from dataclasses import MISSING, dataclass, fields
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform

from ..errors import Red7Error
from ..message import _

if TYPE_CHECKING:
    from .app import App
    from .screen import Screen

ROUTES: dict[str, type[Route]] = {}
"""Each kind of route, by its name."""


@dataclass_transform()
class Route:
    """A subclass lists its fields: text, whole numbers or switches. Only the last may hold a `/`."""

    name: ClassVar[str]
    opens: ClassVar[str]
    """A module of `red7core.screens`, and the class or function in it that makes the screen."""
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, *, opens: str) -> None:
        cls.name, cls.opens = re.sub(r"\B(?=[A-Z])", "-", cls.__name__).lower(), opens
        ROUTES[cls.name] = dataclass(cls, eq=False, repr=False)

    @staticmethod
    def parse(text: str) -> Route:
        """Read the text form."""
        name, _colon, rest = text.partition(":")
        try:
            kind = ROUTES[name]
            given = zip(fields(kind), rest.split("/", len(fields(kind)) - 1), strict=False)
            readers: dict[object, Any] = {"int": int, "bool": bool, "str": str}
            return kind(**{field.name: readers[field.type](value) for field, value in given if value})
        except (KeyError, TypeError, ValueError) as error:
            raise Red7Error(_("There is no such screen.")) from error

    @property
    def needs_rest(self) -> bool:
        """Whether it needs the code that arrives after the first screen."""
        return self.opens.startswith("later.")

    def open(self, app: App) -> Screen:
        """Make the screen. Its module is imported on first use, so that the page starts sooner."""
        module, maker = self.opens.split(":")
        screen: Screen = getattr(import_module(f"{__package__}.{module}"), maker)(app, self)
        return screen

    def __str__(self) -> str:
        values = []
        for field in fields(self):
            value = getattr(self, field.name)
            is_default = field.default is not MISSING and value == field.default
            values.append("" if is_default else field.name if value is True else str(value))
        while values and not values[-1]:
            values.pop()
        return f"{self.name}:{'/'.join(values)}" if values else self.name

    def __repr__(self) -> str:
        return f"<Route {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


# Playing at this device


class Start(Route, opens="home:HomeScreen"):
    """The home screen."""


class Game(Route, opens="game:open_game"):
    """The table of one of the player's games, by default the current one."""

    identity: str = ""
    summary: bool = False
    """A round's end is on show."""


class Setup(Route, opens="later.setup:SetupScreen"):
    """The form for any game."""

    friend: str = ""
    """`person` or `remote`, to offer a seat for that kind of friend."""


class End(Route, opens="later.end:EndScreen"):
    """How a finished game went."""

    identity: str


class OwnBot(Route, opens="later.own_bot:OwnBotScreen"):
    """Opening a bot that the player wrote."""

    waiting: bool = False
    """A game waits for it."""


# Past games and progress


class History(Route, opens="later.history:HistoryScreen"):
    """The saved games."""

    shown: int = 0


class Replay(Route, opens="later.replay:open_replay"):
    """A saved game, a turn at a time."""

    identity: str
    step: int = 0
    all_hands: bool = False


class Progress(Route, opens="later.progress:ProgressScreen"):
    """The rating, the stars and the achievements."""


class Daily(Route, opens="later.daily:DailyScreen"):
    """The deal of a day, by default today."""

    day: str = ""


class Calendar(Route, opens="later.calendar:CalendarScreen"):
    """The deals and puzzles of a month such as `2026-12`, by default this one."""

    month: str = ""


# The coach


class Review(Route, opens="later.review:open_review"):
    """The coach's review of a saved game, by default of the player's own seat."""

    identity: str
    seat: int = -1
    place: int = 0
    answered: bool = False
    """The better turn is on show."""


class Retry(Route, opens="later.retry:open_retry"):
    """A second try at the turn that follows so many of a saved game's moves."""

    identity: str
    move: int = 0
    theme: str = ""


class Better(Route, opens="later.better:BetterScreen"):
    """Get better."""


class Drill(Route, opens="later.drill:open_drill"):
    """A few positions on one theme, or with none, the player's mistakes that are due."""

    theme: str = ""
    place: int = 0
    marks: str = ""
    """For each position that has been tried, `+` if the first try was right, or else `-`."""
    tasks: str = ""
    """The positions, once they are chosen. They stay the same while the player's tries are noted."""


# Lessons and puzzles


class Learn(Route, opens="later.learn:LearnScreen"):
    """The list of lessons."""


class Course(Route, opens="later.learn:LearnScreen"):
    """The chapters of "How to win at Red7"."""


class Lesson(Route, opens="later.learn:open_lesson"):
    """A lesson, by default the first."""

    key: str = ""


class Puzzles(Route, opens="later.puzzles:PuzzlesScreen"):
    """The list of puzzles."""


class Puzzle(Route, opens="later.puzzle:open_puzzle"):
    """`today`, a date, or a name like `easy-12`. `next` or a grade picks one at the player's level."""

    key: str
    then: str = ""
    """How the puzzle after it is picked."""


class Layout(Route, opens="later.layout:LayoutScreen"):
    """Set up a table."""

    text: str = ""
    """The table so far, as its link has it."""


# Challenges


class Challenges(Route, opens="later.challenges:ChallengesScreen"):
    """All forty-nine, with one chosen."""

    key: str = ""


class Challenge(Route, opens="later.challenge:open_challenge"):
    """A try at a challenge such as `otter-4`, by default the first that is not yet done."""

    key: str = ""
    paused: bool = False
    """The end of a round, or of the try, is on show."""


class Collection(Route, opens="later.collection:CollectionScreen"):
    """What stars and challenges have earned."""


# Games between devices


class NewTable(Route, opens="later.friends.lobby:LobbyScreen"):
    """Opening a table. A seat is `person` for the player, `remote` for a friend, or a bot's level."""

    rules: str
    seats: str


class Invited(Route, opens="later.friends.lobby:LobbyScreen"):
    """What an invitation, a nudge or a seat's private link leads to."""

    fragment: str


class Friends(Route, opens="later.friends.lobby:open_table"):
    """One of the player's tables with friends."""

    code: str
