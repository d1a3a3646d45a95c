"""Records: a whole game as readable text. The format is described in docs/records.md."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .errors import RecordError, Red7Error, quote
from .events import RoundBegan, TurnEnded
from .game import Game
from .message import _
from .moves import Move, notation, read_moves
from .record_header import check_version, is_setting, read_header, write_header
from .record_lines import COLON, Line, at_line, blaming, is_stray, record_lines, split_label, stray_line
from .setup import SEAT_LETTERS
from .text import decode, fold, tidy

SIZE_LIMIT = 1_000_000
"""In characters, or bytes for a file. A long game takes about 3,000."""

_ROUND = re.compile(r"round ?(\d{1,6}):?")


def dumps(game: Game) -> str:
    """Write a game, finished or not, as a record."""
    if not isinstance(game, Game):
        raise Red7Error(f"Only a game can be written as a record, not {quote(game)}.")
    return "\n".join([*write_header(game), *_write_turns(game), ""])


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
    check_version(lines[0])
    header = 1
    while header < len(lines) and is_setting(lines[header].text):
        header += 1
    if header < len(lines) and _is_prose(lines[header]):
        raise stray_line(lines[header])
    game = read_header(lines[:header])

    unfinished: int | None = None
    last = next((line.number for line in reversed(lines) if not is_stray(line)), 0)
    for line in lines[header:]:
        if game.winners and line.number > last:
            break  # The game is over, so this can only be a signature.
        if unfinished and split_label(line.text)[0] != "resigned":
            cause = _("A turn must close with end or draw. If it was wrapped, join it to the next line.")
            raise RecordError(at_line(unfinished, cause))
        if _is_prose(line):
            raise stray_line(line)
        with blaming(line.number):
            game = _read_line(game, line.text)
        unfinished = line.number if game.turn.moves and not game.winners else None
    return game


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


def _is_prose(line: Line) -> bool:
    """Whether a line is not even a mistyped setting or turn, which would get an error of its own."""
    return is_stray(line) and not COLON.search(line.text) and not line.folded.startswith(("+", ">", "^"))


def _read_line(game: Game, line: str) -> Game:
    """Apply a line of the body: a round's heading, a turn, a new deal or a resignation."""
    line, _mark, note = line.partition("#")
    label, value = split_label(line)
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
    if is_setting(line):
        raise Red7Error(_("Settings belong above the first turn."))
    if not COLON.search(line):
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
