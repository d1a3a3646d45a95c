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
from red7core.online.facts import Played, Reaction
from red7core.online.status import Wait
from red7core.online.table import OnlineTable

from .cheats import CHEATS, VANISHING, Cheat, OddOneOut
from .peeking import Onlooker
from .relays import PROGRAMS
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
    """One game, with all that goes wrong in it. If a player cheats, they first let `after` chances pass."""

    def __init__(self, seed: int, rules: r7.Rules, cheat: Cheat | None = None, *, after: int = 0) -> None:
        programs = Random(f"relays {seed}").choices(PROGRAMS, k=seed % 3 + 1)
        self.world = world = World(seed, programs)
        self.random = random = world.random
        self.rules, self.programs = rules, set(programs)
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
        self._odd_browser = random.choice(self.browsers)
        (odd_table,) = self._tables([self._odd_browser])
        self._odd = cheat and OddOneOut(cheat, odd_table.key, world, after=after)
        self._onlooker: Onlooker | None = None
        self._heard: dict[int, int] = {}
        self._pages: list[OnlineTable] = []
        """Every table that a page has held, so that none's `id` is used twice."""
        self._verdicts: dict[SimulatedBrowser, AuditVerdict] = {}
        self._views: list[tuple[str, r7.View]] = []
        """What each mover was shown, and at which mark."""

    @property
    def culprit(self) -> OddOneOut | None:
        """The player who has cheated or vanished, if one has by now."""
        return self._odd if self._odd and self._odd.began else None

    def play(self) -> None:
        """Play to the end, and check everything."""
        end = self.world.now + _LONGEST_GAME
        while not all(browser in self._verdicts for browser in self._honest()):
            if self.world.now > end:
                self._drop_stranded_devices()
                break
            self._listen()
            self.world.run(2)
            if self.random.random() < 0.03:
                self._mishap(self.random.choice(self.browsers))
            for browser in self.browsers:
                for table in self._tables([browser] if browser.is_open else []):
                    self._act(table, browser)
        self._listen()
        self._check()

    def _drop_stranded_devices(self) -> None:
        """Only a seat's second device may miss the end, if a relay lost pages that the rest have let go."""
        stranded = [browser for browser in self._honest() if browser not in self._verdicts]
        first_devices = self.browsers[: len(self._private_keys)]
        waits = [(table.waiting, table.awaited) for table in self._tables(self.browsers)]
        assert self.counts["relay lost"], waits
        assert set(stranded).isdisjoint(first_devices), waits
        self.browsers = [browser for browser in self.browsers if browser not in stranded]
        self.counts["stranded"] += 1

    def _browser(self) -> SimulatedBrowser:
        self.browsers.append(SimulatedBrowser(self.world, clock_error=self.random.uniform(-200, 200)))
        return self.browsers[-1]

    def _tables(self, browsers: Iterable[SimulatedBrowser]) -> list[OnlineTable]:
        return [table for browser in browsers if (table := browser.device.find(self.code))]

    def _honest(self) -> list[SimulatedBrowser]:
        return [each for each in self.browsers if each is not self._odd_browser or not self.culprit]

    def _listen(self) -> None:
        """Pass all that is new to the onlooker, and let the odd one out take over their latest page."""
        for table in self._tables(self.browsers):
            if id(table) not in self._heard:
                self._pages.append(table)
                self._heard[id(table)] = 0
                if self._odd and table.key == self._odd.key:
                    self._odd.take_over(table)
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
        if self.culprit and self.culprit.cheat.fouls:  # A cheat may see more. It is caught, not stopped.
            self._onlooker.tree.follow()
        elif len(ledger.entries) > known:
            self._onlooker.check()

    def _act(self, table: OnlineTable, browser: SimulatedBrowser) -> None:
        if table.waiting is Wait.CHECK:
            finish(table.checking())
        if table.verdict:
            self._verdicts.setdefault(browser, table.verdict)
        elif self.random.random() < 0.3 or not browser.device.up_to_date(table):
            return
        elif table.waiting is Wait.YOU and table.tree:
            self._views.append((table.tree.now.mark, table.view()))
            table.play(some_turn(table.view(), self.random))
        elif table.bot_to_move:
            table.play(finish(table.thinking()))
        elif (seat := self._overdue(table)) is not None and seat in table.awaited:
            table.replace_player(seat)
            if table.awaited == (seat,):
                table.stop_waiting()

    def _overdue(self, table: OnlineTable) -> int | None:
        """The culprit's seat, once they have been silent for long enough to be done without."""
        odd = self.culprit
        if not (odd and odd.began and table.seating and self.world.now > odd.began + _PATIENCE):
            return None
        silent = odd.cheat is VANISHING or (odd.cheat.withholds and table.waiting is Wait.REVEAL)
        return table.seating.keys.index(odd.key) if silent else None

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
        elif self._odd:  # The rest would blur whom the check has to name.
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
        verdicts = [self._verdicts[browser] for browser in self._honest()]
        if self.culprit:
            self._check_named(self.culprit, verdicts)
        records = [[r7.loads(record) for record, _seat in browser.history] for browser in self._honest()]
        assert records == [[verdict.game] if verdict.game else [] for verdict in verdicts]
        if self.culprit and self.culprit.cheat.fouls:
            return
        assert all(records), verdicts
        games = [game for (game,) in records]
        if not (self.counts["left"] or self.counts["second device"] or self.counts["replaced"]):
            assert len({(game.moves, game.winners, game.scores, game.names) for game in games}) == 1
            # A resignation before the first move can cross with the first shuffle, which some then never see.
            same_cards = len(set(games)) == 1 or not games[0].moves
            assert self.culprit or (same_cards and not verdicts[0].withheld)
        self._check_views(max(games, key=lambda game: len(game.moves)))

    def _check_named(self, culprit: OddOneOut, verdicts: Sequence[AuditVerdict]) -> None:
        """Every honest device must name the culprit, and nobody else."""
        assert self._onlooker
        tree, cheat = self._onlooker.tree, culprit.cheat
        seat = tree.seating.keys.index(culprit.key)
        had_cards = any(tree.decks.piles(each) for each in tree.now.layout.shuffles if seat in each.people)
        for verdict in verdicts:
            if cheat.withholds:
                assert verdict.foul in (None, *cheat.fouls), verdict
                assert verdict.withheld == (seat,) * had_cards, verdict
            elif cheat.fouls:
                assert (verdict.foul in cheat.fouls, verdict.cheat) == (True, seat), verdict
            else:  # A false alarm loses the game.
                assert (verdict.game and verdict.game.resigned) == seat, verdict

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


