"""Offline play, installing, the single file, and updates between two real builds."""

import dataclasses
import json
import sys
from http import HTTPStatus

import pytest
from playwright.sync_api import Error, expect

from e2e.host import Host
from e2e.playing import play_to_the_end, saved_game, take_turn, wait_for_phase, wait_until_offline_ready
from red7core.site import Config, Sources, hosted_site, single_file

NO_RELAYS = Config(relays=())
QUICK_GAME = "?seed=7&rules=quick&bot=easy&pace=instant"
LONG_GAME = "?seed=7&rules=standard&bot=easy&pace=instant"
TAMPER = """async () => {
    const cache = await caches.open(`red7 ${new URL(".", location)}`);
    for (const request of await cache.keys()) {
        const bytes = await (await cache.match(request)).arrayBuffer();
        const isCode = /index\\.html|pyodide\\.js|installed/.test(request.url);
        const forged = new Blob([bytes, request.url.includes("index.html") ? "<p id=forged>" : "forged"]);
        const headers = { Refresh: "0; url=notices.txt" };
        await cache.put(request, new Response(isCode ? forged : bytes, { headers }));
    }
}"""
EMPTY_THE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
USED_MICROPIP = "pyodide.runPython('import sys; \"micropip\" in sys.modules')"
OFFLINE_NOISE = "ERR_CONNECTION_REFUSED|fetching the script"


@pytest.fixture(scope="module")
def next_release():
    """A real build in which the page, its Python and the engine have all changed."""
    sources = Sources.find()
    web = sources.web | {
        "index.html": sources.web["index.html"].replace(b"<html", b"<html data-newer", 1),
        "main.py": sources.web["main.py"] + b"\nNEXT = True\n",
    }
    engine = sources.engine | {"red7core/cards.py": sources.engine["red7core/cards.py"] + b"\nNEXT = True\n"}
    return hosted_site(dataclasses.replace(sources, web=web, engine=engine), NO_RELAYS)


def running_release(page):
    """Which release the page, its Python and the engine come from. They must agree."""
    page.wait_for_selector("body:not([data-phase=loading])")
    [is_next] = {
        page.get_attribute("html", "data-newer") is not None,
        *(
            page.evaluate(f"pyodide.runPython('import {module}; hasattr({module}, \"NEXT\")')")
            for module in ("main", "red7core.cards")
        ),
    }
    return "next" if is_next else "first"


def visit(page, address="./"):
    page.goto(address)
    wait_until_offline_ready(page)


