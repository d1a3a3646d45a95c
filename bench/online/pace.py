"""How many events a device sends to a relay in a minute of live play: `python -m bench.online.pace`."""

import argparse
from statistics import mean
from typing import NamedTuple

from red7core.jobs import finish
from red7core.online.status import Wait
from red7core.rules import parse_rules

from .relays import Strfry
from .simulation import some_turn
from .world import SimulatedBrowser, World

TABLES = ("person remote", "person moth moth remote", "person remote remote remote")
_BOTS_SECONDS = 1
_SUMMARY_SECONDS = 5


class LiveGame(NamedTuple):
    browsers: list[SimulatedBrowser]
    held: float
    """The share of the time in which the game stood still because a device held an event back."""


def live_game(
    seats: str, rules: str, seed: int, *, seconds: float, relays: int = 1, rounds: int = 99
) -> LiveGame:
    """Play with every page open. A person takes from half to one and a half times so long over a turn."""
    world = World(seed, [Strfry] * relays)
    browsers = [SimulatedBrowser(world) for _ in range(1 + seats.count("remote"))]
    tables = [browsers[0].device.host(parse_rules(rules), seats.split(), "")]
    world.run(30)
    tables += [browser.device.join(tables[0].ticket.code, "") for browser in browsers[1:]]
    round_seen, began, held = 1, world.now, 0.0
    while not any(table.waiting is Wait.CHECK for table in tables) and round_seen <= rounds:
        world.run(0.5)
        unsent = not all(browser.device.sent(table) for browser, table in zip(browsers, tables, strict=True))
        held += 0.5 * (unsent and not any(table.bot_to_move for table in tables))
        for table in tables:
            if table.bot_to_move:
                world.run(_BOTS_SECONDS)
                table.play(finish(table.thinking()))
            elif table.waiting is Wait.YOU:
                view = table.view()
                world.run(
                    seconds * world.random.uniform(0.5, 1.5) + _SUMMARY_SECONDS * (view.round > round_seen)
                )
                table.play(some_turn(view, world.random))
                round_seen = view.round
    return LiveGame(browsers, held / (world.now - began))


def minutes_of(browser: SimulatedBrowser) -> list[int]:
    """For each event that a device sent, how many it sent to that relay in the minute from then."""
    return [
        sum(url == other and at <= later < at + 60 for other, later in browser.written)
        for url, at in browser.written
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="for each row")
    parser.add_argument("--seconds", type=float, default=10, help="that a person takes over a turn")
    parser.add_argument("--relays", type=int, default=5)
    args = parser.parse_args()
    print("| Seats | Rules | Events in a minute: mean | Most | Time held back |\n|---|---|---|---|---|")
    for seats in TABLES:
        for rules in ("standard", "actions"):
            games = [
                live_game(seats, rules, seed, seconds=args.seconds, relays=args.relays)
                for seed in range(args.games)
            ]
            counts = [count for game in games for browser in game.browsers for count in minutes_of(browser)]
            held = mean(game.held for game in games)
            print(f"| {seats} | {rules} | {mean(counts):.1f} | {max(counts)} | {held:.1%} |", flush=True)


if __name__ == "__main__":
    main()
