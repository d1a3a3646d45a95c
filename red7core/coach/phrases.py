"""A turn in words."""

from collections.abc import Iterator, Sequence

from ..language.words import shortfall
from ..moves import END, Kind, Move
from ..turn import Turn

_VERBS = {
    Kind.PLAY: ("play", "plays", "the {}"),
    Kind.DISCARD: ("make", "makes", "the {} the rule"),
    Kind.TO_DECK: ("put", "puts", "the {} on the deck"),
    Kind.DRAW: ("draw", "draws", "a card"),
}


def advice(moves: Sequence[Move], *, mid_turn: bool = False) -> str:
    """A turn as an instruction: `Play the red 5, then make the orange 6 the rule`."""
    text = _in_order(list(_deeds(moves, told=False))) or ("end your turn" if mid_turn else "give up")
    return text[0].upper() + text[1:]


def telling(name: str, moves: Sequence[Move]) -> str:
    """A turn as somebody's deed: `Wren plays the red 5, then makes the orange 6 the rule`."""
    return f"{name} {_in_order(list(_deeds(moves, told=True))) or 'gives up'}"


def why_out(ended: Turn, names: Sequence[str]) -> str:
    """Why a finished turn put its player out, although it could have been won."""
    if ended.moves == (END,):
        return "Giving up puts you out, and you had a way to stay in."
    return f"{shortfall(ended.rule, ended.palettes, ended.seat, names)} That puts you out."


def percent(chance: float) -> str:
    """A chance in whole points, never rounded to a certainty that it is not."""
    return f"{min(max(round(100 * chance), chance > 0), 99 + (chance >= 1)):d}%"


def _deeds(moves: Sequence[Move], *, told: bool) -> Iterator[str]:
    for move in moves:
        if move != END:
            bidden, done, what = _VERBS[move.kind]
            yield f"{done if told else bidden} {what.format(move.card and move.card.name)}"


def _in_order(deeds: list[str]) -> str:
    return f"{', '.join(deeds[:-1])}, then {deeds[-1]}" if len(deeds) > 1 else "".join(deeds)
