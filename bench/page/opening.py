"""From opening the page to the first turn, beside an empty page that starts stock Pyodide."""

import tempfile
from collections import defaultdict
from statistics import median

from playwright.sync_api import Page, Playwright

from bench.page.rig import Row, browser_tab, pages_like_host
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
  const urls = new Set(["index.html", ...early.map(({ name }) => name)]);
  return [...urls].filter((url) => !/^(blob|data):/.test(url));
}"""
GAME = "?seed=7&rules=standard&bot=easy&pace=instant"
ROUNDS = 9
SETTLE_MS = 700  # A browser that has just started is still busy with itself.


def measure(playwright: Playwright, site: Host) -> list[Row]:
    times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    sent: dict[str, int] = {}
    with pages_like_host(downloads.PYODIDE.files() | {"index.html": STOCK_PAGE}) as stock:
        for _ in range(ROUNDS):
            for name, host in (("stock", stock), ("red7", site)):
                with tempfile.TemporaryDirectory() as profile:
                    for visit in ("first", "repeat"):
                        host.log.clear()
                        with browser_tab(playwright, profile) as page:
                            times[name, visit].append(_seconds_to_first_turn(page, host))
                            if host is site:
                                early = page.evaluate(ASKED_FOR_EARLY)
                                wait_until_offline_ready(page)
                        if visit == "first":
                            sent[name] = sum(size for _, size in host.log)
                            first_sizes = dict(host.log)
                        if visit == "first" and host is site:
                            before_turn = sum(first_sizes[url.removeprefix(host.url)] for url in early)

    rows = []
    for visit, limit in (("first", 0.55), ("repeat", 0.40)):
        ours, theirs = times["red7", visit], times["stock", visit]
        ratios = sorted(our / their for our, their in zip(ours, theirs, strict=True))
        measured = (
            f"{median(ratios):.2f} × stock ({ratios[0]:.2f} to {ratios[-1]:.2f}); "
            f"{median(ours):.2f} s against {median(theirs):.2f} s"
        )
        rows.append(
            Row(f"To the first turn, {visit} visit", measured, f"{limit:.2f} ×", median(ratios) <= limit)
        )
    total = f"{sent['red7'] / 1e6:.2f} MB (stock: {sent['stock'] / 1e6:.2f} MB)"
    page_bytes = first_sizes["index.html"]
    font_bytes = sum(size for name, size in first_sizes.items() if name.endswith(".woff2"))
    start = (
        f"{page_bytes / 1e3:.0f} kB in one request; the typeface ({font_bytes / 1e3:.0f} kB) swaps in later"
    )
    return [
        *rows,
        Row(
            "Downloaded before the first turn",
            f"{before_turn / 1e6:.2f} MB",
            "5.5 MB",
            before_turn <= 5_500_000,
        ),
        Row("All that a first visit downloads", total, "", met=True),
        Row("The start screen, painted and taking choices", start, "60 kB", page_bytes <= 60_000),
    ]


def _seconds_to_first_turn(page: Page, host: Host) -> float:
    page.add_init_script(FIRST_TURN)
    page.wait_for_timeout(SETTLE_MS)
    page.goto(host.url + GAME)
    return float(page.evaluate("firstTurn")) / 1000
