"""Records: a whole game as readable text. The format is described in docs/records.md."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from .cards import ALL_CARDS
from .deck import Order, parse_seed
from .errors import NewerVersionError, RecordError, Red7Error, quote
from .events import RoundBegan, TurnEnded
from .game import Game
from .message import _
from .moves import Move, notation, read_moves
from .opponents import LEVELS, OPPONENTS, OWN_BOT
from .position import read_position, write_position
from .record_lines import SETTINGS, TITLE, Line, at_line, is_stray, record_lines, stray_line
from .rules import check_player_count, parse_rules
from .setup import SEAT_LETTERS, Player, Setup
from .text import decode, fold, load_json, tidy

VERSION = 2
SIZE_LIMIT = 1_000_000
"""In characters, or bytes for a file. A long game takes about 3,000."""

_SEAT = re.compile(r"seat ?([a-d]) ?\( ?(\w+) ?\)")
_ROUND = re.compile(r"round ?(\d{1,6}):?")
_SHUFFLE = re.compile(r"shuffle ?(\d{1,6})")
_REPLACED = re.compile(r"replaced ?(\w)")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,6})?Z", re.ASCII)
_COLON = re.compile("[:\uff1a]")


def dumps(game: Game) -> str:
    """Write a game, finished or not, as a record."""
    if not isinstance(game, Game):
        raise Red7Error(f"Only a game can be written as a record, not {quote(game)}.")
    return "\n".join([*_write_header(game), *_write_turns(game), ""])


def loads(text: str | bytes) -> Game:
    """Restore a game from its record, by replaying every move.

    Raises Red7Error, naming the line and the cause, if any of it is malformed or illegal.
    """
    if not isinstance(text, str | bytes):
        raise RecordError(f"A record is text, not {quote(text)}.")
    if len(text) > SIZE_LIMIT:
        raise RecordError(
            _("This is too large to be a record: the limit is {size} MB.", size=SIZE_LIMIT // 10**6)
        )
    lines = record_lines(text if isinstance(text, str) else decode(text))
    _check_version(lines[0])
    header = 1
    while header < len(lines) and _is_setting(lines[header].text):
        header += 1
    if header < len(lines) and _is_prose(lines[header]):
        raise stray_line(lines[header])
    game = _read_header(lines[:header])

    unfinished: int | None = None
    last = next((line.number for line in reversed(lines) if not is_stray(line)), 0)
    for line in lines[header:]:
        if game.winners and line.number > last:
            break  # The game is over, so this can only be a signature.
        if unfinished and _split(line.text)[0] != "resigned":
            cause = _("A turn must close with end or draw. If it was wrapped, join it to the next line.")
            raise RecordError(at_line(unfinished, cause))
        if _is_prose(line):
            raise stray_line(line)
        with _blaming(line.number):
            game = _read_line(game, line.text)
        unfinished = line.number if game.turn.moves and not game.winners else None
    return game


def _write_header(game: Game) -> Iterator[str]:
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
    return bool(setup.shuffles or setup.replaced or any(move.redeal for move in game.moves))


def _write_turns(game: Game) -> Iterator[str]:
    moves = iter(game.moves)
    for event in game.events[len(game.setup.earlier) :]:
        if isinstance(event, RoundBegan):
            yield f"\nRound {event.round}"
        elif isinstance(event, TurnEnded):
            turn = [next(moves)]
            while not turn[-1].closes_turn:
                turn.append(next(moves))
            yield _write_turn(event.seat, turn)
            if turn[-1].redeal:
                yield "Redeal"
    if unfinished := list(moves):
        yield _write_turn(game.to_move, unfinished)
    if game.resigned is not None:
        yield f"Resigned: {SEAT_LETTERS[game.resigned]}"


def _write_turn(seat: int, moves: list[Move]) -> str:
    note = " ".join(move.note for move in moves if move.note)
    return f"{SEAT_LETTERS[seat]}: {notation(moves)}{f'  # {note}' if note else ''}"


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    try:
        yield
    except Red7Error as error:
        raise RecordError(at_line(number, error.message)) from error


def _split(line: str) -> tuple[str, str]:
    """A line's label, folded, and what follows its colon. A line with no colon is all label."""
    label, *rest = _COLON.split(line, maxsplit=1)
    return fold(label), "".join(rest).strip()


