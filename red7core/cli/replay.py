"""`red7 replay FILE`: check a record, and print the game and its result."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import Red7Error
from ..game import Game
from ..language.log import write_log
from ..language.players import Roster
from ..language.words import listing
from ..record import SIZE_LIMIT, loads


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    add_file_argument(parser)


def add_file_argument(parser: ArgumentParser) -> None:
    """Describe the record that a command reads."""
    parser.add_argument("file", metavar="FILE", help="a record, or - to read one from standard input")


def run(args: Namespace) -> int:
    """Print the game in words."""
    game = read_record(args.file)
    players = (f"{p.name} ({p.level})" if p.level else p.name for p in game.setup.players)
    lines = [f"Red7, {game.setup.rules}: {listing(players)}{' (assisted)' if game.assisted else ''}"]
    lines += [f"{game.names[seat]} took over the seat of {name}." for seat, name in game.setup.replaced]
    if game.setup.guessed:
        lines.append("This game was not checked, and the cards that were never shown are guessed.")
    log = write_log(game.view(0), Roster(game.setup.players), game.notes)
    lines += [("\n" if entry.heading else "  ") + str(entry.text) for entry in log]
    if not game.winners:
        lines.append(f"\nUnfinished: {game.names[game.to_move]} is to move.")
    if game.setup.rules.scoring:
        scores = zip(game.names, game.scores, strict=True)
        lines.append("Scores: " + ", ".join(f"{name} {score}" for name, score in scores))
    encoding = sys.stdout.encoding or "utf-8"  # A console that lacks a name's script must not stop the print.
    print("\n".join(lines).encode(encoding, "replace").decode(encoding))
    return 0


def read_record(name: str) -> Game:
    """The game in a file. Only enough is read to know whether it is too large."""
    if name == "-":
        return loads(sys.stdin.buffer.read(SIZE_LIMIT + 1))
    try:
        with Path(name).open("rb") as file:
            return loads(file.read(SIZE_LIMIT + 1))
    except OSError as error:
        raise Red7Error(f"Cannot read {name!r}: {error.strerror}.") from error
