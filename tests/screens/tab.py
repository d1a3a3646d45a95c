"""A tab without a browser, in which whole journeys take milliseconds. The `new_tab` fixture opens one."""

import asyncio
import selectors
from datetime import date
from urllib.parse import parse_qsl, urlsplit

from red7core import Red7Error, bot
from red7core.moves import notation
from red7core.screens.actions import read_action
from red7core.screens.app import App
from red7core.screens.arrival import begin
from red7core.screens.browser import Link, Site, Visit
from tests.storage.devices import Storage

SITE = Site("Red7", "https://red7.test/", ("ws://127.0.0.1:9",), single_file=False, serves_bot=False)


class Clock(selectors.SelectSelector):
    """Where an event loop would sleep, this moves the time on."""

    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Everything waits for something that will never happen."
        self.now += timeout
        return []


class InstantLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = Clock()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now


class PretendBrowser:
    """Keeps a list of whatever it was asked to do. A test changes its fields to make it misbehave."""

    def __init__(
        self, link="", *, storage=None, tab_storage=None, history=(), site=SITE, day=date(2026, 1, 31)
    ):
        self.site, self.address, self.day = site, link, day
        self.storage, self.tab_storage = storage or Storage(), tab_storage or Storage()
        self.history = list(history)
        self.rest_arrived = asyncio.Event()
        self.rest_arrived.set()
        self.apps = None
        """None where there is no sheet of apps, and False where it is refused."""
        self.clipboard_open = self.keeps_storage = True
        self.is_safari = False
        self.online = None
        self.served = ""
        self.reloads = 0
        self.shared, self.copied, self.downloads, self.sounds, self.errors = [], [], [], [], []
        self.app = App(self)

    def draw(self):
        if self.app.phase != "loading":
            self.history[-1] = self.app.visit

    def show_phase(self, phase):
        pass

    def report(self, error):
        self.errors.append(error)

    async def next_frame(self):
        await asyncio.sleep(0)

    async def load_rest(self):
        await self.rest_arrived.wait()

    async def start_sandbox(self):
        raise Red7Error("This browser has no sandbox.")

    async def served_bot(self):
        return self.served

    async def go_online(self):
        from tests.screens.online import PretendOnlineBrowser

        self.online = self.online or PretendOnlineBrowser(asyncio.get_running_loop(), self.site.relays[0])
        return self.online

    def link(self):
        parts = urlsplit(self.address)
        return Link(
            dict(parse_qsl(parts.query, keep_blank_values=True)), parts.fragment and f"#{parts.fragment}"
        )

    def stored_visit(self):
        return self.history[-1] if self.history else None

    def record(self, visit, *, replace):
        self.address = ""
        if not self.history:
            self.history, replace = [Visit("start")], False
        if replace or self.history[-1].route == visit.route:
            self.history.pop()
        self.history.append(visit)

    def back(self):
        def travel():
            with self.app.guard():
                self.history.pop()
                self.app.return_to(self.history[-1])

        if self.history[1:]:
            asyncio.get_running_loop().call_soon(travel)

    def reload(self):
        self.reloads += 1

    def change_language(self, code, fragment):
        self.address = fragment

    def offer_to_apps(self, text):
        return None if self.apps is None else self._attempt(self.apps, self.shared, text)

    def copy(self, text):
        return self._attempt(self.clipboard_open, self.copied, text)

    def download(self, name, text):
        self.downloads.append((name, text))

    def today(self):
        return self.day

    def local_number(self, number):
        return f"{number:,}"

    def local_date(self, day):
        return day

    def local_time(self, moment):
        return moment

    def prefers_stillness(self):
        return False

    def play(self, sound):
        self.sounds.append(sound)

    async def keep_storage(self):
        return self.keeps_storage

    def erases_after_a_week(self):
        return self.is_safari

    def _attempt(self, allowed, done, text):
        done.extend([text] * allowed)
        outcome = asyncio.get_running_loop().create_future()
        outcome.set_result(allowed)
        return outcome


class Tab:
    """Does what a player does. After each step, all work is done that needs no pause."""

    def __init__(self, loop, link="", *, opened=True, **options):
        self.loop = loop
        self.browser = PretendBrowser(link, **options)
        self.app = self.browser.app
        if opened:
            self.open()

    @property
    def screen(self):
        return self.app.screen

    @property
    def phase(self):
        return self.app.phase

    @property
    def prompt(self):
        said = self.screen.display.prompt
        return f"{said.heading} {said.text}".strip()

    @property
    def banners(self):
        return [str(notice.text) for notice in self.app.notices.banners]

    @property
    def announcements(self):
        return [str(line.text) for line in self.app.notices.announcements]

    def open(self):
        self.do(lambda: begin(self.app))

    def do(self, event):
        """Handle an event as the page does."""

        def handle():
            with self.app.guard():
                event()

        self.loop.call_soon(handle)
        self.wait(0.001)

    def wait(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds))
        if self.browser.errors:
            raise self.browser.errors.pop()

    def press(self, name, argument=""):
        """Press what has this `data-do` and `data-arg`. A form's argument is its fields."""
        action = read_action(self.app.actors, name, argument if isinstance(argument, dict) else str(argument))
        assert action, f"Nothing on {self.screen.route} has the action {name}."
        self.perform(action)

    def perform(self, action):
        self.do(lambda: self.app.perform(action))

    def go(self, route):
        self.press("go", route)

    def key(self, key):
        if action := self.app.keys().get(key):
            self.perform(action)

    def type(self, moves):
        self.press("typed", {"move": moves})

    def back(self):
        self.do(self.browser.back)

    def hide(self):
        self.do(self.screen.out_of_sight)

    def hear_of_other_tabs(self):
        def event():
            for key in self.browser.storage.keys():  # noqa: SIM118
                self.app.store.changed_elsewhere(key)
            self.app.refresh()

        self.do(event)

    def close(self):
        if self.browser.online:
            self.browser.online.online = False
        for task in list(self.app.tasks):
            self.loop.call_soon(task.cancel)
        self.wait(0.001)

    def reload(self):
        """Open the page again in this tab."""
        self.close()
        old = self.browser
        kept = {name: getattr(old, name) for name in ("storage", "tab_storage", "history", "site", "day")}
        self.__init__(self.loop, old.address, **kept)

    def take_turn(self, level="medium"):
        """Type a sensible turn in a game at this device, once it can be made. False when the game is over."""

        for _ in range(200):
            if self.phase == "game-over":
                return False
            if self.phase == "your-turn":
                game = self.screen.game
                *_, moves = bot(level, seed=1).think(game.view(game.to_move))
                self.type(notation(moves))
                return True
            if self.phase == "round-over":
                self.press("next-round")
            elif self.phase == "curtain":
                self.press("control", "reveal")
            else:
                self.wait(2)
        raise AssertionError(f"The table is stuck: {self.phase}.")

    def play_to_the_end(self, level="medium"):
        for _ in range(2000):
            if not self.take_turn(level):
                return self.screen.game
        raise AssertionError("The game does not end.")
