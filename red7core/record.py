"""Records: a whole game as readable text. The format is described in docs/records.md."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from .deck import parse_seed
from .errors import NewerVersionError, RecordError, Red7Error, quote
from .events import RoundBegan, TurnEnded
from .game import Game
from .moves import Move, notation, read_moves
from .opponents import LEVELS, OPPONENTS, OWN_BOT
from .position import read_position, write_position
from .rules import check_player_count, parse_rules
from .setup import SEAT_LETTERS, Player, Setup
from .text import decode, fold, tidy

VERSION = 1
SIZE_LIMIT = 1_000_000
"""In characters, or bytes for a file. A long game takes about 3,000."""

_TITLE = re.compile(r"red ?7 ?record ?(\d{1,6})")
_SEAT = re.compile(r"seat ?([a-d]) ?\( ?(\w+) ?\)")
_ROUND = re.compile(r"round ?(\d{1,6}):?")
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,6})?Z", re.ASCII)
_COLON = re.compile("[:\uff1a]")
_SETTINGS = ("rules", "seed", "position", "started", "assisted")


def dumps(game: Game) -> str:
    """Write a game, finished or not, as a record."""
    if not isinstance(game, Game):
        raise Red7Error(f"Only a game can be written as a record, not {quote(game)}.")
    return "\n".join([*_write_header(game), *_write_turns(game), ""])


def loads(text: str | bytes) -> Game:
    """Restore a game from its record, by replaying every move.

    Raises Red7Error, naming the line and the cause, if any of it is malformed or illegal.
    """
    lines = list(_read_lines(text))
    _check_title(*lines[0] if lines else (1, ""))
    header = 1
    while header < len(lines) and _is_setting(lines[header][1]):
        header += 1
    game = _read_header(lines[:header])

    unfinished: int | None = None
    for number, line in lines[header:]:
        if unfinished and _split(line)[0] != "resigned":
            raise RecordError(f"Line {unfinished}: A turn must close with end or draw.")
        with _blaming(number):
            game = _read_line(game, line)
        unfinished = number if game.turn.moves and not game.winners else None
    return game


def _write_header(game: Game) -> Iterator[str]:
    setup = game.setup
    yield f"Red7 record {VERSION}"
    yield f"Rules: {setup.rules}"
    yield f"Seed: {setup.seed}"
    for letter, player in zip(SEAT_LETTERS, setup.players, strict=False):
        yield f"Seat {letter} ({player.level or 'person'}): {player.name}"
    if setup.position:
        position = write_position(setup.position)
        del position["rules"]
        yield f"Position: {json.dumps(position)}"
    if setup.started:
        yield f"Started: {setup.started}"
    if game.assisted:
        yield "Assisted: yes"


def _write_turns(game: Game) -> Iterator[str]:
    moves = iter(game.moves)
    for event in game.events:
        if isinstance(event, RoundBegan):
            yield f"\nRound {event.round}"
        elif isinstance(event, TurnEnded):
            turn = [next(moves)]
            while not turn[-1].closes_turn:
                turn.append(next(moves))
            yield _write_turn(event.seat, turn)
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
        raise RecordError(f"Line {number}: {error}") from error


def _read_lines(text: object) -> Iterator[tuple[int, str]]:
    """Number the lines as an editor would, and drop blank ones and comments."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"A record is text, not {quote(text)}.")
    if len(text) > SIZE_LIMIT:
        raise RecordError(f"This is too large to be a record: the limit is {SIZE_LIMIT:,} bytes.")
    for number, raw in enumerate(re.split(r"\r*\n|\r", text if isinstance(text, str) else decode(text)), 1):
        if (line := tidy(raw)) and not line.startswith("#"):
            yield number, line


def _split(line: str) -> tuple[str, str]:
    """A line's label, folded, and what follows its colon. A line with no colon is all label."""
    label, *rest = _COLON.split(line, maxsplit=1)
    return fold(label), "".join(rest).strip()


def _is_setting(line: str) -> bool:
    label = _split(line)[0]
    return label in _SETTINGS or label.startswith("seat")


def _check_title(number: int, line: str) -> None:
    title = _TITLE.fullmatch(fold(line))
    if not title or int(title[1]) < 1:
        found = quote(line) if line else "nothing"
        raise RecordError(
            f"Line {number}: A record opens with 'Red7 record {VERSION}', but this has {found}."
        )
    if int(title[1]) > VERSION:
        raise NewerVersionError(
            f"Line {number}: This record is in format {title[1]}, from a newer version of Red7; "
            f"this one reads format {VERSION}."
        )


