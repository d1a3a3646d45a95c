"""A turn in words: as an instruction, or as something that a player did."""

from collections.abc import Sequence

from ..message import Message, Text, _
from ..moves import END, Kind, Move
from .prompts import instruction
from .words import sentences, the_card


def instructions(moves: Sequence[Move], *, mid_turn: bool = False) -> Text:
    """`Play the red 5, then make the orange 6 the rule.` In mid-turn, `end` alone is not called giving up."""
    steps = [move for move in moves if move != END]
    match steps:
        case []:
            return instruction(END) if mid_turn else _("Fold this round.")
        case [Move(Kind.PLAY, played), Move(Kind.DISCARD, rule), *rest] if played and rule:
            both = _("Play {card}, then make {rule} the rule.", card=the_card(played), rule=the_card(rule))
            return sentences(both, *map(instruction, rest))
    return sentences(*map(instruction, steps))


def as_played(moves: Sequence[Move], *, mid_turn: bool) -> Message:
    """`In the game: Play the red 5.`"""
    # Translators: the turn that was really played. {turn} is one or more sentences, such as "Play the red 5."
    return _("In the game: {turn}", turn=instructions(moves, mid_turn=mid_turn))


def deed(name: Text, moves: Sequence[Move]) -> Message:
    """What a player did in a turn without draws or actions: `Fox plays the red 5.`"""
    cards = {move.kind: the_card(move.card) for move in moves if move.card}
    played, rule = cards.get(Kind.PLAY), cards.get(Kind.DISCARD)
    if played and rule:
        return _("{name} plays {card}, then makes {rule} the rule.", name=name, card=played, rule=rule)
    if played:
        return _("{name} plays {card}.", name=name, card=played)
    if rule:
        return _("{name} makes {card} the rule.", name=name, card=rule)
    return _("{name} folds.", name=name)
