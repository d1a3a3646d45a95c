"""What dealing together costs in visits and in storage: `python -m bench.online.figures`.

A game over days is played with one page open at a time. Whoever the table is waiting for opens it next, and
does all that they can. Its cost is every visit from opening the table until everybody has their record.
"""

import argparse
from collections.abc import Iterator
from itertools import groupby
from statistics import mean
from typing import NamedTuple

import red7core as r7
from red7core.events import RoundWon, TurnEnded
from red7core.jobs import finish
from red7core.online.status import Wait
from red7core.online.table import OnlineTable
from red7core.online.tables import MOST_TABLES
from red7core.rules import parse_rules

from .relays import Strfry
from .world import SimulatedBrowser, World

MOST_VISITS = 1.05
"""As a multiple of the visits that a dealer needs."""
MOST_OF_THE_STORAGE = 0.5
STORAGE = 5 * 2**20
"""The characters that Chromium's localStorage holds for a site."""
_DAY = 24 * 3600


class SlowGame(NamedTuple):
    """A game over days."""

    game: r7.Game
    visits: int
    most_stored: int
    """The characters that the table took on the host's device, at its largest."""
    left_stored: int
    """The same, once the game was in History."""


def over_days(rules: str, players: int, seed: int) -> SlowGame:
    """A game in which people play as the `medium` bot would."""
    world, mind = World(seed, [Strfry]), r7.bot("medium", seed)
    browsers = [SimulatedBrowser(world)]
    host = browsers[0]
    code = host.device.host(parse_rules(rules), ["person"] + ["remote"] * (players - 1), "Ann").ticket.code

    def visit(browser: SimulatedBrowser) -> OnlineTable:
        table = browser.device.find(code) or browser.device.join(code, "Ben")
        world.run(5)
        while table.waiting in (Wait.YOU, Wait.CHECK):
            if table.waiting is Wait.YOU:
                table.play(finish(mind.think(table.view())))
            else:
                finish(table.checking())
            world.run(5)
        while not browser.device.sent(table):
            world.run(5)
        browser.close()
        world.run(_DAY / 8)
        return table

    visit(host)
    for _guest in range(players - 1):
        browsers.append(SimulatedBrowser(world))
        visit(browsers[-1])
    seat, visits, most = 0, players, 0
    while not all(browser.history for browser in browsers):
        browsers[seat].open()
        table, visits = visit(browsers[seat]), visits + 1
        most = max(most, _stored(host))
        wanted = table.awaited or [each for each in range(players) if not browsers[each].history]
        seat = next((each for each in wanted if each > seat), min(wanted, default=0))
    return SlowGame(r7.loads(host.history[0][0]), visits, most, _stored(host))


def dealers_visits(game: r7.Game) -> int:
    """The visits for the same standard game in release 1.0.0, whose host had to deal and to end the game."""

    def visitors() -> Iterator[int]:
        yield from (*game.table.seats, 0)
        for event in game.events:
            if isinstance(event, TurnEnded | RoundWon):
                yield event.seat if isinstance(event, TurnEnded) else 0
        yield from game.table.seats[1:]

    return sum(1 for _run in groupby(visitors()))


def _stored(browser: SimulatedBrowser) -> int:
    return sum(len(key) + len(text) for key, text in browser.disk.items.items())


def _report(rules: str, players: int, count: int) -> bool:
    """Print a row of the table, and say whether its figures are within their limits."""
    games = [over_days(rules, players, seed) for seed in range(count)]
    visits = mean(each.visits for each in games)
    ratio = visits / mean(dealers_visits(each.game) for each in games) if rules == "standard" else None
    share = MOST_TABLES * mean(each.most_stored for each in games) / STORAGE
    left = mean(each.left_stored for each in games)
    compared = f"{ratio - 1:+.1%}" if ratio else ""
    print(f"| `{rules}` | {players} | {visits:.0f} | {compared} | {share:.0%} | {left:,.0f} |", flush=True)
    return (ratio or 0) <= MOST_VISITS and share <= MOST_OF_THE_STORAGE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12, help="for each row")
    parser.add_argument("--rules", nargs="+", default=["standard", "advanced", "actions"])
    parser.add_argument("--players", nargs="+", type=int, default=[2, 3, 4])
    args = parser.parse_args()
    storage = f"{MOST_TABLES} tables at their largest | Characters in a finished table"
    print(f"| Rules | Players | Visits | Beside a dealer | {storage} |\n|---|---|---|---|---|---|")
    met = [_report(rules, players, args.games) for rules in args.rules for players in args.players]
    raise SystemExit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
