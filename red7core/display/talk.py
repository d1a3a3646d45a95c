"""What the opponents say. Like their moods, it depends only on what everyone at the table has seen."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..events import Moved, RoundBegan, RoundWon, TurnEnded
from ..language.lines import GIVING_UP, LINES
from ..language.log import GIVING_UP_NOTE
from ..message import Text
from ..moves import Kind
from ..opponents import opponent_of
from ..play.situation import Situation
from ..winning import counting
from .race import BIG_ROUND, USUAL_ROUND, comes_within_reach, takes_the_lead

_LONG_PALETTE = 4
_ON_PURPOSE = "on_purpose"


class Remark(NamedTuple):
    """A line, and who says it."""

    seat: int
    words: Text


class _Occasion(NamedTuple):
    """A moment at which an opponent may speak."""

    event: int
    """The index of the event after which it comes."""
    seat: int
    name: str
    """A field of `Lines`."""


def latest_remark(now: Situation) -> Remark | None:
    """What an opponent says about the last thing that happened, if anything. A game never repeats a line."""
    events, players = now.view.events, now.roster.players
    animals = {seat: name for seat, each in enumerate(players) if (name := opponent_of(each.level))}
    if now.practice or not animals:
        return None
    occasions = list(_occasions(now, animals))
    if not occasions or occasions[-1].event < len(events) - 1 - bool(now.view.winners):
        return None
    _event, seat, name = occasions[-1]
    said_before = Counter((animals[each.seat], each.name) for each in occasions[:-1])[animals[seat], name]
    lines = (GIVING_UP,) if name == _ON_PURPOSE else getattr(LINES[animals[seat]], name)
    if said_before >= len(lines):
        return None
    # The first deal picks where to begin, so that games differ.
    first_deal = next(event for event in events if isinstance(event, RoundBegan))
    start = sum(card.number for palette in first_deal.palettes for card in palette)
    return Remark(seat, lines[(start + said_before) % len(lines)])


def gave_up_on_purpose(now: Situation) -> int | None:
    """The seat of the bot that made the last turn, if it chose to go out. It says so in the turn's note."""
    ended = [event for event in now.view.events if isinstance(event, TurnEnded)]
    note = "".join(now.notes[len(ended) - 1 : len(ended)])
    if ended and now.roster.players[ended[-1].seat].level and note.startswith(GIVING_UP_NOTE):
        return ended[-1].seat
    return None


def _occasions(now: Situation, animals: Mapping[int, str]) -> Iterator[_Occasion]:
    """Every occasion of the game so far, in order."""
    events, notes = now.view.events, iter(now.notes)
    kinds: list[Kind] = []
    boasted: set[int] = set()  # A boast is made once in a round at most, so that it does not wear thin.
    last_out = min(animals)
    for index, event in enumerate(events):
        if isinstance(event, Moved):
            kinds.append(event.move.kind)
        elif isinstance(event, RoundBegan):
            boasted.clear()
            if not any(isinstance(each, TurnEnded) for each in events[:index]):
                yield _Occasion(index, event.first if event.first in animals else min(animals), "greeting")
        elif isinstance(event, RoundWon):
            yield _after_round(now, index, event, event.seat if event.seat in animals else last_out)
        elif isinstance(event, TurnEnded):
            note, turn, kinds = next(notes, ""), kinds, []
            if event.seat not in animals:
                continue
            if not event.survived:
                last_out = event.seat
                if not any(isinstance(each, RoundWon) for each in events[index + 1 : index + 2]):
                    yield _Occasion(
                        index, event.seat, _ON_PURPOSE if note.startswith(GIVING_UP_NOTE) else "out"
                    )
            elif event.seat not in boasted and _is_in_style(animals[event.seat], event, turn):
                boasted.add(event.seat)
                yield _Occasion(index, event.seat, "boast")


def _after_round(now: Situation, index: int, won: RoundWon, speaker: int) -> _Occasion:
    """The round's winner speaks if it is an opponent, and otherwise the last opponent to go out."""
    view, its_own = now.view, speaker == won.seat
    if view.winners and index >= len(view.events) - 2:
        name = "victory" if speaker in view.winners else "defeat"
    elif comes_within_reach(won, view.target):
        name = "match_point" if its_own else "threatened"
    elif won.points >= BIG_ROUND:
        name = "big_round" if its_own else "big_loss"
    elif its_own:
        name = "took_lead" if takes_the_lead(won) else "round_won"
    else:
        name = "out"
    return _Occasion(index, speaker, name)


def _is_in_style(animal: str, turn: TurnEnded, kinds: list[Kind]) -> bool:
    """Whether a turn shows what the opponent is known for."""
    size = len(turn.palette)
    if animal == "fox":
        return sum(card.number for card in counting(turn.rule, turn.palette)) >= USUAL_ROUND
    return {
        "moth": len(kinds) >= 2,
        "owl": Kind.DISCARD in kinds,
        "otter": Kind.PLAY in kinds and size >= _LONG_PALETTE,
        "frog": len(kinds) == 1 and size >= _LONG_PALETTE - 1,
        "bee": size >= _LONG_PALETTE,
        "cardinal": Kind.DISCARD in kinds and size >= _LONG_PALETTE - 1,
    }[animal]
