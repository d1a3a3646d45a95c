"""What the player sees until Python is ready, and when it never is."""

import gzip
import threading
from http import HTTPStatus
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.playing import PLAY, take_turn, wait_for_phase


@pytest.fixture
def gate(site):
    """Holds back the WebAssembly until `gate.set()`."""
    opened = threading.Event()

    def hold(name, answer):
        if name.endswith(".wasm"):
            opened.wait(120)
        return answer

    site.tamper = hold
    yield opened
    opened.set()


def expect_problem(page, words):
    wait_for_phase(page, "error")
    expect(page.locator("#boot-error-text")).to_contain_text(words)
    expect(page.locator("#boot-retry")).to_be_visible()


def test_the_start_screen_works_while_python_loads(page, gate):
    page.goto("./")
    page.wait_for_function("() => document.getElementById('boot-progress').value > 0")
    assert page.evaluate("document.getElementById('boot-progress').position") < 0.5
    assert page.get_attribute("body", "data-phase") == "loading"

    opener = page.locator("button[data-dialog]:visible").first
    opener.click()
    expect(page.locator(f"#{opener.get_attribute('data-dialog')}")).to_be_visible()
    page.keyboard.press("Escape")

    page.locator("button[data-early]:visible").last.click()
    page.click(PLAY)
    expect(page.locator("[aria-busy=true]")).to_have_count(1)
    expect(page.locator(PLAY)).to_have_attribute("aria-busy", "true")

    gate.set()
    wait_for_phase(page, "your-turn")
    expect(page.locator("#boot")).to_be_hidden()
    assert page.get_attribute(PLAY, "aria-busy") is None


def test_the_first_turn_waits_for_no_later_code_but_another_screen_does(page, site, faults):
    faults.allow("503")
    arrived = threading.Event()

    def hold_later_code(name, answer):
        return (
            answer if "/red7_" not in name or arrived.is_set() else (HTTPStatus.SERVICE_UNAVAILABLE, {}, b"")
        )

    site.tamper = hold_later_code
    page.goto("?seed=7&bot=easy&pace=instant")
    take_turn(page)
    wait_for_phase(page, "your-turn", "round-over")
    page.click("#hint")
    expect(page.locator("#notice")).to_contain_text("the server answered 503")

    arrived.set()
    page.click("#open-menu")
    page.click("#menu [data-arg=start]")
    page.click("#start [data-arg=history]")
    expect(page.locator("#history")).to_be_visible()


def test_a_stalled_download_is_reported_and_may_still_finish(page, gate):
    page.clock.install()
    page.goto("./")
    waited = None
    while waited != (waited := page.evaluate("document.getElementById('boot-progress').value")):
        page.wait_for_timeout(500)  # The other parts are still arriving.
        page.clock.fast_forward(31_000)
    expect_problem(page, "The download has stalled")
    gate.set()
    page.wait_for_selector("body[data-phase=menu]")
    expect(page.locator("#boot-error")).to_be_hidden()


@pytest.mark.parametrize(
    ("stored", "theme"),
    [('{"theme": "dark"}', "dark"), ('{"theme": "auto"}', None), ("{damaged", None), ("null", None)],
)
def test_the_theme_is_set_before_python(page, gate, stored, theme):
    page.add_init_script(f"localStorage['red7.settings'] = {stored!r}")
    page.goto("./")
    assert page.get_attribute("html", "data-theme") == theme


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", "pyodide.asm.js", "stdlib.gzip", ".whl"])
def test_a_missing_file_is_named(page, site, faults, lost):
    faults.allow("404")
    site.tamper = lambda name, answer: (HTTPStatus.NOT_FOUND, {}, b"") if name.endswith(lost) else answer
    page.goto("./")
    expect_problem(page, f"{lost}) could not be loaded")


def test_a_file_cut_short_is_reported_and_a_retry_recovers(page, site):
    site.tamper = lambda name, answer: (*answer[:2], answer[2][:999]) if name.endswith(".wasm") else answer
    page.goto("./")
    expect_problem(page, "arrived damaged")
    site.tamper = lambda _name, answer: answer
    page.click("#boot-retry")
    wait_for_phase(page, "menu")


def test_webassembly_that_will_not_compile_does_not_hang(page, site, faults):
    faults.allow("CompileError")
    site.tamper = lambda name, answer: (*answer[:2], answer[2][::-1]) if name.endswith(".wasm") else answer
    page.goto("./")
    expect_problem(page, "The game could not start")


def test_a_careless_host_and_a_browser_with_no_service_worker_are_no_obstacle(page, site):
    def careless(name, answer):
        status, headers, body = answer
        if name.endswith((".wasm", ".gzip", ".whl")):
            return status, {"Content-Type": "text/plain", "Content-Encoding": "gzip"}, gzip.compress(body, 1)
        return status, headers, body

    site.tamper = careless
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto("./")
    wait_for_phase(page, "menu")
    page.wait_for_selector("#offline-status:has-text('Not saved for offline play.')")


def test_a_browser_without_webassembly(page):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto("./")
    expect_problem(page, "This browser has no WebAssembly")


def test_a_host_whose_policy_blocks_webassembly(page, site):
    policy = {"Content-Security-Policy": "script-src 'self' 'unsafe-inline'"}
    site.tamper = lambda _name, answer: (answer[0], answer[1] | policy, answer[2])
    page.goto("./")
    expect_problem(page, "add 'wasm-unsafe-eval'")


@pytest.mark.parametrize("built", [True, False])
def test_the_page_opened_as_a_file_says_what_to_do(page, site_files, faults, tmp_path, built):
    faults.allow("file://")  # Fonts and the manifest do not load from there.
    (tmp_path / "index.html").write_bytes(site_files["index.html"])
    folder = tmp_path if built else Path(__file__).parents[1] / "web"
    page.goto((folder / "index.html").as_uri())
    expect_problem(page, "was opened as a file")
    expect_problem(page, "red7 serve")


def test_the_policy_stops_injected_code(page, faults, gate):
    faults.allow("Content Security Policy")
    page.goto("./")
    page.evaluate("""() => {
        document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    }""")
    assert page.evaluate("window.ran") is None
