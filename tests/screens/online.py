"""Tabs that reach each other through the simulated relays, on the journeys' own clock."""

from random import Random

from bench.online.curve import CURVE
from bench.online.relays import Strfry
from bench.online.simulation import some_turn
from bench.online.world import PretendCiphers, SimulatedSocket, World
from red7core.moves import notation
from red7core.online.relay import Clocks

_START = 1_800_000_000


class LoopWorld(World):
    """One relay, at the address that the pretend site lists."""

    def __init__(self, loop, url):
        self._loop, self._due = loop, {}
        super().__init__(relays=0)
        self.servers[url] = self.relay = Strfry(lambda: self.now)

    @property
    def now(self):
        return _START + self._loop.time()

    @now.setter
    def now(self, _moment):
        pass

    def at(self, moment, action):
        """The loop keeps no order among things that are due at one moment."""
        if moment not in self._due:
            self._loop.call_at(moment - _START, lambda: [each() for each in self._due.pop(moment)])
        self._due.setdefault(moment, []).append(action)


class PretendOnlineBrowser:
    """Keeps a list of whatever it was asked to do. A test changes its fields to make it misbehave."""

    ciphers, curve = PretendCiphers(), CURVE

    def __init__(self, loop, url):
        if not hasattr(loop, "world"):
            loop.world = LoopWorld(loop, url)
        self.world, self.random_bytes = loop.world, loop.world.random.randbytes
        self.clocks = Clocks(lambda: self.world.now + self.clock_error, lambda: self.world.now)
        self.online = self.allows_notifications = self.sent = True
        self.hidden = self.awake = self._asked = False
        self.clock_error = self.badge = 0
        self.written, self.notifications, self.lines = [], [], []

    def dial(self, relay, guard):
        self.lines.append(SimulatedSocket(self, relay, guard))
        return self.lines[-1]

    def listen(self, *, network_changed, shown_or_hidden):
        self.network_changed, self.shown_or_hidden = network_changed, shown_or_hidden

    def is_hidden(self):
        return self.hidden

    def keep_awake(self, *, on):
        self.awake = on

    def can_notify(self):
        return True

    def may_notify(self):
        return self._asked and self.allows_notifications

    async def ask_to_notify(self):
        self._asked = True
        return self.allows_notifications

    def notify(self, title, text):
        self.notifications.append((title, text))

    def show_badge(self, count):
        self.badge = count

    def show_sent(self, *, sent):
        self.sent = sent


class Party:
    """Ann opens a table, and the guests follow her link."""

    def __init__(self, new_tab, seats="person,remote", rules="standard", guests=("Ben",)):
        self.new_tab, self.random = new_tab, Random(0)
        ann = new_tab("?pace=instant")
        ann.go("setup:remote")
        kinds = {f"seat{seat}": kind for seat, kind in enumerate(seats.split(","))}
        ann.press("choose", kinds | {"players": str(len(kinds)), "rules": rules, "name0": "Ann"})
        ann.press("deal")
        ann.wait(1)
        self.tabs, self.link = [ann], ann.screen.link.replace("#", "?pace=instant#")
        self.code, self.relay = ann.screen.route.code, ann.loop.world.relay
        for name in guests:
            self.join(name)

    def join(self, name):
        self.tabs.append(tab := self.new_tab(self.link))
        tab.press("join", {"name": name})
        tab.wait(2)
        return tab

    def table(self, tab):
        return tab.app.friends.service.tables.find(self.code)

    def move(self, tab):
        tab.type(notation(some_turn(self.table(tab).view(), self.random)))

    def play_until(self, done, tabs=None):
        for _step in range(500):
            for tab in tabs or self.tabs:
                if done():
                    return
                if tab.phase == "your-turn":
                    self.move(tab)
                elif tab.phase == "round-over":
                    tab.press("next-round")
                tab.wait(0.5)
        raise AssertionError(f"Stuck at {[tab.phase for tab in self.tabs]}.")

    def to_turn_of(self, tab):
        self.play_until(lambda: tab.phase == "your-turn")

    def finish(self, tabs=None):
        self.play_until(lambda: all(tab.screen.section == "end" for tab in tabs or self.tabs), tabs)
        self.tabs[0].wait(1)
