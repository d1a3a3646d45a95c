"""Runs the measurements and prints them as a Markdown table. Exits with 1 if a ratio is over its limit."""

import argparse
import sys

from playwright.sync_api import sync_playwright

from bench.online import latency
from bench.page import clicks, coaching, memory, opening, thinking
from bench.page.rig import pages_like_host
from red7core.site import Config, hosted_site

NO_RELAYS = Config(relays=())
PARTS = {
    "opening": opening.measure,
    "clicks": clicks.measure,
    "thinking": thinking.measure,
    "coaching": coaching.measure,
    "memory": memory.measure,
    "friends": latency.measure,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python run.py bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parts = parser.parse_args().only
    all_met = True
    with sync_playwright() as playwright, pages_like_host(hosted_site(config=NO_RELAYS)) as site:
        print("| What | Measured | At most |\n|---|---|---|")
        for part in parts:
            for row in PARTS[part](playwright, site):
                print(
                    f"| {row.what} | {row.measured} | {row.limit}{'' if row.met else ' **missed**'} |",
                    flush=True,
                )
                all_met &= row.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
