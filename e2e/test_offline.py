"""Offline play, installing, the single file, and updates between two real builds."""

import dataclasses
import json
import sys
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from e2e.host import Host
from e2e.playing import play_to_the_end, saved_game, take_turn, wait_for_phase, wait_until_offline_ready
from red7core.site import Sources, hosted_site, single_file

QUICK_GAME = "?seed=7&rules=quick&bot=easy&pace=instant"
LONG_GAME = "?seed=7&rules=standard&bot=easy&pace=instant"
ON_DEMAND = ("nostr", "qrcodegen", "whole-stdlib")
OFFLINE_NOISE = "ERR_CONNECTION_REFUSED|fetching the script"


@pytest.fixture(scope="module")
def next_release():
    """A real build in which the page, its Python and the engine have all changed."""
    sources = Sources.find()
    web = sources.web | {
        "index.html": sources.web["index.html"].replace(b"<html", b"<html data-next", 1),
        "main.py": sources.web["main.py"] + b"\nNEXT = True\n",
    }
    engine = sources.engine | {"red7core/cards.py": sources.engine["red7core/cards.py"] + b"\nNEXT = True\n"}
    return hosted_site(dataclasses.replace(sources, web=web, engine=engine))


def running_release(page):
    """Which release the page, its Python and the engine come from. They must agree."""
    page.wait_for_selector("body:not([data-phase=loading])")
    [is_next] = {
        page.get_attribute("html", "data-next") is not None,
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
    """Load what online play needs, and return the side of a QR code and the type of a signing function."""
    code = """
        from page import parts
        await parts.install("qrcodegen")
        await parts.script("nostr.bundle.js")
        from qrcodegen import QrCode
        QrCode.encode_text("Red7", QrCode.Ecc.LOW).get_size()
    """
    return page.evaluate(
        "async (code) => [await pyodide.runPythonAsync(code), typeof NostrTools.finalizeEvent]", code
    )


def cached_files(page):
    return page.evaluate("""async () => {
        const cache = await caches.open(`red7 ${new URL(".", location)}`);
        return (await cache.keys()).map((request) => request.url);
    }""")


def test_after_one_visit_a_whole_game_needs_no_server(page, site, faults):
    faults.allow(OFFLINE_NOISE)
    visit(page)
    large = [name for name, _ in site.log if name.endswith((".wasm", ".gzip", ".whl"))]
    assert len(large) == len(set(large)) >= 5, "each is downloaded once"
    assert not [name for name, _ in site.log if any(map(name.count, ON_DEMAND))]
    used_micropip = "pyodide.runPython('import sys; \"micropip\" in sys.modules')"
    assert page.evaluate(used_micropip)

    assert use_the_libraries(page) == [21, "function"]

    site.stop()
    visit(page, f"index.html{QUICK_GAME}")
    assert play_to_the_end(page).winners
    assert not page.evaluate(used_micropip), "a repeat visit reuses what micropip installed"
    assert use_the_libraries(page) == [21, "function"], "what was used once is kept"
    assert "Asmadi" in page.evaluate("fetch('notices.txt').then((response) => response.text())")


def test_an_emptied_cache_is_filled_again_even_by_a_host_that_mislabels_webassembly(page, site):
    def mislabel(name, answer):
        return (answer[0], {"Content-Type": "text/plain"}, answer[2]) if name.endswith(".wasm") else answer

    site.tamper = mislabel
    visit(page)
    whole = sorted(cached_files(page))
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    visit(page)
    assert sorted(cached_files(page)) == whole


def test_the_manifest_makes_an_app(page, site_files):
    page.goto("./")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all(icon["src"] in site_files for icon in manifest["icons"])


def test_an_update_waits_for_the_player_and_arrives_whole(page, site, next_release, faults):
    faults.allow(OFFLINE_NOISE)
    visit(page, LONG_GAME)
    page.evaluate("caches.open('a neighbour').then((cache) => cache.put('/theirs', new Response('kept')))")
    take_turn(page)
    first_files = cached_files(page)

    site.files = next_release
    site.log.clear()
    come_back_to_the_tab(page)
    page.wait_for_selector("#update:not([hidden])", state="attached")
    take_turn(page)
    assert running_release(page) == "first"
    fetched = {
        name.rpartition(".")[2] if name.endswith(".whl") else name.rpartition("/")[2] for name, _ in site.log
    }
    assert fetched == {"sw.js", "index.html", "whl"}

    site.stop()
    wait_for_phase(page, "your-turn", "round-over")
    record = saved_game(page).position()
    page.reload(wait_until="commit")
    page.wait_for_selector("html[data-next]")
    wait_until_offline_ready(page)
    assert running_release(page) == "next"
    assert saved_game(page).position() == record
    assert len(cached_files(page)) == len(first_files), "the first release's files are gone"
    assert page.evaluate("caches.match('/theirs').then((response) => response.text())") == "kept"


def test_the_update_button_leaves_other_tabs_playing(page, site, next_release):
    visit(page)
    other = page.context.new_page()
    visit(other, LONG_GAME)
    site.files = next_release
    come_back_to_the_tab(page)
    page.click("#update")
    page.wait_for_selector("html[data-next]")
    assert running_release(page) == "next"
    other.wait_for_selector("#update:not([hidden])", state="attached")
    assert running_release(other) == "first"


@pytest.mark.parametrize("fault", ["a missing file", "a stale page"])
def test_an_interrupted_update_leaves_the_old_version_working(
    page, site, site_files, next_release, faults, fault
):
    faults.allow(f"{OFFLINE_NOISE}|404|integrity")
    visit(page)

    def half_deployed(name, answer):
        if fault == "a missing file" and name.endswith(".whl"):
            return HTTPStatus.NOT_FOUND, {}, b""
        if fault == "a stale page" and name == "index.html":
            return *answer[:2], site_files[name]
        return answer

    site.files, site.tamper = next_release, half_deployed
    outcome = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }""")
    assert outcome == "redundant"
    visit(page)
    assert running_release(page) == "first"
    expect(page.locator("#update")).to_be_hidden()


def test_a_visitor_is_told_when_the_site_has_moved(page, site, site_files, faults):
    visit(page)
    with Host(site_files) as new_site:
        faults.allow(f"redirect|{new_site.url}|favicon")  # The new home is a bare page.
        site.tamper = lambda name, _answer: (
            HTTPStatus.MOVED_PERMANENTLY,
            {"Location": new_site.url + name},
            b"",
        )
        expect(page.locator("#moved")).to_be_hidden()
        come_back_to_the_tab(page)
        new_site.files = {"index.html": b"The new home"}
        with page.context.expect_page() as opened:
            page.click("#moved a")
        expect(opened.value.locator("body")).to_have_text("The new home")


def test_a_site_built_without_node_plays(page, site, monkeypatch, tmp_path):
    sources = Sources.find()
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        patch.setitem(sys.modules, "playwright", None)
        site.files = hosted_site(dataclasses.replace(sources, web=sources.web | {"uncached.py": b"# New."}))
    assert any(name.endswith("-py3-none-any.whl") for name in site.files)
    page.goto(QUICK_GAME)
    assert play_to_the_end(page).winners


@pytest.fixture(scope="module")
def one_file():
    return single_file()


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
    assert play_to_the_end(page).winners
    assert use_the_libraries(page) == [21, "function"]
    assert page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"]
