"""A table as plain JSON data, and back."""

from collections.abc import Iterable, Mapping
from typing import Any

from .cards import ALL_CARDS, NO_CARDS, Card, Cards, Colour, check_distinct, highest_first, parse_cards
from .deck import Deck, shuffled
from .errors import Red7Error, quote
from .moves import Move
from .rules import Rules, check_player_count, check_seat, parse_rules, write_rules
from .table import Table

_FIELDS = ("rules", "round", "scores", "rule", "to_move", "out")
_PILES = ("hands", "palettes", "canvas", "deck", "used", "banked")
_LARGEST_COUNT = 9999


def write_position(table: Table) -> dict[str, Any]:
    """Write out the whole table, hidden cards included."""
    return {
        "rules": write_rules(table.rules),
        "round": table.round,
        "scores": list(table.scores),
        "rule": table.rule.value,
        "to_move": table.to_move,
        "out": sorted(table.out),
        "hands": [_notations(highest_first(hand)) for hand in table.hands],
        "palettes": [_notations(highest_first(palette)) for palette in table.palettes],
        "canvas": _notations(table.canvas),
        "deck": _notations(table.deck.cards),
        "used": _notations(highest_first(table.deck.used)),
        "banked": _notations(highest_first(table.banked)),
    }


def read_turn_start(data: object, seed: int) -> tuple[Table, list[Move]]:
    """A position as the table at the start of its turn, and the moves of that turn so far."""
    if not (isinstance(data, Mapping) and "turn" in data):
        return read_position(data, seed), []
    from .rewind import rewound  # Seldom needed, so the page starts without it.

    table = read_position({name: value for name, value in data.items() if name != "turn"}, seed)
    moves = [Move.parse(move) for move in _list(data, "turn")]
    return rewound(table, moves), moves


def read_position(data: object, seed: int) -> Table:
    """Check a position and set it up. Only `hands` and `palettes` are needed."""
    if not isinstance(data, Mapping):
        raise Red7Error(f"A position is an object with 'hands' and 'palettes', not {quote(data)}.")
    for name in data:
        if name not in _FIELDS + _PILES:
            raise Red7Error(f"A position has no field {quote(name)}: use {', '.join(_FIELDS + _PILES)}.")

    hands, palettes = _piles_by_seat(data, "hands"), _piles_by_seat(data, "palettes")
    players = check_player_count(len(hands))
    if len(palettes) != players:
        raise Red7Error(f"The position has {players} hands but {len(palettes)} palettes.")
    canvas, deck, used, banked = (parse_cards(data.get(pile, ())) for pile in _PILES[2:])
    check_distinct(*hands, *palettes, canvas, deck, used, banked)
    if "deck" not in data:
        deck = shuffled(ALL_CARDS.difference(*hands, *palettes, canvas, used, banked), seed, 0)

    rules = parse_rules(data.get("rules", "standard")).at_table(players)
    to_move = check_seat(data.get("to_move", 0), players)
    return Table(
        rules=rules,
        round=_count(data.get("round", 1), "The round", least=1),
        scores=_scores(_list(data, "scores", [0] * players), players, rules),
        hands=hands,
        palettes=palettes,
        deck=Deck(seed, deck, frozenset(used), shuffles=1),  # A given deck stands for the first shuffle.
        remembered=(NO_CARDS,) * players,
        to_move=to_move,
        rule=_rule(data, canvas),
        out=_out(_list(data, "out", []), players, to_move),
        canvas=canvas,
        banked=frozenset(banked),
    )


def _notations(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _list(data: Mapping[str, object], name: str, default: list[int] | None = None) -> list[object]:
    if name not in data and default is None:
        raise Red7Error(f"The position needs '{name}': a list of cards for each seat.")
    value = data.get(name, default)
    if not isinstance(value, list | tuple):
        raise Red7Error(f"The position's '{name}' must be a list, not {quote(value)}.")
    return list(value)


def _piles_by_seat(data: Mapping[str, object], name: str) -> tuple[Cards, ...]:
    return tuple(frozenset(parse_cards(pile)) for pile in _list(data, name))


def _count(value: object, what: str, least: int) -> int:
    if type(value) is not int or not least <= value <= _LARGEST_COUNT:
        raise Red7Error(f"{what} is a whole number from {least} to {_LARGEST_COUNT}, not {quote(value)}.")
    return value


def _scores(values: list[object], players: int, rules: Rules) -> tuple[int, ...]:
    scores = tuple(_count(value, "A score", least=0) for value in values)
    if len(scores) != players:
        raise Red7Error(f"The position has {players} players but {len(scores)} scores.")
    target = rules.target_for(players)
    if rules.scoring and max(scores) >= target:
        raise Red7Error(f"A score of {max(scores)} has already won: the target is {target}.")
    return scores


def _rule(data: Mapping[str, object], canvas: tuple[Card, ...]) -> Colour:
    rule = Colour.parse(data.get("rule", canvas[-1].colour if canvas else Colour.RED))
    if canvas and canvas[-1].colour is not rule:
        raise Red7Error(f"The rule is given as {rule}, but the last card on the canvas is {canvas[-1]}.")
    return rule


def _out(values: list[object], players: int, to_move: int) -> frozenset[int]:
    out = frozenset(check_seat(seat, players) for seat in values)
    if len(out) < len(values):
        raise Red7Error("A seat is listed twice in 'out'.")
    if to_move in out:
        raise Red7Error(f"Seat {to_move} is out, so it cannot be the one to move.")
    if players - len(out) < 2:
        raise Red7Error("At least two players must still be in the round.")
    return out
