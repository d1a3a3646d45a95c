"""What the screen at the end of a game shows."""

from enum import Enum, auto
from typing import NamedTuple

from ..cards import Cards, Colour
from ..events import RoundWon
from ..game import Game
from ..language.players import Roster
from ..language.words import RULE_TITLES, listing
from ..message import Text, _, ngettext
from ..opponents import COLOUR_OF, opponent_of
from ..profile import NO_PROFILE, Profile
from ..progress.ladder import Star, next_rung
from ..progress.results import Result, margin, opponents_in
from ..turn import with_seat
from .portraits import Portrait, portraits
from .race import Runner

_CLOSE = 10
"""A loss by no more points than this is worth pointing out."""


class Outcome(Enum):
    """How a game ended, for whoever is looking."""

    WON = auto()
    LOST = auto()
    OTHERS = auto()  # The reader shared the device, or only watched.


class Finisher(NamedTuple):
    """A player at the end of a game."""

    seat: int
    rank: int
    """From 1. Equal scores share a rank."""
    portrait: Portrait
    won: bool
    runner: Runner | None
    """None in a game without points."""


class FinishedGame(NamedTuple):
    """A finished game, as told to one of its players or to the whole table."""

    game: Game
    roster: Roster
    profile: Profile = NO_PROFILE

    @property
    def outcome(self) -> Outcome:
        """Whether the reader won."""
        if self.roster.you is None:
            return Outcome.OTHERS
        return Outcome.WON if self.roster.you in self.game.winners else Outcome.LOST

    @property
    def triumph(self) -> bool:
        """Whether somebody in front of the screen has cause to celebrate."""
        if self.outcome is Outcome.OTHERS:
            return any(seat in self.game.setup.people for seat in self.game.winners)
        return self.outcome is Outcome.WON

    @property
    def colour(self) -> Colour:
        """That of an opponent who won."""
        animals = filter(None, (opponent_of(self.roster.players[seat].level) for seat in self.game.winners))
        return next(map(COLOUR_OF.__getitem__, animals), Colour.INDIGO)

    @property
    def finishers(self) -> list[Finisher]:
        """Every player, from first place down. Whoever resigned is last, whatever their score."""
        game, rules = self.game, self.game.setup.rules
        scores, target = game.table.scores, rules.target_for(len(game.names))
        merit = [(seat in game.winners, seat != game.resigned, scores[seat]) for seat in game.table.seats]
        finishers = [
            Finisher(
                seat,
                rank=1 + sum(other > merit[seat] for other in merit),
                portrait=portrait,
                won=seat in game.winners,
                runner=Runner(scores[seat], target) if rules.scoring else None,
            )
            for seat, portrait in enumerate(portraits(self.roster, self.profile))
        ]
        return sorted(finishers, key=lambda finisher: finisher.rank)

    def last_hands(self) -> tuple[Cards, ...]:
        """What each seat still held as the game ended."""
        if self.game.resigned is not None:
            return self.game.table.hands
        *_earlier, before_the_end, _over = self.game.history()
        turn = before_the_end.turn
        return with_seat(before_the_end.table.hands, turn.seat, turn.hand)

    @property
    def rounds(self) -> list[RoundWon]:
        """Every round that was played to its end."""
        return [event for event in self.game.events if isinstance(event, RoundWon)]

    @property
    def title(self) -> Text:
        """Who won."""
        game, roster = self.game, self.roster
        if len(game.winners) > 1:
            shared = _("{names} share the win", names=listing(map(roster.name, game.winners)))
            return _("You share the win") if self.outcome is Outcome.WON else shared
        if self.outcome is not Outcome.WON:
            return _("{name} wins", name=roster.name(game.winners[0]))
        if len(game.names) > 2:
            return _("You win")
        return _("You beat {name}", name=roster.name(1 - game.winners[0]))

    @property
    def remark(self) -> Text:
        """Why the game stopped early, or else the best that can be said of a defeat."""
        game, you = self.game, self.roster.you
        if game.resigned is not None:
            name = self.roster.name(game.resigned)
            return _("You resigned.") if game.resigned == you else _("{name} resigned.", name=name)
        if game.setup.rules.scoring and not self._reached_target():
            return _("Too few cards are left to deal.")
        if you is None or self.outcome is Outcome.WON:
            return ""
        behind, taken = -margin(game, you), sum(won.seat == you for won in self.rounds)
        if 0 < behind <= _CLOSE:
            return ngettext("So close: {count} point behind.", "So close: {count} points behind.", behind)
        if taken:
            return ngettext(
                "Well fought: you took {count} round.", "Well fought: you took {count} rounds.", taken
            )
        return _("Everyone loses some. The next deal may be yours.")

    @property
    def highlight(self) -> tuple[Text, RoundWon] | None:
        """A round to show, under its heading: the last, or after a defeat, the reader's best."""
        rounds = self.rounds
        own = [won for won in rounds if won.seat == self.roster.you]
        if own and (self.outcome is Outcome.LOST or not self._reached_target()) and len(rounds) > 1:
            return _("Your best round"), max(own, key=lambda won: won.points)
        if rounds and self.game.resigned is None:
            return RULE_TITLES[rounds[-1].rule], rounds[-1]
        return None

    @property
    def invitation(self) -> Text:
        """The text that goes with a link to the game."""
        if self.outcome is Outcome.WON:
            return _("I won a game of Red7. See how it went:")
        return _("See how this game of Red7 went:")

    def next_challenge(self, results: list[Result]) -> Star | None:
        """Where the ladder goes on after a win against the opponents, unless that is this same game again."""
        opponents = opponents_in(self.game)
        star = next_rung(results)
        again = ((star.opponent,), star.rules) == (opponents, str(self.game.setup.rules))
        return star if opponents and self.outcome is Outcome.WON and not again else None

    def _reached_target(self) -> bool:
        return max(self.game.table.scores) >= self.game.setup.rules.target_for(len(self.game.names))
