"""A game's events as sentences, for the page's log, its announcements and the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..events import (
    Drew,
    Ending,
    Event,
    GameEnded,
    Moved,
    Obstacle,
    RoundBegan,
    RoundWon,
    Shuffled,
    Skipped,
    TurnEnded,
)
from ..message import Message, Text, _, ngettext
from ..moves import Kind
from .players import Roster
from .words import RULE_NAMES, holding, listing, points, sentences, the_card

if TYPE_CHECKING:
    from ..view import View

GIVING_UP_NOTE = "giving up now"
"""How a bot's note begins when it went out on purpose."""

_SKIPPED = {
    Obstacle.NO_OTHER_CARD: _("The 7's action is skipped: the palette holds no other card."),
    Obstacle.EMPTY_HAND: _("The 5's action is skipped: the hand is empty."),
    Obstacle.EMPTY_DECK: _("The 3's action is skipped: there is no card to draw."),
    Obstacle.NO_PALETTE_IN_REACH: _("The 1's action is skipped: every other palette is smaller."),
    Obstacle.NO_WINNING_TAKE: _("The 1's action is skipped: no card that it could take leads to a win."),
}


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the log. Among its pieces, a card's subject is the card, and a name's is its `Player`."""

    text: Message
    seat: int | None = None
    """Whose turn it tells of, if it tells of one."""
    heading: bool = False
    """It opens a round."""


def skipped(obstacle: Obstacle) -> Message:
    """Why an action was not carried out."""
    return _SKIPPED[obstacle]


def write_log(view: View, roster: Roster, notes: Sequence[str] = (), start: int = 0) -> Iterator[Entry]:
    """Tell a game from one of its events on. A turn is told once it has ended, with its note."""
    turns_before = sum(isinstance(event, TurnEnded) for event in view.events[:start])
    notes_left = iter(notes[turns_before:])
    steps: list[Event] = []
    for index, event in enumerate(view.events[start:], start):
        if isinstance(event, TurnEnded):
            note = next(notes_left, "")
            told = [*_turn(steps, event, roster, note), *_asides(steps)]
            remark = _remark(note, event.seat, roster, view.events[index + 1 : index + 3])
            yield _entry(*told, remark, seat=event.seat)
        elif isinstance(event, RoundBegan):
            yield Entry(_("Round {number}", number=event.round), heading=True)
            if _dealt_again(view.events, index):
                yield Entry(_("The round was dealt again."))
            elif event.round > 1 and view.rules.deck == "carry" and Shuffled in map(type, steps):
                yield Entry(_("The deck ran out, so the used cards were shuffled."))
        elif isinstance(event, RoundWon):
            yield Entry(_round_won(event, roster, scoring=view.rules.scoring))
        elif isinstance(event, GameEnded):
            yield _entry(game_result(view, roster))
        else:
            steps.append(event)
            continue
        steps = []


def game_result(view: View, roster: Roster) -> Text:
    """Say how a finished game ended."""
    ended = view.events[-1]
    assert isinstance(ended, GameEnded)
    first, names = ended.winners[0], listing(_named(seat, roster) for seat in ended.winners)
    facts = {"name": names, "points": points(view.scores[first])}
    if ended.ending in (Ending.SINGLE_ROUND, Ending.RESIGNED):
        yours, theirs = _("You win the game."), _("{name} wins the game.", **facts)
        shared = _("{names} share the win.", names=names)
    else:
        yours, theirs = (
            _("You win the game with {points}.", **facts),
            _("{name} wins the game with {points}.", **facts),
        )
        shared = _("{names} share the win with {points}.", names=names, **facts)
    result = shared if len(ended.winners) > 1 else yours if first == roster.you else theirs
    if ended.resigned is not None:
        name = _named(ended.resigned, roster)
        return sentences(
            _("You resigned.") if ended.resigned == roster.you else _("{name} resigned.", name=name), result
        )
    return sentences(_("Too few cards are left to deal.") if ended.ending is Ending.NO_CARDS else "", result)


def _entry(*told: Text, seat: int | None = None) -> Entry:
    text = sentences(*told)
    assert isinstance(text, Message)
    return Entry(text, seat)


def _named(seat: int, roster: Roster) -> Message:
    return Message("{name}", {"name": roster.name(seat)}, subject=roster.players[seat])


def _dealt_again(events: Sequence[Event], index: int) -> bool:
    """Whether the round that begins at an index cuts short the one before it."""
    return index > 1 and isinstance(events[index - 2], TurnEnded) and isinstance(events[index - 1], Shuffled)


def _turn(steps: Sequence[Event], end: TurnEnded, roster: Roster, note: str) -> list[Message]:
    yours, name = end.seat == roster.you, _named(end.seat, roster)
    deeds = [step for step in steps if isinstance(step, Moved | Drew)]
    if not deeds:
        if roster.players[end.seat].level and not note:  # A bot leaves a note when it had a choice.
            return [_("{name} found no way to win and is out.", name=name)]
        return [_("You folded and are out.") if yours else _("{name} folded and is out.", name=name)]
    facts = {"name": name, "holding": holding(end.rule, end.palette)}
    if end.survived and (usual := _usual_turn(deeds, facts, yours=yours)):
        return [usual]
    if end.survived:
        last = _("You lead with {holding}.", **facts) if yours else _("{name} leads with {holding}.", **facts)
    else:
        last = (
            _("You are not winning, and so are out.")
            if yours
            else _("{name} is not winning, and so is out.", **facts)
        )
    return [*(_deed(deed, roster) for deed in deeds), last]


def _usual_turn(deeds: Sequence[Moved | Drew], facts: dict[str, Message], *, yours: bool) -> Message | None:
    """A winning play, discard or both, in one sentence."""
    moves = [deed.move for deed in deeds if isinstance(deed, Moved) and deed.owner is None]
    cards = {move.kind: move.card for move in moves if move.card}
    if len(cards) != len(deeds):
        return None
    if played := cards.get(Kind.PLAY):
        facts = facts | {"card": the_card(played)}
    if not (discard := cards.get(Kind.DISCARD)):
        if yours:
            return _("You played {card} and lead with {holding}.", **facts)
        return _("{name} played {card} and leads with {holding}.", **facts)
    facts = facts | {"discard": the_card(discard), "rule": RULE_NAMES[discard.colour]}
    if played and yours:
        return _("You played {card}, made {discard} the rule ({rule}), and lead with {holding}.", **facts)
    if played:
        return _("{name} played {card}, made {discard} the rule ({rule}), and leads with {holding}.", **facts)
    if yours:
        return _("You made {discard} the rule ({rule}) and lead with {holding}.", **facts)
    return _("{name} made {discard} the rule ({rule}) and leads with {holding}.", **facts)


def _deed(deed: Moved | Drew, roster: Roster) -> Message:
    yours, name = deed.seat == roster.you, _named(deed.seat, roster)
    card = deed.card if isinstance(deed, Drew) else deed.move.card
    if card is None:
        return _("You drew a card.") if yours else _("{name} drew a card.", name=name)
    facts = {"name": name, "card": the_card(card), "rule": RULE_NAMES[card.colour]}
    if isinstance(deed, Drew):
        return _("You drew {card}.", **facts) if yours else _("{name} drew {card}.", **facts)
    if deed.move.kind is Kind.PLAY:
        return _("You played {card}.", **facts) if yours else _("{name} played {card}.", **facts)
    if deed.move.kind is Kind.DISCARD:
        if yours:
            return _("You made {card} the rule ({rule}).", **facts)
        return _("{name} made {card} the rule ({rule}).", **facts)
    if deed.owner is None or deed.owner == deed.seat:
        return (
            _("You put {card} on the deck.", **facts)
            if yours
            else _("{name} put {card} on the deck.", **facts)
        )
    if deed.owner == roster.you:
        return _("{name} sent {card} from your palette to the deck.", **facts)
    facts["owner"] = _named(deed.owner, roster)
    if yours:
        return _("You sent {card} from {owner}'s palette to the deck.", **facts)
    return _("{name} sent {card} from {owner}'s palette to the deck.", **facts)


def _asides(steps: Sequence[Event]) -> Iterator[Message]:
    for step in steps:
        if isinstance(step, Skipped):
            yield skipped(step.obstacle)
        elif isinstance(step, Shuffled):
            yield _("The deck ran out, so the used cards were shuffled.")


def _remark(note: str, seat: int, roster: Roster, following: Sequence[Event]) -> Text:
    """A turn's note. A bot's is stored in English, so its reason is told again from what followed."""
    if not note:
        return ""
    on_purpose = roster.players[seat].level and note.startswith(GIVING_UP_NOTE)
    reason = reason_for_giving_up(seat, roster, following) if on_purpose else None
    return _("“{words}”", words=reason or note)


def reason_for_giving_up(seat: int, roster: Roster, following: Sequence[Event]) -> Message | None:
    """What a seat gained by going out on purpose, from the events that followed its turn."""
    match following:
        case [RoundWon(), GameEnded(winners=winners), *_rest] if seat in winners:
            return _("Folding now ends the game with me ahead.")
        case [RoundWon() as won, *_rest] if won.seat == roster.you:
            return ngettext(
                "Folding now holds you to {count} point.",
                "Folding now holds you to {count} points.",
                won.points,
            )
        case [RoundWon() as won, *_rest]:
            return ngettext(
                "Folding now holds {name} to {count} point.",
                "Folding now holds {name} to {count} points.",
                won.points,
                name=roster.name(won.seat),
            )
    return None


def _round_won(won: RoundWon, roster: Roster, *, scoring: bool) -> Message:
    facts = {
        "name": _named(won.seat, roster),
        "holding": holding(won.rule, won.cards),
        "points": points(won.points),
    }
    if won.seat == roster.you:
        if scoring:
            return _("You win the round with {holding}: {points}.", **facts)
        return _("You win the round with {holding}.", **facts)
    if scoring:
        return _("{name} wins the round with {holding}: {points}.", **facts)
    return _("{name} wins the round with {holding}.", **facts)
