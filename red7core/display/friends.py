"""What the lobby, the table and the home screen say about a game between devices."""

from typing import NamedTuple

from ..language.players import Roster
from ..language.words import listing, rules_name
from ..message import Text, _, ngettext
from ..online.dealer import Foul
from ..online.facts import GUEST_SEAT, HOST_SEAT, Reaction
from ..online.status import Fault, Wait
from ..online.table import OnlineTable
from ..opponents import opponent_of
from ..play.seating import seat_players
from .prompt import Prompt
from .questions import Question

REACTIONS = {
    Reaction.HELLO: _("Hello!"),
    Reaction.NICE: _("Nice one!"),
    Reaction.OUCH: _("Ouch!"),
    Reaction.THINKING: _("Let me think…"),
    Reaction.THANKS: _("Thanks!"),
    Reaction.GOOD_GAME: _("Good game!"),
}
CONNECTING = _("Waiting for the connection…")
YOUR_TURN = _("Your turn")
LEAVING = Question(
    _("Leave this game?"),
    _("A bot takes your seat, and you cannot come back to it."),
    _("Leave"),
    _("Keep playing"),
)
CLOSING = Question(_("Close this table?"), _("Its link will stop working."), _("Close it"), _("Keep it"))

_SHUT_OUT = {
    Wait.FULL: _("This table is full."),
    Wait.FINISHED: _("This table's game is over."),
    Wait.CLOSED: _("The host has closed this table."),
}
_FOULS = {
    Foul.OTHER_SECRET: _("The host's device changed its part of the shuffle."),
    Foul.OTHER_CARDS: _("The cards that were dealt are not those of the agreed shuffle."),
    Foul.ILLEGAL_TURN: _("The host's device let a turn pass that the rules do not allow."),
}


class LobbySeat(NamedTuple):
    """A seat before the game."""

    name: Text
    """Empty while the seat is free."""
    note: Text
    animal: str | None = None


def lobby_seats(table: OnlineTable) -> list[LobbySeat]:
    """The seats, as far as they are taken."""
    if not (lobby := table.lobby):
        return []
    guests, seats = iter(lobby.guests()), []
    for seat, kind in enumerate(lobby.terms.seats):
        key = lobby.host if kind == HOST_SEAT else next(guests, None) if kind == GUEST_SEAT else None
        if key:
            note = _("You") if key == table.key else _("Host") if key == lobby.host else ""
            seats.append(LobbySeat(_roster(table).name(seat), note))
        elif kind == GUEST_SEAT:
            seats.append(LobbySeat("", _("Waiting for a friend…")))
        else:
            seats.append(LobbySeat(_roster(table).name(seat), _("Bot"), opponent_of(kind)))
    return seats


def waiting_for(table: OnlineTable, *, connected: bool) -> Prompt:
    """What a table is waiting for. Without a connection, nobody can know more than that."""
    if table.waiting in _SHUT_OUT:
        return Prompt(_SHUT_OUT[table.waiting], _("Ask your friend for a new link."))
    if isinstance(table.result, Foul):
        return Prompt(
            _("This game failed its check, so it does not count."), _FOULS[table.result], alarm=True
        )
    if table.waiting is Wait.OVER:
        return Prompt(_("The game is over."))
    if table.waiting is Wait.YOU:
        return Prompt(YOUR_TURN)
    if not connected:
        return Prompt(
            CONNECTING, _("Your moves are saved, and are sent when it is back.") if table.course else ""
        )
    if table.waiting is Wait.TERMS:
        return Prompt(
            _("There is no table at this link."), _("It may have expired, or its host may be offline.")
        )
    if table.waiting is Wait.GUESTS:
        return Prompt(_("The game begins when every seat is taken."))
    return _waiting_for_someone(table)


def trouble_at(table: OnlineTable) -> Text:
    """What is wrong with another device's messages, if anything."""
    if not (trouble := table.trouble):
        return ""
    if trouble.seat is None:
        return _("This table needs a newer version of Red7. Reload the page to update.")
    name = _roster(table).name(trouble.seat)
    return {
        Fault.NEWER_VERSION: _("{name} has a newer version of Red7. Reload the page to update.", name=name),
        Fault.GARBLED: _("An unreadable message from {name} was ignored.", name=name),
        Fault.ILLEGAL_TURN: _("A turn from {name} broke the rules, and was ignored.", name=name),
    }[trouble.fault]


def table_name(table: OnlineTable) -> Text:
    """What tells a table from the player's others."""
    if table.company and table.seat is not None:
        return _("With {names}", names=_others(table))
    return (
        _("New table · {rules}", rules=rules_name(table.lobby.terms.rules))
        if table.lobby
        else _("Invitation")
    )


def tab_badge(due: list[OnlineTable]) -> Text:
    """What the tab's title says about the tables at which it is the player's turn."""
    if len(due) == 1:
        return _("Your turn with {names}", names=_others(due[0]))
    return ngettext("Your turn in {count} game", "Your turn in {count} games", len(due)) if due else ""


def rematch_offer(table: OnlineTable) -> Text:
    """Who has offered a rematch, if another player has."""
    offer = table.rematch()
    if not offer or offer[0] == table.seat:
        return ""
    return _("{name} offers a rematch.", name=_roster(table).name(offer[0]))


def about_replacing(name: Text) -> Question:
    """The question before the host hands a seat to a bot."""
    title = _("Let a bot play for {name}?", name=name)
    return Question(
        title, _("It keeps the seat for the rest of the game."), _("Seat a bot"), _("Keep waiting")
    )


def _waiting_for_someone(table: OnlineTable) -> Prompt:
    assert table.lobby
    roster = _roster(table)
    host = roster.name(table.lobby.terms.seats.index(HOST_SEAT))
    mover = roster.name(table.course.now.game.to_move) if table.course else host
    if table.waiting is Wait.PLAYER:
        return Prompt(_("Waiting for {name}.", name=mover))
    stand_in = table.course and not roster.players[table.course.now.game.to_move].level
    if table.waiting is Wait.BOT:
        heading = (
            _("A bot plays for {name}.", name=mover) if stand_in else _("{name} is thinking…", name=mover)
        )
        return Prompt(heading, "" if table.hosting else _("Bots play while {name} has Red7 open.", name=host))
    if table.waiting is Wait.REVEAL:
        return Prompt(
            _("The game is over."), _("It is checked and saved when {name} has Red7 open.", name=host)
        )
    return Prompt(_("Waiting for the dealer."), _("The cards come when {name} has Red7 open.", name=host))


def _others(table: OnlineTable) -> Text:
    roster = _roster(table)
    return listing([roster.name(seat) for seat in range(len(roster.players)) if seat != table.seat])


def _roster(table: OnlineTable) -> Roster:
    """The players, or before the game, those who would be if it began now."""
    if table.company:
        return Roster(table.company.players)
    assert table.lobby
    terms, guests = table.lobby.terms, iter(table.lobby.guests().values())
    names = [
        terms.name if kind == HOST_SEAT else next(guests, "") if kind == GUEST_SEAT else ""
        for kind in terms.seats
    ]
    return Roster(
        seat_players([None if kind in (HOST_SEAT, GUEST_SEAT) else kind for kind in terms.seats], names)
    )
