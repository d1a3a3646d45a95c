"""`red7 arena`: bots against bots, with win rates and confidence intervals."""

import argparse
import json
import os
import sys

from red7core.bots import BUILT_IN
from red7core.cli.arena.match import Fault, Match
from red7core.cli.arena.players import load
from red7core.cli.arena.report import progress, summary, table
from red7core.deck import parse_seed
from red7core.errors import Red7Error
from red7core.rules import PLAYER_COUNTS, PRESETS, parse_rules

__all__ = ["add_arguments", "run"]

BOT_FAILED = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Example: red7 arena expert monte-carlo --players 3 --games 300"
    parser.add_argument(
        "bots", nargs="+", metavar="BOT", help=f"{', '.join(BUILT_IN)}, or your own as module:name"
    )
    parser.add_argument("--players", type=int, help="2 to 4; the last bot named fills the empty seats")
    parser.add_argument(
        "--rules", default="standard", help=f"{', '.join(PRESETS)}, or switches like scoring+carry+draw"
    )
    parser.add_argument(
        "--games", type=int, default=100, help="rounded up to play each deal from every seat (default 100)"
    )
    parser.add_argument("--seed", default="0", help="the same seed gives the same games (default 0)")
    parser.add_argument("--jobs", type=int, help="how many processes to use (default: one for each core)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    match = _match(args)
    jobs = _cores() if args.jobs is None else args.jobs
    if jobs < 1:
        raise Red7Error(f"--jobs must be at least 1, not {jobs}.")
    try:
        result = summary(match, list(progress(match.play(jobs), match)))
    except Fault as fault:
        print(f"red7: {fault.message}\n\nThe game so far:\n\n{fault.record}", end="", file=sys.stderr)
        if args.json:
            print(json.dumps({"error": fault.message, "record": fault.record}, indent=2))
        return BOT_FAILED
    print(json.dumps(result, indent=2) if args.json else table(result))
    return 0


def _match(args: argparse.Namespace) -> Match:
    players = max(len(args.bots), 2) if args.players is None else args.players
    if players not in PLAYER_COUNTS:
        raise Red7Error(f"Red7 is for 2 to 4 players, not {players}.")
    if len(args.bots) > players:
        raise Red7Error(f"{len(args.bots)} bots are named, but --players is {players}.")
    if args.games < 1:
        raise Red7Error(f"--games must be at least 1, not {args.games}.")
    for name in args.bots:
        load(name)  # A misspelt name should fail now, not in a worker.
    bots = (*args.bots, *args.bots[-1:] * (players - len(args.bots)))
    return Match(bots, parse_rules(args.rules), -(-args.games // players), parse_seed(args.seed))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
