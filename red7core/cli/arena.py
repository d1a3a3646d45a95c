"""`red7 arena`: bots against bots, with win rates, confidence intervals and ratings."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace

from .. import arena
from ..bots import BUILT_IN
from ..bots.base import BotError
from ..deck import parse_seed
from ..errors import Red7Error
from ..rules import PRESETS
from ..tournament.report import as_text

BOT_FAILED = 1


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    parser.epilog = "Example: red7 arena mine.py:choose owl frog fox --players 2 --games 200"
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help=f"{', '.join(BUILT_IN)}, file.py:name or module:name")
    add(
        "--players", type=int, help="2 to 4; the last bot fills empty seats, and more bots play a round robin"
    )
    add(
        "--rules",
        default="standard",
        help=f"{', '.join(PRESETS)}, or switches like scoring+carry+draw; add +target15 for a shorter game",
    )
    add("--games", type=int, default=100, help="at each table, rounded up to whole deals (default 100)")
    add("--seed", default="0", help="the same seed gives the same games (default 0)")
    add("--jobs", type=int, default=_cores(), help="how many processes to use (default: one for each core)")
    add("--records", metavar="DIR", help="keep each game as a file in this folder")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: Namespace) -> int:
    """Play the games and print the results."""
    for flag, count in (("--games", args.games), ("--jobs", args.jobs)):
        if count < 1:
            raise Red7Error(f"{flag} must be at least 1, not {count}.")
    try:
        result = arena(
            args.bots,
            players=args.players,
            rules=args.rules,
            games=args.games,
            seed=parse_seed(args.seed),
            jobs=args.jobs,
            records=args.records,
            progress=True,
        )
    except BotError as error:
        print(f"red7: {error}", file=sys.stderr)
        if error.record:
            print(f"\nThe game so far:\n\n{error.record}", end="", file=sys.stderr)
        if args.json:
            print(json.dumps({"error": str(error), "record": error.record}, indent=2))
        return BOT_FAILED
    print(json.dumps(result, indent=2) if args.json else as_text(result))
    return 0


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