def _is_setting(line: str) -> bool:
    label = _split(line)[0]
    return label in SETTINGS or label.startswith(("seat", "shuffle", "replaced"))


def _is_prose(line: Line) -> bool:
    """Whether a line is not even a mistyped setting or turn, which would get an error of its own."""
    return is_stray(line) and not _COLON.search(line.text) and not line.folded.startswith(("+", ">", "^"))


def _check_version(title: Line) -> None:
    version = int(TITLE.findall(title.folded)[-1])
    if version < 1:
        raise stray_line(title)
    if version > VERSION:
        cause = _("This record is in format {version}, from a newer version of Red7.", version=version)
        raise NewerVersionError(at_line(title.number, cause))


def _read_header(lines: list[Line]) -> Game:
    settings: dict[str, tuple[int, str]] = {}
    players: list[Player] = []
    shuffles: list[Order] = []
    replaced: dict[int, str] = {}
    for line in lines[1:]:
        label, value = _split(line.text)
        with _blaming(line.number):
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

    with _blaming(lines[-1].number):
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
            with _blaming(settings[label][0]):
                game = _with_setting(game, label, settings[label][1])
    if "rules" in settings and game.setup.rules != parse_rules(settings["rules"][1]):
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
    elif _TIME.fullmatch(value.upper()):  # Only its shape: a 25th month costs nobody a game.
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


def _read_line(game: Game, line: str) -> Game:
    """Apply a line of the body: a round's heading, a turn, a new deal or a resignation."""
    line, _mark, note = line.partition("#")
    label, value = _split(line)
    if heading := _ROUND.fullmatch(fold(line)):
        if int(heading[1]) != game.table.round:
            raise Red7Error(
                _(
                    "This says round {given}, but the game is in round {round}.",
                    given=heading[1],
                    round=game.table.round,
                )
            )
        return game
    if label == "redeal":
        return _redealt(game)
    if label == "resigned":
        return game.resign(_read_letter(game, fold(value)))
    if _is_setting(line):
        raise Red7Error(_("Settings belong above the first turn."))
    if not _COLON.search(line):
        return _read_turn(game, line, note)
    if _read_letter(game, label) != game.to_move and not game.winners:
        raise Red7Error(
            _(
                "It is seat {seat}'s turn, not seat {given}'s.",
                seat=SEAT_LETTERS[game.to_move],
                given=label.upper(),
            )
        )
    return _read_turn(game, value, note)


def _redealt(game: Game) -> Game:
    if game.moves and game.moves[-1].redeal:
        raise Red7Error(_("{setting} is given twice.", setting=quote("Redeal")))
    return game.redealt()


def _read_letter(game: Game, letter: str) -> int:
    letters = list(SEAT_LETTERS[: len(game.table.seats)])
    if letter.upper() not in letters:
        raise Red7Error(
            _(
                "{text} is neither a setting nor one of the seats {seats}.",
                text=quote(letter),
                seats=", ".join(letters),
            )
        )
    return letters.index(letter.upper())


def _read_turn(game: Game, text: str, note: str) -> Game:
    played = 0
    for move in read_moves(text):
        if played and game.moves[-1].closes_turn:
            raise Red7Error(
                _("The turn has already closed, so {move} belongs on the next line.", move=str(move))
            )
        game, played = game.play(move), played + 1
    if not played:
        raise Red7Error(_("This turn has no moves."))
    return replace(game, moves=(*game.moves[:-1], replace(game.moves[-1], note=tidy(note))))
