"""The main thread's work for choosing a card, beside the same page when a press only moves one class."""

import time
from statistics import median

from playwright.sync_api import CDPSession, Page, Playwright

from bench.page.rig import Row, browser_tab, judged
from e2e.host import Host
from e2e.playing import take_turn, wait_for_phase, wait_until_offline_ready

PRESSES = 40
LIMIT = 2.0
CARDS_A_TURN = 4
SETTLE_SECONDS = 0.35  # A card has come to rest by then.

# While `bare` is set, no listener of the page's hears of a press.
BARE_PRESS = """
window.bare = false;
for (const kind of ["pointerdown", "pointerup", "click"]) {
  addEventListener(kind, (event) => {
    if (!bare) return;
    event.stopImmediatePropagation();
    if (kind !== "click") return;
    document.querySelector("#hand .selected")?.classList.remove("selected");
    event.target.closest(".card").classList.add("selected");
  }, true);
}
"""
CORNERS = """() => [...document.querySelectorAll("#hand .choosable")].map((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return [x + width / 4, y + height / 3];
})"""


def measure(playwright: Playwright, site: Host) -> list[Row]:
    real: list[float] = []
    bare: list[float] = []
    with browser_tab(playwright) as page:
        page.add_init_script(BARE_PRESS)
        page.goto(f"{site.url}?seed=7&players=4&rules=standard&bot=easy")
        wait_until_offline_ready(page)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})  # Other programs do not count.
        while len(real) < PRESSES:
            phase = wait_for_phase(page, "your-turn", "round-over", "game-over")
            if phase != "your-turn":
                page.click("#next-round" if phase == "round-over" else "#play-again")
                continue
            page.wait_for_function(
                "() => document.getAnimations().every((each) => each.playState !== 'running')"
            )
            page.evaluate("bare = true")
            bare += _press_some_cards(page, devtools)
            page.evaluate(
                "bare = false; document.querySelector('#hand .selected')?.classList.remove('selected')"
            )
            real += _press_some_cards(page, devtools)
            page.keyboard.press("Escape")
            take_turn(page)
    detail = f"{median(real):.1f} ms against {median(bare):.1f} ms, over {len(real)} presses"
    what = "The main thread's work for choosing a card, against a press that moves one class"
    return [judged(what, median(real) / median(bare), LIMIT, detail)]


def _press_some_cards(page: Page, devtools: CDPSession) -> list[float]:
    """The milliseconds of work for each press, with all the frames that follow it."""
    work = []
    for x, y in page.evaluate(CORNERS)[:CARDS_A_TURN]:
        page.mouse.move(x, y)
        time.sleep(SETTLE_SECONDS)
        before = _work_so_far(devtools)
        page.mouse.down()
        page.mouse.up()
        time.sleep(SETTLE_SECONDS)
        work.append(_work_so_far(devtools) - before)
    return work


def _work_so_far(devtools: CDPSession) -> float:
    metrics = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
    return 1000 * float(metrics["TaskDuration"])
