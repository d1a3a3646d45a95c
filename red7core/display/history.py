"""What History says about a game, an opponent, and a group of friends."""

from datetime import datetime
from typing import NamedTuple

from ..language.players import Roster
from ..language.words import listing, percent, rules_name
from ..message import Message, Text, _, ngettext, pgettext
from ..opponents import opponent_of
from ..play.seating import YOU
from ..rules import parse_rules
from ..setup import Player
from ..storage.saved import SavedGame
from ..storage.statistics import RunningScore, Tally


class Standing(NamedTuple):
    """One player, with their points in a game or their wins over many."""

    name: Text
    animal: str | None
    """The opponent whose face to show, if it is one."""
    score: int | None
    """None in a game that counts no points."""
    ahead: bool


def standings(saved: SavedGame) -> list[Standing]:
    """The players of a game, by seat."""
    roster, scoring = Roster(saved.players, saved.you), parse_rules(saved.rules).scoring
    return [
        Standing(
            roster.name(seat), opponent_of(player.level), score if scoring else None, seat in saved.winners
        )
        for seat, (player, score) in enumerate(zip(saved.players, saved.scores, strict=True))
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
        (saved.assisted, pgettext("a game", "Assisted")),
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
    assisted = ngettext("{count} assisted game", "{count} assisted games", tally.assisted)
    return [won, assisted] if tally.assisted else [won]


def running_standings(score: RunningScore) -> list[Standing]:
    """The people of a running score, with their wins."""
    names, most = list(score.wins), max(score.wins.values())
    roster = Roster(tuple(map(Player, names)), names.index(YOU) if YOU in names else None)
    return [
        Standing(roster.name(place), None, wins, ahead=wins == most > 0)
        for place, wins in enumerate(score.wins.values())
    ]