def game_for(seed: int) -> tuple[str, SimulatedGame]:
    """A seed's game, and what its odd one out does. One in five has scoring, and is as long as the rest."""
    rules = RULE_SETS[seed % 8 + (8 if seed % 5 == 0 else 0)]
    random = Random(f"cheat {seed}")
    name = random.choice(["", "vanishes", random.choice(list(CHEATS))])
    if name == "vanishes":
        return name, SimulatedGame(seed, rules, VANISHING, after=random.randrange(80 if rules.scoring else 8))
    cheat = CHEATS.get(name)
    repeats = cheat and rules.scoring and not cheat.lasting
    return name, SimulatedGame(seed, rules, cheat, after=random.randrange(4) if repeats else 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    args = parser.parse_args()
    totals, settings = Counter[str](), set[tuple[r7.Rules, type]]()
    for seed in tqdm(range(args.seed, args.seed + args.games), disable=None):
        name, game = game_for(seed)
        try:
            game.play()
        except Exception as error:
            error.add_note(f"In the game with seed {seed}.")
            raise
        totals += game.counts + Counter(games=1, messages=game.world.messages)
        totals[name if game.culprit else "all honest"] += 1
        settings.update(product([game.rules], game.programs))
    print(f"All passed, with {len(settings)} of {len(RULE_SETS) * len(PROGRAMS)} pairs of rules and relay:")
    print(", ".join(f"{name} {count:,}" for name, count in totals.most_common()))


if __name__ == "__main__":
    main()
