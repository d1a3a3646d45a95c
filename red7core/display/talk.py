"""What the opponents say. Like their moods, it depends only on what everyone at the table has seen."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import Cards
from ..events import Event, Moved, RoundBegan, RoundWon, TurnEnded
from ..language.lines import GIVING_UP, LINES
from ..language.log import GIVING_UP_NOTE
from ..message import Text
from ..moves import Kind
from ..opponents import opponent_of
from ..play.situation import Situation
from ..winning import counting

_BIG_SCORE = 12
_LONG_PALETTE = 4


class Remark(NamedTuple):
    """A line, and who says it."""

    seat: int
    words: Text


class _Turn(NamedTuple):
    """A turn, as the table saw it."""

    seat: int
    kinds: tuple[Kind, ...]
    survived: bool
    palette_size: int
    counting: Cards


def latest_remark(now: Situation) -> Remark | None:
    """What an opponent says about the last thing that happened, if anything."""
    view = now.view
    animals = {
        seat: name for seat, each in enumerate(now.roster.players) if (name := opponent_of(each.level))
    }
    turns = _turns_of_the_round(view.events)
    if now.practice or not animals:
        return None
    if view.round == 1 and len(turns) <= 1 and not any(turn.seat in now.people for turn in turns):
        seat = turns[0].seat if turns else min(animals)
        if seat in animals and seat not in view.out:
            return Remark(seat, LINES[animals[seat]].greeting)
    won = next((event for event in view.events[-2:] if isinstance(event, RoundWon)), None)
    if won and won.seat in animals:
        return Remark(won.seat, LINES[animals[won.seat]].round_won)
    if not turns or turns[-1].seat not in animals or not (won or isinstance(view.events[-1], TurnEnded)):
        return None
    last = turns[-1]
    animal = animals[last.seat]
    if gave_up_on_purpose(now) is not None:
        return None if won else Remark(last.seat, GIVING_UP)  # A round's summary gives the reason itself.
    if not last.survived:
        return Remark(last.seat, LINES[animal].out)
    # A boast is made once in a round at most, so that it does not wear thin.
    in_style = [turn for turn in turns if turn.seat == last.seat and _is_in_style(animal, turn)]
    boasts = len(in_style) == 1 and in_style[0] is last
    return Remark(last.seat, LINES[animal].boasts[view.round % 2]) if boasts else None


def gave_up_on_purpose(now: Situation) -> int | None:
    """The seat of the bot that made the last turn, if it chose to go out. It says so in the turn's note."""
    ended = [event for event in now.view.events if isinstance(event, TurnEnded)]
    note = "".join(now.notes[len(ended) - 1 : len(ended)])
    if ended and now.roster.players[ended[-1].seat].level and note.startswith(GIVING_UP_NOTE):
        return ended[-1].seat
    return None


def _is_in_style(animal: str, turn: _Turn) -> bool:
    """Whether a turn shows what the opponent is known for."""
    return {
        "moth": len(turn.kinds) >= 2,
        "owl": Kind.DISCARD in turn.kinds,
        "otter": Kind.PLAY in turn.kinds and turn.palette_size >= _LONG_PALETTE,
        "frog": len(turn.kinds) == 1 and turn.palette_size >= _LONG_PALETTE - 1,
        "bee": turn.palette_size >= _LONG_PALETTE,
        "fox": sum(card.number for card in turn.counting) >= _BIG_SCORE,
        "cardinal": Kind.DISCARD in turn.kinds and turn.palette_size >= _LONG_PALETTE - 1,
    }[animal]


def _turns_of_the_round(events: Sequence[Event]) -> list[_Turn]:
    turns: list[_Turn] = []
    kinds: list[Kind] = []
    began = next(at for at in reversed(range(len(events))) if isinstance(events[at], RoundBegan))
    for event in events[began:]:
        if isinstance(event, Moved):
            kinds.append(event.move.kind)
        elif isinstance(event, TurnEnded):
            cards = counting(event.rule, event.palette)
            turns.append(_Turn(event.seat, tuple(kinds), event.survived, len(event.palette), cards))
            kinds = []
    return turns
