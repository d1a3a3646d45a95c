"""From opening the page to the first turn, beside an empty page that starts stock Pyodide."""

import tempfile
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Playwright

from bench.page.rig import Row, browser_tab, judged, pages_like_host
from e2e.host import Host
from e2e.playing import wait_until_offline_ready
from red7core.site import downloads

STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.phase = "your-turn";
</script>"""

FIRST_TURN = """
window.firstTurn = new Promise((resolve) => {
  const look = () => document.body?.dataset.phase === "your-turn" && resolve(performance.now());
  new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
});
"""
ASKED_FOR_EARLY = """async () => {
  const turn = await firstTurn;
  const early = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < turn);
  return early.map(({ name }) => name);
}"""
GAME = "?seed=7&rules=standard&bot=easy&pace=instant"
ROUNDS = 7
LIMITS = {"first": 0.60, "repeat": 0.45}
DOWNLOAD_LIMIT = 0.92
SETTLE_MS = 700  # A browser that has just started is still busy with itself.


class Visit(NamedTuple):
    seconds: float
    sent_early: int
    """The bytes that the host sent before the first turn."""
    sent: int


def measure(playwright: Playwright, site: Host) -> list[Row]:
    with pages_like_host(downloads.PYODIDE.files() | {"index.html": STOCK_PAGE}) as stock:
        rounds = [(visit_twice(playwright, site), visit_twice(playwright, stock)) for _ in range(ROUNDS)]

    rows = []
    for visit, limit in LIMITS.items():
        ours, theirs = ([each[visit].seconds for each in side] for side in zip(*rounds, strict=True))
        ratios = sorted(our / their for our, their in zip(ours, theirs, strict=True))
        detail = f"{ratios[0]:.2f} to {ratios[-1]:.2f}; {median(ours):.2f} s against {median(theirs):.2f} s"
        rows.append(
            judged(f"To the first turn, {visit} visit, against stock Pyodide", median(ratios), limit, detail)
        )
    our_first, their_first = (each["first"] for each in rounds[0])
    detail = f"{our_first.sent_early / 1e6:.2f} MB against {their_first.sent / 1e6:.2f} MB"
    ratio = our_first.sent_early / their_first.sent
    return [
        *rows,
        judged("Downloaded before the first turn, against stock Pyodide", ratio, DOWNLOAD_LIMIT, detail),
        Row("All that a first visit downloads", f"{our_first.sent / 1e6:.2f} MB"),
    ]


def visit_twice(playwright: Playwright, host: Host) -> dict[str, Visit]:
    """With one new profile, and the browser started afresh for each visit."""
    with tempfile.TemporaryDirectory() as profile:
        return {visit: _visit(playwright, host, profile) for visit in LIMITS}


def _visit(playwright: Playwright, host: Host, profile: str) -> Visit:
    host.log.clear()
    with browser_tab(playwright, profile) as page:
        page.add_init_script(FIRST_TURN)
        page.wait_for_timeout(SETTLE_MS)
        page.goto(host.url + GAME)
        seconds = page.evaluate("firstTurn") / 1000
        early = {"index.html", *(url.removeprefix(host.url) for url in page.evaluate(ASKED_FOR_EARLY))}
        if "sw.js" in host.files:
            wait_until_offline_ready(page)
    sizes = dict(host.log)
    return Visit(seconds, sum(sizes.get(name, 0) for name in early), sum(size for _, size in host.log))
