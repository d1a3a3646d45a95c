"""What the host's device owes the table, and how a guest checks it once the seed is out."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

from ..cards import ALL_CARDS
from ..errors import IllegalMoveError
from ..game import Game
from .course import Course, mark_after
from .facts import Dealt, Fact, Refused, Replaced, Revealed, Shown, digest

_HANDOVER_NOTE = "A bot plays this seat from here on."


class Foul(Enum):
    """What the check of a finished game can find."""

    OTHER_SECRET = auto()  # The host revealed something else than they had committed to.
    OTHER_CARDS = auto()  # The cards that the host dealt are not those of the seed.
    ILLEGAL_TURN = auto()  # The host let a player use a card that they did not hold, or skip an action.


def dealing(course: Course, start: int) -> Iterator[Fact]:
    """All that the host has to say about the stages from an index on, said already or not."""
    keys, host = course.company.keys, course.company.host
    guests = [seat for seat, key in enumerate(keys) if key not in (None, host)]
    for index, stage in enumerate(course.stages[start:], start):
        table = stage.game.table
        if stage.new_round:
            yield Dealt(stage.mark, tuple(card for (card,) in table.palettes))
            yield from (Shown(stage.mark, seat, tuple(sorted(table.hands[seat]))) for seat in guests)
        elif stage.drawer is not None and stage.drawer in guests:
            before = course.stages[index - 1].game.table
            drawn = table.hands[stage.drawer] - before.hands[stage.drawer] - table.exposed
            yield Dealt(stage.mark, ())
            yield Shown(stage.mark, stage.drawer, tuple(drawn))
        yield from (Refused(mark_after(turn)) for turn in course.illegal.get(stage.mark, ()))


def audit(course: Course, revealed: Revealed) -> Game | Foul:
    """Play the whole game again from the seed. It must agree with all that this seat saw."""
    if digest(revealed.secret) != course.company.terms.commitment:
        return Foul.OTHER_SECRET
    game, note = Game.begin(course.company.setup(revealed.secret)), ""
    for stage in course.stages:
        if isinstance(stage.cause, Replaced):
            note = _HANDOVER_NOTE
        elif stage.cause:
            *moves, last = stage.cause.moves
            try:
                game, note = game.play_all([*moves, replace(last, note=note)]), ""
            except IllegalMoveError:
                return Foul.ILLEGAL_TURN
        seen, true, seat = stage.game.table, game.table, course.seat
        if seen.palettes != true.palettes or not seen.hands[seat] & ALL_CARDS <= true.hands[seat]:
            return Foul.OTHER_CARDS
    return game if game.winners or revealed.resigner is None else game.resign(revealed.resigner)
