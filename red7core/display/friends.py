"""What is said about a game between devices: what it is waiting for, and what has gone wrong."""

from collections.abc import Iterable

from ..game import Game
from ..language.players import Roster
from ..language.words import listing, sentences
from ..message import Text, _
from ..online.audit import AuditVerdict, Foul
from ..online.facts import GUEST_SEAT, HOST_SEAT, Reaction, Revealed
from ..online.refusals import Grounds, RelayRefusal
from ..online.status import Flaw, Wait
from ..online.table import OnlineTable
from ..online.tables import Tables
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
# Translators: the player's last move is on its way to the other players.
SENDING = _("Sending…")
YOUR_TURN = _("Your turn")
GAME_OVER = _("The game is over.")
LEAVING = Question(
    _("Leave this game?"),
    _("A bot takes your seat, and you cannot come back to it."),
    _("Leave"),
    _("Keep playing"),
)
CLOSING = Question(_("Close this table?"), _("Its link will stop working."), _("Close it"), _("Keep it"))
SAVING_UNCHECKED = Question(
    _("Save the game unchecked?"),
    _("It goes into History now. Cards that were never shown are guessed, and marked so."),
    _("Save it"),
    _("Keep waiting"),
)

SEAT_ELSEWHERE = _(
    "If you joined in another browser, such as a chat app's, your seat is there. "
    "Open the link there, and choose “Move your seat” in the menu."
)
_NEW_LINK = _("Ask your friend for a new link.")
_SHUT_OUT = {
    Wait.FULL: Prompt(_("This table is full."), SEAT_ELSEWHERE),
    Wait.FINISHED: Prompt(_("This table's game is over."), _NEW_LINK),
    Wait.CLOSED: Prompt(_("The host has closed this table."), _NEW_LINK),
}


def status_of(table: OnlineTable, tables: Tables) -> Prompt:
    """What a table is waiting for. Until the player's own word is out, it waits for nobody else."""
    if table.waiting in _SHUT_OUT:
        return _SHUT_OUT[table.waiting]
    if table.verdict and table.verdict.foul:
        return Prompt(
            _("This game failed its check, so it does not count."), _foul(table, table.verdict), alarm=True
        )
    if table.replaced:
        return Prompt(_("A bot has your seat."), _what_became_of_the_seat(table))
    if refusal := tables.refusal(table):
        return _refused(refusal)
    if table.waiting is Wait.YOU:
        return Prompt(YOUR_TURN)
    if table.waiting is Wait.OVER and tables.sent(table):
        return Prompt(GAME_OVER)
    if not tables.connected(table):
        saved = _("Your moves are saved, and are sent when it is back.")
        return Prompt(CONNECTING, saved if table.seating else "")
    if not tables.sent(table) and not table.bot_to_move:
        return Prompt(SENDING, _("Keep this page open for a moment."))
    if trouble := trouble_at(table):
        return Prompt(_waiting(table, tables).heading, trouble, alarm=True)
    return _waiting(table, tables)


def trouble_at(table: OnlineTable) -> Text:
    """What is wrong with another device's messages, if anything."""
    if not (trouble := table.trouble):
        return ""
    if trouble.seat is None:
        return _("This table needs a newer version of Red7. Reload the page to update.")
    name = roster_of(table).name(trouble.seat)
    return {
        Flaw.NEWER_VERSION: _("{name} has a newer version of Red7. Reload the page to update.", name=name),
        Flaw.GARBLED: _("An unreadable message from {name} was ignored.", name=name),
        Flaw.ILLEGAL_TURN: _("A turn from {name} broke the rules, and was ignored.", name=name),
        Flaw.UNPROVED_KEY: _("The key that {name} sent for the shuffle is not sound.", name=name),
    }[trouble.flaw]


def check_note(table: OnlineTable, game: Game) -> Text:
    """What the end screen says of the check of the game, and of the seats that went to bots."""
    assert table.seating
    notes = [_("A bot took the seat of {name}.", name=name) for _seat, name in game.setup.replaced]
    if withheld := _without_a_secret(table):
        names = listing([Roster(table.seating.players()).name(seat) for seat in withheld])
        notes.append(_("This game is not fully checked: no secret came from {names}.", names=names))
    else:
        notes.append(_("Every shuffle and every turn has been checked."))
    return sentences(*notes)


def rematch_note(table: OnlineTable) -> Text:
    """Who has declined a rematch, or else who offers one to the player."""
    if others := [seat for seat in table.declined if seat != table.seat]:
        # Translators: {names} are the players who said no to another game.
        return _("No rematch for {names}.", names=names_of(table, others))
    if is_offered_a_rematch(table) and (offer := table.rematch()):
        return _("{name} offers a rematch.", name=roster_of(table).name(offer[0]))
    return ""


def is_offered_a_rematch(table: OnlineTable) -> bool:
    """Whether another player has offered one, which this player has not declined."""
    offer = table.rematch()
    return bool(offer and offer[0] != table.seat and not table.replaced)


