"""A table with friends from the outside: its invitation, its seats, and its name on the home screen."""

from typing import NamedTuple

from ..language.words import rules_name
from ..message import Text, _, ngettext
from ..online.facts import GUEST_SEAT, HOST_SEAT
from ..online.invitations import TableInvitation
from ..online.status import Wait
from ..online.table import OnlineTable
from ..online.tables import Tables
from .friends import SEAT_ELSEWHERE, is_offered_a_rematch, names_of, rematch_note, roster_of, status_of
from .portraits import Portrait, portraits
from .prompt import Prompt

_FREE = _("Waiting for a friend…")


class LobbySeat(NamedTuple):
    """A seat before the game."""

    portrait: Portrait | None
    """None while the seat is free."""
    note: Text
    is_friend: bool = False


def invited(invitation: TableInvitation) -> Prompt:
    """What a link says to somebody who is not at its table."""
    if invitation.is_nudge:
        return Prompt(_("This browser has no seat at that table."), SEAT_ELSEWHERE)
    count = invitation.players
    size = ngettext("A table for {count} player.", "A table for {count} players.", count) if count else ""
    if invitation.host:
        return Prompt(_("{name} invites you to a game of Red7.", name=invitation.host), size)
    return Prompt(_("You are invited to a game of Red7."), size)


def lobby_seats(table: OnlineTable) -> list[LobbySeat]:
    """The seats, as far as they are taken."""
    if not (lobby := table.lobby):
        return []
    guests, seats = iter(table.seating.began.keys if table.seating else lobby.guests()), []
    for kind, portrait in zip(lobby.terms.seats, portraits(roster_of(table)), strict=True):
        if key := lobby.host if kind == HOST_SEAT else next(guests, None) if kind == GUEST_SEAT else None:
            note = _("You") if key == table.key else _("Host") if key == lobby.host else ""
            seats.append(
                LobbySeat(portrait._replace(face=lobby.face_of(key) or portrait.face), note, key != table.key)
            )
        elif kind == GUEST_SEAT and not table.seating:
            seats.append(LobbySeat(None, _FREE))
        else:
            seats.append(LobbySeat(portrait, _("Bot")))
    return seats


def about_bots(table: OnlineTable) -> Text:
    """Whose device holds the bots' hands, if the table has bots or is about to."""
    if not table.lobby or table.bot_keeper is None:
        return ""
    has_bots = any(player.level for player in roster_of(table).players)
    if not (has_bots or can_start_early(table)):
        return ""
    if table.bot_keeper == table.seat or (table.hosting and not table.seating):
        return _("Any bots play on your device, so it holds their hands. Nobody holds another person's.")
    name = roster_of(table).name(table.bot_keeper)
    return _("The bots play on the device of {name}, so it holds their hands. Nobody holds yours.", name=name)


def can_start_early(table: OnlineTable) -> bool:
    """Whether the host can begin with bots in the free seats."""
    return bool(table.hosting and table.waiting is Wait.GUESTS and table.lobby and table.lobby.guests())


def table_name(table: OnlineTable) -> Text:
    """Whom a table is with."""
    if table.seating and table.seat is not None:
        return _("With {names}", names=_others(table))
    if table.lobby and not table.hosting:
        return _("With {names}", names=names_of(table, [table.lobby.host_seat]))
    return _("New table") if table.lobby else _("Invitation")


def table_face(table: OnlineTable) -> Portrait | None:
    """The first friend at a table, if one has come."""
    friends = (seat.portrait for seat in lobby_seats(table) if seat.is_friend)
    return next(friends, None)


def table_state(table: OnlineTable, tables: Tables) -> Text:
    """What a table waits for, in a few words."""
    if is_offered_a_rematch(table):
        return rematch_note(table)
    if table.waiting is Wait.GUESTS and tables.sent(table):
        last_game = tables.offered_at(table)
        return (last_game and rematch_note(last_game)) or _FREE
    return status_of(table, tables).heading


def table_details(table: OnlineTable, when: Text) -> Text:
    """What tells a table from another with the same friends: its rules, its scores and when it began."""
    if not table.lobby:
        return ""
    rules = table.lobby.terms.rules
    if table.tree and table.seat is not None and rules.scoring:
        scores = table.tree.now.game.table.scores
        own_first = "–".join(map(str, scores[table.seat :] + scores[: table.seat]))
        return _("{rules} · {scores} · {time}", rules=rules_name(rules), scores=own_first, time=when)
    return _("{rules} · {time}", rules=rules_name(rules), time=when)


def tab_badge(due: list[OnlineTable]) -> Text:
    """What the tab's title says about the tables at which it is the player's turn."""
    if len(due) == 1:
        return _("Your turn with {names}", names=_others(due[0]))
    return ngettext("Your turn in {count} game", "Your turn in {count} games", len(due)) if due else ""


def _others(table: OnlineTable) -> Text:
    return names_of(table, (seat for seat in range(len(table.players)) if seat != table.seat))
