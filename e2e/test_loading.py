"""What the player sees until Python is ready, and when it never is."""

import gzip
import threading
from http import HTTPStatus
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.playing import PLAY, saved_game, take_turn, wait_for_phase
from red7core.site import Config, hosted_site

UNAVAILABLE = HTTPStatus.SERVICE_UNAVAILABLE, {}, b""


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


def test_a_newcomer_sees_three_pictures_while_python_loads_and_then_the_game(page, gate):
    page.goto("./")
    page.wait_for_function("() => document.getElementById('boot-progress').value > 0")
    assert page.evaluate("document.getElementById('boot-progress').position") < 0.5
    assert page.get_attribute("body", "data-phase") == "loading"

    page.click("#open-rules")
    expect(page.locator("#rules")).to_be_visible()
    page.keyboard.press("Escape")

    page.click("#to-history")
    page.click(PLAY)
    expect(page.locator("[aria-busy=true]")).to_have_id("play")
    expect(page.locator("#primer [role=img]:visible")).to_have_count(3)
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []

    gate.set()
    wait_for_phase(page, "your-turn")
    expect(page.locator("#boot, #primer").filter(visible=True)).to_have_count(0)
    assert page.get_attribute(PLAY, "aria-busy") is None


def test_a_stalled_download_may_still_finish_and_the_game_waits_for_a_reader(page, gate):
    page.clock.install()
    page.goto("./")
    page.click(PLAY)
    waited = None
    while waited != (waited := page.evaluate("document.getElementById('boot-progress').value")):
        page.wait_for_timeout(500)  # The other parts are still arriving.
        page.clock.fast_forward(31_000)
    expect_problem(page, "The download has stalled")
    expect(page.locator("#primer")).to_be_hidden()

    page.click(PLAY)
    page.click("#primer-hold")
    gate.set()
    page.wait_for_function("() => globalThis.pyodide")
    expect(page.locator("#boot-error")).to_be_hidden()
    page.click("#primer-start")
    wait_for_phase(page, "your-turn")


def test_an_invitation_says_what_it_is_before_python_and_offers_nothing_else(page, gate):
    page.goto("#table=abc")
    expect(page.locator("h1:visible")).to_have_text("You are invited to a game of Red7", use_inner_text=True)
    expect(page.locator("[data-early]:visible")).to_have_count(0)


def test_a_link_outlasts_a_reload_and_a_press_while_it_loads(page, site, faults):
    faults.allow("503")
    site.tamper = lambda name, answer: UNAVAILABLE if "/red7_rest" in name else answer
    page.goto("?seed=11&seats=person,person")
    expect_problem(page, "the server answered 503")

    site.tamper = lambda _name, answer: answer
    page.add_init_script(
        "addEventListener('DOMContentLoaded', () => document.getElementById('play').click())"
    )
    with page.expect_navigation():
        page.click("#boot-retry")
    assert page.get_attribute(PLAY, "aria-busy") is None
    wait_for_phase(page, "curtain")
    assert saved_game(page).setup.seed == 11


def test_the_first_turn_waits_for_no_later_code_but_another_screen_does(page, site, faults):
    faults.allow("503")
    site.tamper = lambda name, answer: UNAVAILABLE if "/red7_rest" in name else answer
    page.goto("?seed=7&bot=easy&pace=instant")
    take_turn(page)
    wait_for_phase(page, "your-turn", "round-over")
    page.click(".bar .logo")
    page.click("#to-setup")
    expect(page.locator("#notice")).to_contain_text("the server answered 503")

    site.tamper = lambda _name, answer: answer
    page.wait_for_timeout(300)  # Or it would count as a double click.
    page.click("#to-setup")
    expect(page.locator("#setup")).to_be_visible()


def test_a_hosts_long_name_is_shown_whole_and_no_relays_promise_no_links(new_page, site, gate):
    site.files = hosted_site(config=Config(name="Red7 im Spieleclub " + "Donaudampfschiff" * 3, relays=()))
    page = new_page(viewport={"width": 360, "height": 560})
    page.goto("./")
    assert page.locator("#site-name").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    page.click("#to-friends")
    assert "link" not in page.inner_text("body").lower()


def test_the_theme_is_set_before_python(page, gate):
    page.goto("./")
    for stored, theme in {
        '{"theme": "dark"}': "dark",
        '{"theme": "auto"}': None,
        "{": None,
        "null": None,
    }.items():
        page.evaluate("(stored) => (localStorage['red7.settings'] = stored)", stored)
        page.reload()
        assert page.get_attribute("html", "data-theme") == theme


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", ".whl"])
def test_a_missing_file_is_named(page, site, faults, lost):
    faults.allow("404")
    site.tamper = lambda name, answer: (HTTPStatus.NOT_FOUND, {}, b"") if name.endswith(lost) else answer
    page.goto("./")
    expect_problem(page, f"{lost}) could not be loaded")


def test_a_file_cut_short_is_reported(page, site):
    site.tamper = lambda name, answer: (*answer[:2], answer[2][:999]) if name.endswith(".wasm") else answer
    page.goto("./")
    expect_problem(page, "arrived damaged")


def test_webassembly_that_will_not_compile_does_not_hang(page, site, faults):
    faults.allow("CompileError")
    site.tamper = lambda name, answer: (*answer[:2], answer[2][::-1]) if name.endswith(".wasm") else answer
    page.goto("./")
    expect_problem(page, "The game could not start")


def test_a_careless_host_and_a_browser_with_no_service_worker_are_no_obstacle(page, site):
    def careless(name, answer):
        status, headers, body = answer
        if name.endswith((".wasm", ".gzip", ".whl", ".js")):
            return status, {"Content-Type": "text/plain", "Content-Encoding": "gzip"}, gzip.compress(body, 1)
        return status, headers, body

    site.tamper = careless
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto("./")
    wait_for_phase(page, "menu")
    page.wait_for_selector("#offline-status:has-text('Not saved for offline play.')", state="attached")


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
