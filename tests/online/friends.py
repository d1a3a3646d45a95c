"""Friends at a table, in the simulated world with a network that works."""

from random import Random

import red7core as r7
from bench.online.relays import Nostream, Strfry
from bench.online.simulation import some_turn
from bench.online.world import PretendCiphers, SimulatedBrowser, World
from red7core.jobs import finish
from red7core.online.facts import digest
from red7core.online.nostr import template
from red7core.online.status import Wait
from red7core.rules import parse_rules


class FriendsAtTable:
    """Ann hosts, and the others join in order. `tables[n]` is the table on the device `browsers[n]`."""

    def __init__(
        self, seats="person remote", rules="standard", seed=0, guests=None, relays=(Strfry, Nostream)
    ):
        self.world, self.random = World(seed, relays), Random(seed)
        self.browsers = [SimulatedBrowser(self.world)]
        self.code = self.browsers[0].device.host(parse_rules(rules), seats.split(), "Ann").ticket.code
        for name in ["Ben", "Cem", "Dee"][: seats.count("remote") if guests is None else guests]:
            self.join(name)

    @property
    def tables(self):
        return [browser.device.find(self.code) for browser in self.browsers]

    @property
    def waiting(self):
        self.world.run()
        return [table.waiting for table in self.tables]

    def join(self, name):
        self.browsers.append(SimulatedBrowser(self.world))
        table = self.browsers[-1].device.join(self.code, name)
        self.world.run()
        return table

    def turn(self, table):
        return some_turn(table.view(), self.random)

    def step(self):
        for browser, table in zip(self.browsers, self.tables, strict=True):
            if browser.is_open and table and table.waiting is Wait.CHECK:
                finish(table.checking())
            elif browser.is_open and table and (table.waiting is Wait.YOU or table.bot_to_move):
                table.play(finish(table.thinking()) if table.bot_to_move else self.turn(table))
                break
        self.world.run()

    def play_until(self, done):
        for _ in range(2000):
            if done():
                return
            self.step()
        raise AssertionError(f"Stuck at {self.waiting}.")

    def to_turn_of(self, index):
        self.play_until(lambda: self.tables[index].waiting is Wait.YOU)
        return self.tables[index]

    def finish(self):
        self.play_until(lambda: all(browser.history for browser in self.browsers if browser.device.by_topic))
        (record,) = {record for browser in self.browsers for record, _seat in browser.history}
        return r7.loads(record)

    def send_page(self, private_key, text, number=0):
        """Put any text on the relays, properly signed and encrypted."""
        ciphers, topic = PretendCiphers(), self.tables[0].ticket.topic
        content = ciphers.encrypt(text, digest("red7 cipher", self.code), "")
        event = ciphers.sign(
            template(f"{topic}:ffffffff::{number}", int(self.world.now), content), private_key
        )
        for server in self.world.servers.values():
            server.publish(event)
        self.world.run()
        return event
