"""Whole games over a bad network: `python -m bench.online.simulation --games 2000`.

Each seed picks the rules, the seats, the relays and the mishaps. In some games a player vanishes, and in
some one cheats. A game passes if nobody could open a card too many at any step, every table that a player
was shown is the one in the record, and every honest device files the same game or names the cheat.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from tqdm import tqdm

import red7core as r7
from red7core.jobs import finish
from red7core.online.audit import AuditVerdict
from red7core.online.facts import Fact, Played, Reaction
from red7core.online.status import Wait
from red7core.online.table import OnlineTable

from .cheats import CHEATS
from .peeking import Onlooker
from .world import SimulatedBrowser, Weather, World

RULE_SETS = [
    r7.Rules(scoring, "bank" if bank else "carry", draw, actions)
    for scoring, bank, draw, actions in product((False, True), repeat=4)
]
_LONGEST_GAME = 30_000  # Simulated seconds.
_PATIENCE = 60
"""The seconds after which the others give up on a player who has vanished."""
_MISHAPS = {"reload": 30, "closed": 15, "offline": 15, "relay lost": 5, "refusals": 10, "reaction": 5}
_MISHAPS |= {"second device": 4, "replaced": 2, "left": 1, "resignation": 1}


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


class SimulatedGame:
    """One game, with all that goes wrong in it. Its twist is a key of `CHEATS`, "vanishes", or empty.

    The player with the twist first lets `after` facts, or chances to cheat, pass.
    """

    def __init__(self, seed: int, rules: r7.Rules, twist: str = "", *, after: int = 0) -> None:
        self.world = world = World(seed, relays=seed % 3 + 1)
        self.random = random = world.random
        world.weather = Weather(
            random.choice([0, 0.01, 0.05]), random.choice([0, 0.2]), random.choice([0.05, 1])
        )
        self.counts = Counter[str]()
        seats = ["person", "remote", *random.choices(["remote", "remote", "moth"], k=random.randrange(3))]
        random.shuffle(seats)
        self.browsers: list[SimulatedBrowser] = []
        self.code = self._browser().device.host(rules, seats, "Ann").ticket.code
        for name in ["Ben", "", "Ben"][: seats.count("remote")]:
            self._browser().device.join(self.code, name)
        self._private_keys = {table.key: table.ticket.private_key for table in self._tables(self.browsers)}
        self._twist, self._odd_one = twist, random.choice(self.browsers)
        self._odd_key = next(iter(self._tables([self._odd_one]))).key
        self._chances_left = after
        self._twisted_at: float | None = None
        self._onlooker: Onlooker | None = None
        self._heard: dict[int, int] = {}
        self._pages: list[OnlineTable] = []
        """Every table that a page has held, so that none's `id` is used twice."""
        self._verdicts: dict[SimulatedBrowser, AuditVerdict] = {}
        self._views: list[tuple[str, r7.View]] = []
        """What each mover was shown, and at which mark."""

    def play(self) -> None:
        """Play to the end, and check everything."""
        end = self.world.now + _LONGEST_GAME
        while not all(browser in self._verdicts for browser in self._honest()):
            assert self.world.now < end, [
                (table.waiting, table.awaited) for table in self._tables(self.browsers)
            ]
            self._listen()
            self.world.run(2)
            if self.random.random() < 0.03:
                self._mishap(self.random.choice(self.browsers))
            for browser in self.browsers:
                for table in self._tables([browser] if browser.is_open else []):
                    self._act(table, browser)
        self._listen()
        self._check()

    def _browser(self) -> SimulatedBrowser:
        self.browsers.append(SimulatedBrowser(self.world, clock_error=self.random.uniform(-200, 200)))
        return self.browsers[-1]

    def _tables(self, browsers: Iterable[SimulatedBrowser]) -> list[OnlineTable]:
        return [table for browser in browsers if (table := browser.device.find(self.code))]

    def _honest(self) -> list[SimulatedBrowser]:
        return [each for each in self.browsers if each is not self._odd_one or self._twisted_at is None]

    def _listen(self) -> None:
        """Pass all that is new to the onlooker, and put the twist into the odd one's latest page."""
        for table in self._tables(self.browsers):
            if id(table) not in self._heard:
                self._pages.append(table)
                self._heard[id(table)] = 0
                if self._twist and table.key == self._odd_key:
                    self._tamper_with(table)
            if table.seating and not self._onlooker:
                keys = {table.seating.keys.index(key): private for key, private in self._private_keys.items()}
                self._onlooker = Onlooker(table.seating, keys)
        if not self._onlooker:
            return
        ledger = self._onlooker.tree.ledger
        known = len(ledger.entries)
        for table in self._pages:
            for author, fact in table.ledger.entries[self._heard[id(table)] :]:
                ledger.add(author, fact)
            self._heard[id(table)] = len(table.ledger.entries)
        if self._twisted_at and self._twist in CHEATS:  # A cheat may see more. It is caught, not stopped.
            self._onlooker.tree.follow()
        elif len(ledger.entries) > known:
            self._onlooker.check()

    def _tamper_with(self, table: OnlineTable) -> None:
        honest_say = table.mailbox.say

        def say(facts: Iterable[Fact], now: float) -> None:
            honest_say([each for fact in facts for each in self._twisted(fact, table)], now)

        table.mailbox.say = say  # type: ignore[method-assign]

    def _twisted(self, fact: Fact, table: OnlineTable) -> list[Fact]:
        """What the odd one says in place of a fact. It cheats once, and never comes back once it vanishes."""
        if self._twist == "vanishes":
            forged: list[Fact] | None = [] if table.seating else None
            lasting = True
        else:
            forged, lasting = (
                CHEATS[self._twist].forge(fact, table, self.random),
                CHEATS[self._twist].withheld,
            )
        if forged is None or (self._twisted_at and not lasting) or table.ledger.holds(table.key, fact):
            return [fact]
        if self._chances_left:
            self._chances_left -= 1
            return [fact]
        self._twisted_at = self._twisted_at or self.world.now
        return forged

    def _act(self, table: OnlineTable, browser: SimulatedBrowser) -> None:
        overdue = self._twisted_at and self.world.now > self._twisted_at + _PATIENCE
        silent = self._twist == "vanishes" or (
            table.waiting is Wait.REVEAL and self._twist == "withholds its secret"
        )
        if table.verdict:
            self._verdicts.setdefault(browser, table.verdict)
        elif table.waiting is Wait.CHECK:
            finish(table.checking())
            assert table.verdict
            self._verdicts.setdefault(browser, table.verdict)
        elif self.random.random() < 0.3 or not browser.device.up_to_date(table):
            return
        elif table.waiting is Wait.YOU and table.tree:
            self._views.append((table.tree.now.mark, table.view()))
            table.play(some_turn(table.view(), self.random))
        elif table.bot_to_move:
            table.play(finish(table.thinking()))
        elif (
            overdue
            and silent
            and table.seating
            and (seat := table.seating.keys.index(self._odd_key)) in table.awaited
        ):
            table.replace_player(seat)
            if table.awaited == (seat,):
                table.stop_waiting()

    def _mishap(self, browser: SimulatedBrowser) -> None:
        world, random = self.world, self.random
        server, spell = random.choice(list(world.servers.values())), random.expovariate(1 / 20)
        (mishap,) = random.choices(list(_MISHAPS), list(_MISHAPS.values()))
        if mishap in ("reload", "closed"):
            browser.close()
            world.later(spell if mishap == "closed" else 0, lambda: self._reopen(browser))
        elif mishap == "offline":
            browser.online = False
            world.later(spell, lambda: setattr(browser, "online", True))
        elif mishap == "relay lost":
            server.crash()
            world.later(spell, lambda: setattr(server, "up", True))
        elif mishap == "refusals":
            server.refusing = True
            world.later(spell, lambda: setattr(server, "refusing", False))
        elif not (
            browser.is_open
            and any(self._at_the_table(mishap, each, browser) for each in self._tables([browser]))
        ):
            return
        self.counts[mishap] += 1

    def _reopen(self, browser: SimulatedBrowser) -> None:
        browser.open()
        self._listen()

    def _at_the_table(self, mishap: str, table: OnlineTable, browser: SimulatedBrowser) -> bool:
        """Returns whether the mishap could happen."""
        if not table.tree or table.tree.finish() or table.left or table.replaced:
            return False
        if mishap == "reaction":
            table.react(Reaction.NICE)
        elif self._twist:  # The rest would blur whom the check has to name.
            return False
        elif mishap == "second device" and len(self.browsers) < 5:
            self._browser().device.take_seat(self.code, table.ticket.private_key)  # Both go on playing.
        elif mishap == "replaced" and table.awaited:
            table.replace_player(table.awaited[0])
        elif mishap == "left" and table.tree.now.game.moves:
            browser.device.quit(table)
            assert table.verdict
            self._verdicts[browser] = table.verdict
        elif mishap == "resignation":
            table.resign()
        else:
            return False
        return True

    def _check(self) -> None:
        assert self._onlooker
        tree, twist = self._onlooker.tree, self._twist if self._twisted_at else ""
        odd_seat, cheat = tree.seating.keys.index(self._odd_key), CHEATS.get(twist)
        self.counts[twist or "no twist"] += 1
        verdicts = [self._verdicts[browser] for browser in self._honest()]
        if cheat and cheat.fouls:
            assert all(each.foul in cheat.fouls and each.cheat == odd_seat for each in verdicts), verdicts
            assert not any(browser.history for browser in self._honest())
            return
        assert all(len(browser.history) == 1 for browser in self._honest()), verdicts
        games = [r7.loads(browser.history[0][0]) for browser in self._honest()]
        assert games == [verdict.game for verdict in verdicts]
        if twist == "raises a false alarm":
            assert {game.resigned for game in games} == {odd_seat}
        elif twist:
            had_cards = any(
                tree.decks.piles(each) for each in tree.now.layout.shuffles if odd_seat in each.people
            )
            assert all(verdict.withheld == (odd_seat,) * had_cards for verdict in verdicts), verdicts
        if not (self.counts["left"] or self.counts["second device"] or self.counts["replaced"]):
            assert len({(game.moves, game.winners, game.scores, game.names) for game in games}) == 1
            assert twist or (len(set(games)) == 1 and not verdicts[0].withheld)
        self._check_views(max(games, key=lambda game: len(game.moves)))

    def _check_views(self, game: r7.Game) -> None:
        """Every table on which somebody chose a turn that counts must be the one that the record gives."""
        assert self._onlooker
        tree = self._onlooker.tree
        played = {stage.before for stage in tree.line(tree.now) if isinstance(stage.cause, Played)}
        truths = list(game.history())
        for mark, view in self._views:
            moves = tree.stages[mark].game.moves
            kept = (
                moves == game.moves[: len(moves)]
                and tree.stages[mark].layout.shuffles[-1] in tree.now.layout.shuffles
            )
            redealt = (
                any(move.redeal for move in game.moves[len(moves) - 1 : len(moves)]) and not moves[-1].redeal
            )
            if mark in played and kept and not redealt and not game.setup.guessed:
                truth = truths[len(moves)].view(view.seat)
                assert view.remembered <= truth.remembered
                assert replace(view, names=truth.names, remembered=truth.remembered) == truth
                self.counts["tables compared"] += 1
        self.counts["moves"] += len(game.moves)


def trial_for(seed: int) -> SimulatedGame:
    """Every rule set in turn. One game in five has scoring, since it is as long as the other four."""
    rules = RULE_SETS[seed % 8 + (8 if seed % 5 == 0 else 0)]
    random = Random(f"twist {seed}")
    twist = random.choice(["", "", "vanishes", random.choice(list(CHEATS))])
    if twist == "vanishes":
        return SimulatedGame(seed, rules, twist, after=random.randrange(60 if rules.scoring else 10))
    repeats = twist and rules.scoring and not CHEATS[twist].withheld
    return SimulatedGame(seed, rules, twist, after=random.randrange(4) if repeats else 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    args = parser.parse_args()
    totals = Counter[str]()
    for seed in tqdm(range(args.seed, args.seed + args.games), mininterval=1):
        trial = trial_for(seed)
        try:
            trial.play()
        except Exception as error:
            error.add_note(f"In the game with seed {seed}.")
            raise
        totals += trial.counts + Counter(games=1, messages=trial.world.messages)
    print("All passed:", ", ".join(f"{name} {count:,}" for name, count in totals.most_common()))


if __name__ == "__main__":
    main()
