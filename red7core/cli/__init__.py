"""The `red7` command. Each subcommand is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from red7core import __version__
from red7core.errors import Red7Error

__all__ = ["main"]

COMMANDS = {
    "serve": "play in the browser: build the site, serve it on this computer and open it",
    "build": "write the complete static site, or one HTML file",
    "relays": "check that a site's relays can carry games between devices",
    "replay": "check a record, and print the game and its result",
    "analyse": "review a record: accuracy, mistakes and better turns",
    "arena": "play bots against bots, and report win rates with confidence intervals",
}
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return its exit status. Bad input costs one line on stderr, not a traceback."""
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Players' names come in any script, and a terminal may not be able to show them all.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser(chosen=words[0] if words else None)
    args = parser.parse_args(words)
    if args.command is None:
        parser.print_help()
        return 0
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except Red7Error as error:
        print("red7:", *str(error).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # As in `red7 replay game.txt | head`. Python would flush into the closed pipe again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="red7", description="The card game Red7 (an unofficial version).")
    parser.add_argument("--version", action="version", version=f"red7 {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:  # No command pays for another's imports.
            module = importlib.import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