def _read_header(lines: list[tuple[int, str]]) -> Game:
    settings: dict[str, tuple[int, str]] = {}
    players: list[Player] = []
    for number, line in lines[1:]:
        label, value = _split(line)
        with _blaming(number):
            if label in settings:
                raise Red7Error(f"'{label.title()}' is given twice.")
            if label in _SETTINGS:
                settings[label] = number, fold(value)
            else:
                players.append(_read_seat(label, value, len(players)))

    with _blaming(lines[-1][0]):
        if "seed" not in settings and "position" not in settings:
            raise Red7Error("The settings end here without a line like 'Seed: 7' or a position.")
        if len(players) < 2:
            raise Red7Error("The settings end here without two to four lines like 'Seat A (person): Ann'.")
    game = Game.begin(Setup(parse_rules("standard"), tuple(players), seed=0))
    for label in _SETTINGS:  # In this order, since a position depends on the rules and the seed.
        if label in settings:
            with _blaming(settings[label][0]):
                game = _with_setting(game, label, settings[label][1])
    if "rules" in settings and game.setup.rules != parse_rules(settings["rules"][1]):
        raise RecordError(f"Line {settings['rules'][0]}: The position gives other rules: {game.setup.rules}.")
    return game


def _read_seat(label: str, name: str, seat: int) -> Player:
    check_player_count(max(seat + 1, 2))
    match = _SEAT.fullmatch(label)
    if (
        not match
        or match[1].upper() != SEAT_LETTERS[seat]
        or match[2] not in ("person", *OPPONENTS, *LEVELS, OWN_BOT)
    ):
        raise Red7Error(
            f"The next seat is written 'Seat {SEAT_LETTERS[seat]} (person): Name', "
            f"with a bot's level, such as owl or easy, in the brackets for a bot."
        )
    return Player(name, None if match[2] == "person" else match[2])


def _with_setting(game: Game, label: str, value: str) -> Game:
    setup = game.setup
    if label == "assisted":
        if value not in ("yes", "no"):
            raise Red7Error(f"'Assisted' is yes or no, not {quote(value)}.")
        return replace(game, assisted=value == "yes")
    if label == "rules":
        setup = replace(setup, rules=parse_rules(value))
    elif label == "seed":
        setup = replace(setup, seed=parse_seed(value))
    elif label == "position":
        setup = _with_position(setup, value)
    elif _TIME.fullmatch(value.upper()):
        setup = replace(setup, started=value.upper())
    else:
        raise Red7Error(f"'Started' is a time like 2026-01-31T18:30:00Z, not {quote(value)}.")
    return Game.begin(setup)


def _with_position(setup: Setup, text: str) -> Setup:
    if text.count("[") + text.count("{") > 50:  # Deep nesting would overflow the parser's stack.
        raise Red7Error("The position holds far too many lists.")
    try:
        data = json.loads(re.sub("[\u201c\u201d]", '"', text))
    except ValueError as error:
        raise Red7Error(f"The position is not valid JSON: {error}.") from error
    table = read_position({"rules": setup.rules, **data} if isinstance(data, dict) else data, setup.seed)
    if len(table.seats) != len(setup.players):
        raise Red7Error(
            f"The position has {len(table.seats)} hands, but there are {len(setup.players)} seats."
        )
    return replace(setup, rules=table.rules, position=table)


def _read_line(game: Game, line: str) -> Game:
    """Apply a line of the body: a round's heading, a turn or a resignation."""
    line, _, note = line.partition("#")
    label, value = _split(line)
    if heading := _ROUND.fullmatch(fold(line)):
        if int(heading[1]) != game.table.round:
            raise Red7Error(f"This says round {heading[1]}, but the game is in round {game.table.round}.")
        return game
    if label == "resigned":
        return game.resign(_read_letter(game, fold(value)))
    if _is_setting(line):
        raise Red7Error("Settings belong above the first turn.")
    if not _COLON.search(line):
        return _read_turn(game, line, note)
    if _read_letter(game, label) != game.to_move and not game.winners:
        raise Red7Error(f"It is seat {SEAT_LETTERS[game.to_move]}'s turn, not seat {label.upper()}'s.")
    return _read_turn(game, value, note)


def _read_letter(game: Game, letter: str) -> int:
    letters = list(SEAT_LETTERS[: len(game.table.seats)])
    if letter.upper() not in letters:
        raise Red7Error(f"{quote(letter)} is neither a setting nor one of the seats {', '.join(letters)}.")
    return letters.index(letter.upper())


def _read_turn(game: Game, text: str, note: str) -> Game:
    played = 0
    for move in read_moves(text):
        if played and game.moves[-1].closes_turn:
            raise Red7Error(f"The turn has already closed, so {move} belongs on the next line.")
        game, played = game.play(move), played + 1
    if not played:
        raise Red7Error("This turn has no moves.")
    return replace(game, moves=(*game.moves[:-1], replace(game.moves[-1], note=tidy(note))))