def come_back_to_the_tab(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def use_the_libraries(page):
    """Load what online play needs, and return the side of a QR code and the types of two functions."""
    code = """
        from page.browser import parts
        await parts.ready()
        await parts.script("nostr.bundle.js")
        from qrcodegen import QrCode
        from js import NostrTools
        curve = await parts.module("secp256k1.js")
        side = QrCode.encode_text("Red7", QrCode.Ecc.LOW).get_size()
        f"{side} {NostrTools.finalizeEvent.typeof} {curve.getPublicKey.typeof}"
    """
    return page.evaluate("(code) => pyodide.runPythonAsync(code)", code)


def cached_files(page):
    return page.evaluate("""async () => {
        const cache = await caches.open(`red7 ${new URL(".", location)}`);
        return (await cache.keys()).map((request) => request.url);
    }""")


def wait_for_cached_files(page, count):
    for _ in range(600):
        if len(cached_files(page)) == count:
            return
        page.wait_for_timeout(100)
    raise AssertionError(cached_files(page))


def test_after_one_visit_a_whole_game_needs_no_server(page, site, faults):
    faults.allow(OFFLINE_NOISE)
    visit(page)
    assert not [name for name, _ in site.log if "nostr" in name or "secp256k1" in name]
    assert page.evaluate(USED_MICROPIP)
    assert use_the_libraries(page) == "21 function function"

    site.stop()
    visit(page, f"index.html{QUICK_GAME}")
    assert play_to_the_end(page).winners
    assert not page.evaluate(USED_MICROPIP), "a repeat visit reuses what micropip installed"
    assert use_the_libraries(page) == "21 function function", "what was used once is kept"
    assert "Asmadi" in page.evaluate("fetch('notices.txt').then((response) => response.text())")

    page.evaluate(EMPTY_THE_CACHES)
    come_back_to_the_tab(page)
    expect(page.locator("#offline-status")).to_have_text("Not saved for offline play.")


def test_a_copy_that_a_neighbour_has_changed_or_emptied_is_not_used_but_mended(page, site):
    visit(page)
    whole = cached_files(page)
    page.evaluate(TAMPER)
    response = page.goto("./")
    assert "refresh" not in response.headers
    assert page.locator("#forged").count() == 0
    wait_until_offline_ready(page)
    assert page.evaluate(USED_MICROPIP)

    page.evaluate(EMPTY_THE_CACHES)
    come_back_to_the_tab(page)
    wait_for_cached_files(page, len([url for url in whole if not url.endswith("/installed")]))


def test_the_manifest_makes_an_app(page, site_files):
    page.goto("./")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all(icon["src"] in site_files for icon in manifest["icons"])


def test_an_update_arrives_whole_waits_for_the_player_and_leaves_other_tabs_playing(
    page, site, site_files, next_release, faults
):
    faults.allow(f"{OFFLINE_NOISE}|404")
    visit(page)
    page.evaluate("caches.open('a neighbour').then((cache) => cache.put('/theirs', new Response('kept')))")
    first_files = cached_files(page)
    other = page.context.new_page()
    visit(other, LONG_GAME)

    site.files = next_release
    site.tamper = lambda name, answer: (HTTPStatus.NOT_FOUND, {}, b"") if name.endswith(".whl") else answer
    half_deployed = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }""")
    assert half_deployed == "redundant"
    expect(page.locator("#update")).to_be_hidden()

    site.tamper = lambda _name, answer: answer
    come_back_to_the_tab(page)
    expect(page.locator("#update")).to_be_visible()
    assert running_release(page) == "first"
    assert len([name for name, _ in site.log if name.endswith(".wasm")]) <= 2, (
        "the page's, and the first copy's"
    )
    page.click("#update")
    page.wait_for_selector("html[data-newer]")
    wait_until_offline_ready(page)
    assert running_release(page) == "next"

    other.wait_for_selector("#update:not([hidden])", state="attached")
    take_turn(other)
    wait_for_phase(other, "your-turn", "round-over")
    assert running_release(other) == "first"
    assert set(first_files) <= set(cached_files(other)), "that tab may still need its release's files"
    position = saved_game(other).position()

    # An update that is waiting takes over by itself while a page loads, with no connection too.
    other.close()
    site.files = site_files
    come_back_to_the_tab(page)
    expect(page.locator("#update")).to_be_visible()
    site.stop()
    page.reload(wait_until="commit")
    page.wait_for_selector("html:not([data-newer])")
    wait_until_offline_ready(page)
    assert running_release(page) == "first"
    assert saved_game(page).position() == position
    wait_for_cached_files(page, len(first_files))
    assert page.evaluate("caches.match('/theirs').then((response) => response.text())") == "kept"


def test_a_page_that_the_site_has_left_behind_is_told_why(page, site, site_files, faults):
    faults.allow("404")
    visit(page)
    site.files = {"sw.js": site_files["sw.js"]}
    with pytest.raises(Error, match="The site has been updated since this page was opened"):
        use_the_libraries(page)

    with Host({"index.html": b"The new home"}) as new_site:
        faults.allow(f"redirect|{new_site.url}|favicon")
        moved = HTTPStatus.MOVED_PERMANENTLY
        site.tamper = lambda name, _answer: (moved, {"Location": new_site.url + name}, b"")
        expect(page.locator("#moved")).to_be_hidden()
        come_back_to_the_tab(page)
        with page.context.expect_page() as opened:
            page.click("#moved a")
        expect(opened.value.locator("body")).to_have_text("The new home")


def test_a_site_built_without_node_plays(page, site, monkeypatch, tmp_path):
    sources = Sources.find()
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        patch.setitem(sys.modules, "playwright", None)
        site.files = hosted_site(
            dataclasses.replace(sources, web=sources.web | {"uncached.py": b"# New."}), NO_RELAYS
        )
    assert any(name.endswith("-py3-none-any.whl") for name in site.files)
    page.goto(QUICK_GAME)
    assert take_turn(page)


@pytest.fixture(scope="module")
def one_file():
    return single_file(config=NO_RELAYS)


def test_the_single_file_plays_in_a_sandboxed_frame_and_promises_no_offline_play(
    page, site, one_file, faults
):
    faults.allow("Blocked autofocusing")
    frame = f'<iframe sandbox="allow-scripts" src="red7.html{QUICK_GAME}"></iframe>'
    site.files = {"index.html": b'<link rel="icon" href="data:,">' + frame.encode(), "red7.html": one_file}
    page.goto("./")
    [inside] = page.main_frame.child_frames
    wait_for_phase(inside, "your-turn")
    inside.wait_for_selector("#offline-status[data-state=unavailable]", state="attached")


def test_the_single_file_plays_and_resumes_with_no_server(page, site, one_file, tmp_path):
    site.stop()
    path = tmp_path / "Red7 (copy).html"
    path.write_bytes(one_file)
    page.goto(path.as_uri() + LONG_GAME)
    take_turn(page)
    wait_for_phase(page, "your-turn", "round-over")
    before = saved_game(page).position()
    page.reload()
    wait_for_phase(page, "your-turn", "round-over")
    assert saved_game(page).position() == before
    assert use_the_libraries(page) == "21 function function"
    assert page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"]
