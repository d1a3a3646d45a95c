"""What the page holds on to after its 100th game and after its 300th, with no reload between."""

from playwright.sync_api import CDPSession, Page, Playwright

from bench.page.rig import Row, browser_tab, judged
from e2e.host import Host
from e2e.playing import take_turn, wait_until_offline_ready

EARLY, LATE = 100, 300
# The two games end on different tables, with logs of different lengths.
FLAT = 1.1
# Python also keeps the summary, the result and the report of each saved game, and its memory grows by fifths.
WITH_SAVED_GAMES = 1.25


def measure(playwright: Playwright, site: Host) -> list[Row]:
    counts = {}
    with browser_tab(playwright) as page:
        devtools = page.context.new_cdp_session(page)
        page.goto(f"{site.url}?seed=7&rules=quick&bot=expert&pace=instant")
        wait_until_offline_ready(page)
        # Pyodide's own count, since Chromium's debugger crashes when it is asked to list the proxies.
        page.evaluate("pyodide._module.enable_pyproxy_allocation_tracing()")
        for game in range(1, LATE + 1):
            # One real turn and then giving up keeps the run short, and still makes the expert search.
            take_turn(page)
            while take_turn(page, "end"):
                pass
            if game in (EARLY, LATE):
                counts[game] = _count(page, devtools)
            page.click("#play-again")
    return [
        judged(
            f"{what}, game {LATE} against game {EARLY}",
            (late + 1) / (early + 1),
            WITH_SAVED_GAMES if what.startswith(("Python", "WebAssembly")) else FLAT,
            f"{late:,} against {early:,}",
        )
        for (what, early), late in zip(counts[EARLY].items(), counts[LATE].values(), strict=True)
    ]


def _count(page: Page, devtools: CDPSession) -> dict[str, int]:
    objects = page.evaluate("pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')")
    devtools.send("HeapProfiler.collectGarbage")
    dom = devtools.send("Memory.getDOMCounters")
    return {
        "DOM nodes": dom["nodes"],
        "Listeners": dom["jsEventListeners"],
        "Proxies of Python objects": page.evaluate("pyodide._module.pyproxy_alloc_map.size"),
        "Proxies of JavaScript objects": page.evaluate("pyodide._module._hiwire_num_refs()"),
        "Python objects": objects,
        "WebAssembly memory in kB": page.evaluate("pyodide._module.HEAPU8.length") // 1000,
        "JavaScript heap in kB": int(devtools.send("Runtime.getHeapUsage")["usedSize"]) // 1000,
    }
