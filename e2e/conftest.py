"""The built site in real Chromium. Any console error, page error, request off the site or
socket to anything but the test's own relays fails the test."""

import os
import re
from contextlib import ExitStack
from functools import cache
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

import red7core as r7
from e2e import chromium
from e2e.host import Host
from e2e.playing import wait_for_phase
from red7core.play.seating import seated
from red7core.site import Config, hosted_site

# Generous, since a busy machine must not fail a test.
PATIENCE_MS = 1000 * int(os.environ.get("RED7_PATIENCE", "60"))
# Optimising the WebAssembly anew for each test's fresh profile would cost more than most tests do.
FLAGS = [*chromium.FLAGS, "--js-flags=--liftoff-only"]
expect.set_options(timeout=PATIENCE_MS / 2)
BEGIN_AGAIN = """async ([link, stored]) => {
  await pyodide.runPythonAsync(`
    import main
    app = main.page.app
    await app.load_rest()
    app.screen.leave()
    for task in list(app.tasks):
        task.cancel()
  `);
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, stored);
  history.pushState(null, "", link || "./");
  document.activeElement.blur();
  document.documentElement.style.fontSize = "";
  pyodide.runPython(`
    from red7core.screens.arrival import begin
    app.browser.history.__init__()
    app.__init__(app.browser)
    app.has_rest = True
    with app.guard():
        begin(app)
  `);
}"""


class Faults:
    """What went wrong in the browser. A test that causes a fault on purpose must `allow` its pattern."""

    def __init__(self):
        self.seen = []
        self.relays = set()
        """The relays that the test has started."""
        self._allowed = []

    def allow(self, pattern):
        self._allowed.append(pattern)

    def unexpected(self):
        return [fault for fault in self.seen if not any(re.search(each, fault) for each in self._allowed)]

    def watch(self, context, site_url):
        def on_console(message):
            if message.type == "error":
                self.seen.append(f"console: {message.text} ({message.location.get('url')})")

        def on_request(request):
            local = urlsplit(request.url).scheme in ("blob", "data", "file")
            if not local and not request.url.startswith(site_url):
                self.seen.append(f"request off the site: {request.url}")

        def on_socket(socket):
            if socket.url.removesuffix("/") not in self.relays:
                self.seen.append(f"socket off the site: {socket.url}")

        context.on("page", lambda page: page.on("websocket", on_socket))
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda event: self.seen.append(f"uncaught: {event.error}"))


@pytest.fixture(scope="session")
def site_files():
    """The built site, by file name. Its one relay is on loopback, so that no test can reach a public one."""
    return hosted_site(config=Config(relays=("ws://127.0.0.1:9",)))


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium.require(playwright), args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def site(site_files):
    """This test's own host: `site.url` ends in a slash, and `site.stop()` takes it off the air."""
    with Host(site_files) as host:
        yield host


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def new_page(browser, site, faults):
    """Opens a blank tab in a fresh profile. Takes the options of `browser.new_context`.

    URLs are relative to the site, as in `page.goto("?seed=7")`. `page.context.new_page()` is a second tab.
    """
    contexts = []

    def open_tab(**options):
        context = browser.new_context(**{"base_url": site.url, **options})
        context.set_default_timeout(PATIENCE_MS)
        faults.watch(context, site.url)
        contexts.append(context)
        return context.new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert faults.unexpected() == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def started_pages(browser, site_files):
    """Gives the page that has been started for a mouse, or for touch."""
    with Host(site_files) as host, ExitStack() as contexts:

        @cache
        def started(touch):
            options = {"base_url": host.url, "has_touch": touch, "service_workers": "block"}
            context, faults = contexts.enter_context(browser.new_context(**options)), Faults()
            context.set_default_timeout(PATIENCE_MS)
            faults.watch(context, host.url)
            page = context.new_page()
            page.goto("./")
            wait_for_phase(page, "menu")
            return page, faults

        yield started


@pytest.fixture
def visit(started_pages):
    """Begins a new visit in a page that has Python running already, which saves each test some seconds.

    `visit("?seed=7", game=…, storage={…}, **PHONE)` returns the page. Use `page` or `new_page` where
    loading is the subject, and for init scripts, routes and clocks, which would outlast the test.
    """
    watched = []

    def begin(link="?pace=instant", *, game=None, storage=(), viewport=None, has_touch=False, **media):
        page, faults = started_pages(has_touch)
        if faults not in watched:
            faults.seen.clear()
            watched.append(faults)
        page.set_viewport_size(viewport or {"width": 1280, "height": 720})
        page.emulate_media(
            **dict.fromkeys(("color_scheme", "reduced_motion", "forced_colors"), "null") | media
        )
        page.mouse.move(0, 0)
        stored = dict(storage) | ({"red7.game": r7.dumps(seated(game))} if game else {})
        page.evaluate(BEGIN_AGAIN, [link, stored])
        return page

    yield begin
    assert [fault for faults in watched for fault in faults.seen] == []
