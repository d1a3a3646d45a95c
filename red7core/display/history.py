"""What History says about a game, an opponent, and a group of friends."""

from datetime import datetime
from typing import NamedTuple

from ..language.players import Roster
from ..language.progress import NOT_COUNTED, PRACTICE
from ..language.words import listing, percent, rules_name
from ..message import Message, Text, _, ngettext, pgettext
from ..play.seating import YOU
from ..profile import Profile
from ..rules import parse_rules
from ..setup import Player
from ..storage.saved import SavedGame
from ..storage.statistics import RunningScore, Tally
from .portraits import Portrait, portraits


class Contender(NamedTuple):
    """One player, with their points in a game or their wins over many."""

    name: Text
    portrait: Portrait
    score: int | None
    """None in a game that counts no points."""
    ahead: bool


def standings(saved: SavedGame, profile: Profile) -> list[Contender]:
    """The players of a game, by seat."""
    roster, scoring = Roster(saved.players, saved.you), parse_rules(saved.rules).scoring
    return [
        Contender(roster.name(seat), portrait, saved.scores[seat] if scoring else None, seat in saved.winners)
        for seat, portrait in enumerate(portraits(roster, profile))
    ]


def outcome(saved: SavedGame) -> Message:
    """How a game stands or ended."""
    if not saved.winners:
        return _("Round {number}", number=saved.round)
    if saved.you in saved.winners:
        return _("You won") if len(saved.winners) == 1 else _("You shared the win")
    names = listing(map(Roster(saved.players, saved.you).name, saved.winners))
    return (
        _("{name} won", name=names) if len(saved.winners) == 1 else _("{names} shared the win", names=names)
    )


def labels(saved: SavedGame) -> list[Message]:
    """A game's rules, and whatever else sets it apart."""
    marks = (
        (saved.resigned, pgettext("a game", "Resigned")),
        (saved.handed_over and not saved.watched, NOT_COUNTED),
        (saved.assisted and not saved.handed_over, PRACTICE),
        (saved.watched, pgettext("a game", "Watched")),
    )
    return [rules_name(saved.rules), *(label for applies, label in marks if applies)]


def starting_time(saved: SavedGame) -> str:
    """When a game began, in ISO 8601. Empty if its record gives no time, or one that is in no calendar."""
    try:
        datetime.fromisoformat(saved.started)
    except ValueError:
        return ""
    return saved.started


def tally_lines(tally: Tally) -> list[Message]:
    """How the games of one rule set against an opponent went."""
    share = percent(tally.won / tally.played)
    won = _("Won {won} of {played} ({percent})", won=tally.won, played=tally.played, percent=share)
    assisted = ngettext("{count} practice game", "{count} practice games", tally.assisted)
    return [won, assisted] if tally.assisted else [won]


def running_standings(score: RunningScore, profile: Profile) -> list[Contender]:
    """The people of a running score, with their wins."""
    names, most = list(score.wins), max(score.wins.values())
    roster = Roster(tuple(map(Player, names)), names.index(YOU) if YOU in names else None)
    faces = portraits(roster, profile)
    return [
        Contender(roster.name(place), portrait, wins, ahead=wins == most > 0)
        for place, (wins, portrait) in enumerate(zip(score.wins.values(), faces, strict=True))
    ]
