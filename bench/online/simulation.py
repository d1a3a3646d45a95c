"""Whole games over a bad network: `python -m bench.online.simulation --games 2000`.

Each seed picks rules, seats and mishaps. A game passes if every device files the same record, and
every table that a guest held on the way was the true one, with no hidden card in it.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from random import Random

from tqdm import tqdm

import red7core as r7
from red7core.cards import ALL_CARDS, NO_CARDS
from red7core.jobs import finish
from red7core.online import blanks
from red7core.online.course import Stage
from red7core.online.facts import Reaction, Revealed, Shown
from red7core.online.status import Wait
from red7core.online.table import OnlineTable

from .world import Browser, Weather, World

RULE_SETS = [
    r7.Rules(scoring, "bank" if bank else "carry", draw, actions)
    for scoring, bank, draw, actions in product((False, True), repeat=4)
]
_LONGEST_GAME = 200_000  # Simulated seconds.


def rules_for(seed: int) -> r7.Rules:
    """Every rule set in turn. One game in five has scoring, since it is as long as the other four."""
    return RULE_SETS[seed % 8 + (8 if seed % 5 == 0 else 0)]


def some_turn(view: r7.View, random: Random) -> Sequence[r7.Move]:
    """A turn picked by chance, which seldom gives up while it could go on."""
    turn = view.turn
    assert turn
    for attempts_left in reversed(range(6)):
        end = turn
        while not (end.blind or (end.moves[len(turn.moves) :] and end.moves[-1].closes_turn)):
            end = end.after(random.choice(end.legal_moves()))
        if end.blind or end.survives or not attempts_left:
            break
    return end.moves[len(turn.moves) :]


class Trial:
    """One game, with all that goes wrong in it."""

    def __init__(self, seed: int) -> None:
        self.world = world = World(seed, relays=seed % 3 + 1)
        self.random = random = world.random
        world.weather = Weather(
            random.choice([0, 0.02, 0.1]), random.choice([0, 0.2]), random.choice([0.05, 1])
        )
        self.mishaps = Counter[str]()
        self.seen: dict[int, tuple[int, Stage]] = {}
        """Every stage that a guest has held, with the guest's seat."""
        seats = ["person", "remote", *random.choices(["remote", "remote", "moth"], k=random.randrange(3))]
        random.shuffle(seats)
        self.browsers: list[Browser] = []
        self.code = self._browser().device.host(rules_for(seed), seats, "Ann").ticket.code
        for name in ["Ben", "", "Ben"][: seats.count("remote")]:
            self._browser().device.join(self.code, name)

    def play(self) -> r7.Game:
        """Play to the end, check everything, and return the game."""
        end = self.world.now + _LONGEST_GAME
        while not all(browser.history for browser in self.browsers):
            assert self.world.now < end, [self._table(browser).waiting for browser in self.browsers]
            self.world.run(1)
            if self.random.random() < 0.04:
                self._mishap(self.random.choice(self.browsers))
            for browser in self.browsers:
                if browser.is_open and self.random.random() < 0.7:
                    self._act(self._table(browser), browser)
        return self._check()

    def _browser(self) -> Browser:
        browser = Browser(self.world, clock_error=self.random.uniform(-300, 300))
        browser.watch = lambda: self._watch(browser)
        self.browsers.append(browser)
        return browser

    def _table(self, browser: Browser) -> OnlineTable:
        table = browser.device.find(self.code)
        assert table
        return table

    def _act(self, table: OnlineTable, browser: Browser) -> None:
        if table.waiting is Wait.YOU:
            table.play(some_turn(table.view(), self.random))
        elif table.bot_to_move and browser.device.up_to_date(table):
            table.play(finish(table.thinking()))

    def _mishap(self, browser: Browser) -> None:
        world, table, random = self.world, self._table(browser), self.random
        server, spell = random.choice(list(world.servers.values())), random.expovariate(1 / 20)
        odds = {"reload": 30, "closed": 15, "offline": 15, "relay lost": 10, "refusals": 10, "reaction": 5}
        odds |= {"second device": 5, "bot": 2, "resignation": 1}
        (mishap,) = random.choices(list(odds), list(odds.values()))
        playing = browser.is_open and table.course and not table.result
        if mishap in ("reload", "closed"):
            browser.close()
            world.later(spell if mishap == "closed" else 0, browser.open)
        elif mishap == "offline":
            browser.online = False
            world.later(spell, lambda: setattr(browser, "online", True))
        elif mishap == "relay lost":
            server.crash()
            world.later(spell, lambda: setattr(server, "up", True))
        elif mishap == "refusals":
            server.refusing = True
            world.later(spell, lambda: setattr(server, "refusing", False))
        elif mishap == "reaction" and playing:
            table.react(Reaction.NICE)
        elif mishap == "second device" and playing and not table.hosting and len(self.browsers) < 5:
            self._browser().device.take_seat(self.code, table.ticket.private_key)  # Both go on playing.
        elif mishap == "bot" and playing and table.hosting and table.waiting is Wait.PLAYER:
            table.replace_mover()
        elif mishap == "resignation" and playing:
            table.resign()
        else:
            return
        self.mishaps[mishap] += 1

    def _watch(self, browser: Browser) -> None:
        for table in browser.device.by_topic.values():
            assert table.waiting is not Wait.FOUL, table.result
            if table.course and table.seat is not None and not table.hosting:
                for stage in reversed(table.course.stages):
                    if id(stage) in self.seen:
                        break
                    self.seen[id(stage)] = table.seat, stage

    def _check(self) -> r7.Game:
        records = {record for browser in self.browsers for record, _seat in browser.history}
        assert len(records) == 1, records
        assert all(len(browser.history) == 1 for browser in self.browsers)
        game, host = r7.loads(records.pop()), self._table(self.browsers[0])
        assert game.winners
        truth = {stage.mark: stage.game for stage in host.replayed().stages}
        for seat, stage in self.seen.values():
            if stage.mark in truth:  # The others are turns that lost a race, and were never dealt to.
                _check_stage(stage, seat, truth[stage.mark])
        for table in map(self._table, self.browsers[1:]):
            for _author, fact in table.ledger.entries:
                assert not isinstance(fact, Shown) or (fact.seat == table.seat and fact.at in truth)
                assert not isinstance(fact, Revealed) or fact.at == list(truth)[-1]
        return game


def _check_stage(stage: Stage, seat: int, truth: r7.Game) -> None:
    table, true_view = stage.game.table, truth.view(seat)
    held = NO_CARDS.union(*table.hands, *table.palettes, table.deck.cards, table.deck.used)
    assert not held & ALL_CARDS & true_view.unseen, "A guest holds a hidden card."
    if not stage.undealt and not blanks.lacks_cards(stage.game, seat):
        view = blanks.without_blanks(stage.game.view(seat))
        assert replace(view, turn=None) == replace(true_view, turn=None), (
            "A guest's table is not the true one."
        )
        assert view.turn == true_view.turn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    args = parser.parse_args()
    totals = Counter[str]()
    for seed in tqdm(range(args.seed, args.seed + args.games), mininterval=1):
        trial = Trial(seed)
        try:
            game = trial.play()
        except Exception as error:
            error.add_note(f"In the game with seed {seed}.")
            raise
        totals += trial.mishaps + Counter(games=1, moves=len(game.moves), messages=trial.world.messages)
    print("All passed:", ", ".join(f"{name} {count:,}" for name, count in totals.most_common()))


if __name__ == "__main__":
    main()
