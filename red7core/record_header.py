"""The settings at the top of a record: its version, rules, seats and deal."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from .cards import ALL_CARDS
from .deck import Order, parse_seed
from .errors import NewerVersionError, RecordError, Red7Error, quote
from .game import Game
from .message import _
from .opponents import LEVELS, OPPONENTS, OWN_BOT
from .position import read_position, write_position
from .record_lines import (
    SETTINGS,
    TITLE,
    Line,
    at_line,
    blaming,
    split_label,
    stray_line,
)
from .rules import check_player_count, parse_rules
from .setup import SEAT_LETTERS, Player, Setup
from .text import fold, load_json

VERSION = 2

_SEAT = re.compile(r"seat ?([a-d]) ?\( ?(\w+) ?\)")
_SHUFFLE = re.compile(r"shuffle ?(\d{1,6})")
_REPLACED = re.compile(r"replaced ?(\w)")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,6})?Z", re.ASCII)


def write_header(game: Game) -> Iterator[str]:
    """The lines above the first round."""
    setup = game.setup
    yield f"Red7 record {2 if _needs_version_2(game) else 1}"
    yield f"Rules: {setup.rules}"
    if not setup.shuffles:
        yield f"Seed: {setup.seed}"
    for letter, player in zip(SEAT_LETTERS, setup.players, strict=False):
        yield f"Seat {letter} ({player.level or 'person'}): {player.name}"
    for seat, name in setup.replaced:
        yield f"Replaced {SEAT_LETTERS[seat]}: {name}"
    if setup.position:
        position = write_position(setup.position)
        del position["rules"]
        yield f"Position: {json.dumps(position)}"
    if setup.started:
        yield f"Started: {setup.started}"
    if game.assisted:
        yield "Assisted: yes"
    for number, order in enumerate(setup.shuffles, 1):
        yield f"Shuffle {number}: {order}"


def _needs_version_2(game: Game) -> bool:
    """Whether a game has something that version 1, which older releases read, cannot say."""
    setup = game.setup
    redealt = any(move.redeal for move in game.moves)
    return bool(setup.rules.target or setup.shuffles or setup.replaced or redealt)


def is_setting(line: str) -> bool:
    """Whether a line belongs in the header."""
    label = split_label(line)[0]
    return label in SETTINGS or label.startswith(("seat", "shuffle", "replaced"))


def check_version(title: Line) -> None:
    """Refuse a title whose version this release cannot read."""
    version = int(TITLE.findall(title.folded)[-1])
    if version < 1:
        raise stray_line(title)
    if version > VERSION:
        cause = _("This record is in format {version}, from a newer version of Red7.", version=version)
        raise NewerVersionError(at_line(title.number, cause))


def read_header(lines: list[Line]) -> Game:
    """The game before its first move, from the title and the settings."""
    settings: dict[str, tuple[int, str]] = {}
    players: list[Player] = []
    shuffles: list[Order] = []
    replaced: dict[int, str] = {}
    for line in lines[1:]:
        label, value = split_label(line.text)
        with blaming(line.number):
            if label in settings:
                raise Red7Error(_("{setting} is given twice.", setting=quote(label.title())))
            if label in SETTINGS:
                settings[label] = line.number, fold(value)
            elif label.startswith("shuffle"):
                shuffles.append(_read_shuffle(label, value, len(shuffles) + 1))
            elif label.startswith("replaced"):
                replaced[_read_replaced_seat(label, players)] = Player(value).name
            else:
                players.append(_read_seat(label, value, len(players)))

    with blaming(lines[-1].number):
        has_deal = "seed" in settings or "position" in settings
        if has_deal and shuffles:
            raise Red7Error(_("A record that lists its shuffles has no seed and no position."))
        if not (has_deal or shuffles):
            raise _missing("Seed: 7")
        if len(players) < 2:
            raise _missing(_seat_line(len(players)))
    setup = Setup(parse_rules("standard"), tuple(players), seed=0, replaced=tuple(replaced.items()))
    game = Game.begin(setup.dealt_by(shuffles) if shuffles else setup)
    for label in SETTINGS:  # In this order, since a position depends on the rules and the seed.
        if label in settings:
            with blaming(settings[label][0]):
                game = _with_setting(game, label, settings[label][1])
    if "rules" in settings and game.setup.rules != parse_rules(settings["rules"][1]).at_table(len(players)):
        cause = _("The position gives other rules: {rules}.", rules=str(game.setup.rules))
        raise RecordError(at_line(settings["rules"][0], cause))
    return game


def _missing(example: str) -> Red7Error:
    return Red7Error(_("The settings end here without a line like {example}.", example=quote(example)))


def _unlike(example: str, text: str) -> Red7Error:
    return Red7Error(
        _("This needs something like {example}, not {text}.", example=quote(example), text=quote(text))
    )


def _seat_line(seat: int) -> str:
    return f"Seat {SEAT_LETTERS[seat]} (person): Ann"


def _read_seat(label: str, name: str, seat: int) -> Player:
    check_player_count(max(seat + 1, 2))
    match = _SEAT.fullmatch(label)
    kinds = ("person", *OPPONENTS, *LEVELS, OWN_BOT)
    if not match or match[1].upper() != SEAT_LETTERS[seat] or match[2] not in kinds:
        raise Red7Error(
            _(
                "The next seat is written {example}. A bot has its level in the brackets.",
                example=quote(_seat_line(seat)),
            )
        )
    return Player(name, None if match[2] == "person" else match[2])


def _read_shuffle(label: str, cards: str, number: int) -> Order:
    match = _SHUFFLE.fullmatch(label)
    if not match or int(match[1]) != number:
        raise _unlike(f"Shuffle {number}", label)
    order = Order.parse(fold(cards))
    if number == 1 and set(order.cards) != ALL_CARDS:
        raise Red7Error(_("The first shuffle must list all 49 cards."))
    return order


def _read_replaced_seat(label: str, players: list[Player]) -> int:
    match = _REPLACED.fullmatch(label)
    bots = [letter for letter, player in zip(SEAT_LETTERS, players, strict=False) if player.level]
    if not match or match[1].upper() not in bots:
        raise Red7Error(_("This line must name the seat of a bot that is listed above it."))
    return SEAT_LETTERS.index(match[1].upper())


def _with_setting(game: Game, label: str, value: str) -> Game:
    setup = game.setup
    if label == "assisted":
        if value not in ("yes", "no"):
            raise _unlike("yes", value)
        return replace(game, assisted=value == "yes")
    if label == "rules":
        setup = replace(setup, rules=parse_rules(value))
    elif label == "seed":
        setup = replace(setup, seed=parse_seed(value))
    elif label == "position":
        setup = _with_position(setup, value)
    elif _TIME.fullmatch(value.upper()):  # An impossible date is no reason to refuse a whole game.
        setup = replace(setup, started=value.upper())
    else:
        raise _unlike("2026-01-31T18:30:00Z", value)
    return Game.begin(setup)


def _with_position(setup: Setup, text: str) -> Setup:
    try:
        data = load_json(re.sub("[\u201c\u201d]", '"', text))
    except ValueError as error:
        raise Red7Error(_("The position is not valid JSON.")) from error
    table = read_position({"rules": setup.rules, **data} if isinstance(data, dict) else data, setup.seed)
    if len(table.seats) != len(setup.players):
        raise Red7Error(_("The position must have one hand for each seat."))
    return replace(setup, rules=table.rules, position=table)
