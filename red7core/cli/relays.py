"""`red7 relays`: check that each relay of a site does what games between devices need of it."""

import argparse
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from red7core.errors import Red7Error
from red7core.site import read_config
from red7core.text import tidy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="the host's settings; else the default list"
    )
    parser.add_argument("--timeout", type=float, default=10, metavar="S", help="for each step; default 10")


def run(args: argparse.Namespace) -> int:
    relays = read_config(args.config).relays
    if not relays:
        raise Red7Error("The list of relays is empty, so this site has no games between devices.")
    if not (math.isfinite(args.timeout) and 0 < args.timeout <= 600):
        raise Red7Error("The timeout is more than 0 and at most 600 seconds.")
    from .relay_check import fault_of  # It needs the extra `lan`, which `--help` does not.

    with ThreadPoolExecutor(len(relays)) as pool:
        faults = list(pool.map(lambda url: fault_of(url, args.timeout), relays))
    for url, fault in zip(relays, faults, strict=True):
        print(f"{url}: {tidy(fault)[:200] or 'works'}")
    print(f"{faults.count('')} of {len(relays)} can carry a game.")
    return 1 if any(faults) else 0