def about_replacing(name: Text) -> Question:
    """The question before going on without a player."""
    return Question(
        _("Let a bot play for {name}?", name=name),
        _("It keeps the seat for the rest of the game. The scores stay, and this round is dealt again."),
        _("Seat a bot"),
        _("Keep waiting"),
    )


def names_of(table: OnlineTable, seats: Iterable[int]) -> Text:
    """Some of the players, as a list in words."""
    roster = roster_of(table)
    return listing([roster.name(seat) for seat in sorted(seats)])


def roster_of(table: OnlineTable) -> Roster:
    """The players, or before the game, those who would be if it began now."""
    if table.seating:
        return Roster(table.players)
    assert table.lobby
    terms, guests = table.lobby.terms, iter(table.lobby.guests().values())
    names = [
        terms.name if kind == HOST_SEAT else next(guests, "") if kind == GUEST_SEAT else ""
        for kind in terms.seats
    ]
    levels = [None if kind in (HOST_SEAT, GUEST_SEAT) else kind for kind in terms.seats]
    return Roster(seat_players(levels, names))


def _waiting(table: OnlineTable, tables: Tables) -> Prompt:
    if not table.lobby:
        if not tables.network.searched(table.ticket.topic):
            return Prompt(_("Looking for the table…"))
        return Prompt(
            _("There is no table at this link."), _("It may have expired, or its host may be offline.")
        )
    if table.waiting is Wait.GUESTS:
        return Prompt(_("The game begins when every seat is taken."))
    if not table.tree:
        host = roster_of(table).name(table.lobby.host_seat)
        return Prompt(_("Every seat is taken."), _("The game begins when {name} has Red7 open.", name=host))
    mover, awaited = roster_of(table).name(table.tree.now.game.to_move), table.awaited
    names = names_of(table, awaited) if awaited else ""
    match table.waiting:
        case Wait.PLAYER:
            return Prompt(_("Waiting for {name}.", name=mover))
        case Wait.BOT:
            keeper = _("Bots play while {name} has Red7 open.", name=names) if awaited else ""
            return Prompt(_("{name} is thinking…", name=mover), keeper)
        case Wait.REVEAL if awaited:
            return Prompt(GAME_OVER, _("To check and save it, Red7 must be opened by {names}.", names=names))
        case Wait.REVEAL | Wait.CHECK:
            return Prompt(GAME_OVER, _("Checking every shuffle and every turn…"))
    # Translators: the players' devices shuffle and deal together.
    needed = _("For the cards to come, Red7 must be opened by {names}.", names=names) if awaited else ""
    return Prompt(_("Dealing…"), needed)


def _refused(refusal: RelayRefusal) -> Prompt:
    heading, text = {
        Grounds.CLOCK: (
            _("This device's clock seems to be wrong."),
            _("The relays refuse its date. Set the date and the time, and the game goes on."),
        ),
        Grounds.TOO_FAST: (
            _("The relays ask for a pause."),
            _("Your move is saved, and is sent in a moment if this page stays open."),
        ),
        Grounds.BARRED: (
            _("The relays turn this device away."),
            _("Try again later or on another network, or tell the site's owner."),
        ),
        Grounds.INVALID: (_("The relays refuse the game's messages."), _("Tell the site's owner.")),
        Grounds.BROKEN: (
            _("The relays have a fault."),
            _("Your move is saved, and is sent in a moment if this page stays open."),
        ),
    }[refusal.cause]
    if refusal.words and refusal.cause not in (Grounds.CLOCK, Grounds.TOO_FAST):
        # Translators: {words} is a server's own message, usually in English.
        quoted = _("One says: “{words}”", words=refusal.words)
        return Prompt(heading, sentences(text, quoted), alarm=True)
    return Prompt(heading, text, alarm=True)


def _foul(table: OnlineTable, verdict: AuditVerdict) -> Text:
    if verdict.cheat is None or verdict.foul is Foul.IMPOSSIBLE:
        impossible = _("The cards cannot have been as they seemed.")
        if not verdict.withheld:
            return impossible
        return sentences(
            impossible, _("No secret came from {names}.", names=names_of(table, verdict.withheld))
        )
    assert table.seating
    assert verdict.foul
    name = Roster(table.seating.players()).name(verdict.cheat)  # A bot may have the seat by now.
    return {
        Foul.OTHER_SHUFFLE: _("The device of {name} did not shuffle as agreed.", name=name),
        Foul.OTHER_CARDS: _("The device of {name} made a card look like another.", name=name),
        Foul.TWO_STORIES: _("The device of {name} sent two versions of one message.", name=name),
        Foul.ILLEGAL_TURN: _("The device of {name} made a turn that its hand did not allow.", name=name),
    }[verdict.foul]


def _without_a_secret(table: OnlineTable) -> list[int]:
    if table.verdict:
        return list(table.verdict.withheld)
    keys = enumerate(table.seating.keys if table.seating else ())
    return [seat for seat, key in keys if key and not table.ledger.said(key, Revealed)]


def _what_became_of_the_seat(table: OnlineTable) -> Text:
    if table.ticket.game_id:
        return _("The game went on without you. It is in History, and does not count as yours.")
    return _("The others went on without you. The game goes into History when it ends, but not as yours.")
