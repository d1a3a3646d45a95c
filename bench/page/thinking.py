"""How long the expert takes for a turn in the page, and whether frames keep coming meanwhile."""

from itertools import pairwise
from statistics import median

from playwright.sync_api import Page, Playwright

import red7core as r7
from bench.page.rig import Row, browser_tab, percentile
from e2e.host import Host
from e2e.playing import take_turn, wait_until_offline_ready

TABLES = (("standard", 2), ("quick", 4), ("standard", 4), ("advanced", 4), ("actions", 4))
TURNS = 40

# The page saves after every turn, so with no pauses the time from one save to the next is a whole turn:
# thinking, drawing and saving. A round's first turn counts from the click that began the round.
STOPWATCH = """
window.saves = [];
window.gaps = [];
let since = 0;
addEventListener("click", () => (since = performance.now()), true);
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (key, record) {
  if (key === "red7.game") {
    saves.push([performance.now() - since, record]);
    since = performance.now();
  }
  setItem.call(this, key, record);
};
let waitingAt = null;
(function frame() {
  if (waitingAt) gaps.push(performance.now() - waitingAt);
  waitingAt = document.body?.dataset.phase === "waiting" && performance.now();
  requestAnimationFrame(frame);
})();
"""


def measure(playwright: Playwright, site: Host) -> list[Row]:
    rows = []
    gaps: list[float] = []
    with browser_tab(playwright) as page:
        page.add_init_script(STOPWATCH)
        for rules, players in TABLES:
            page.goto(f"{site.url}?seed=7&players={players}&rules={rules}&bot=expert&pace=instant")
            wait_until_offline_ready(page)
            seconds = _time_turns(page)
            gaps += page.evaluate("gaps")
            page.goto(f"{site.url}notices.txt")  # Off the table, so that nothing is saved again.
            page.evaluate("localStorage.clear()")
            usual, slow = median(seconds), percentile(seconds, 95)
            rows.append(
                Row(
                    f"An `expert` turn, `{rules}`, {players} players: median, 95th percentile",
                    f"{usual:.2f} s, {slow:.2f} s ({len(seconds)} turns)",
                )
            )
    over = sum(gap > 50 for gap in gaps)
    measured = (
        f"{max(gaps):.0f} ms ({over} of {len(gaps):,} over 50; 99th percentile {percentile(gaps, 99):.0f})"
    )
    return [*rows, Row("The longest gap between frames on those turns", measured)]


def _time_turns(page: Page) -> list[float]:
    saves: list[tuple[float, r7.Game]] = []
    while len(seconds := _bot_turns(saves)) < TURNS:
        if not take_turn(page):
            page.click("#play-again")
        saves += [(taken / 1000, r7.loads(record)) for taken, record in page.evaluate("saves.splice(0)")]
    return seconds


def _bot_turns(saves: list[tuple[float, r7.Game]]) -> list[float]:
    turns = []
    so_far = 0.0
    for (_, before), (seconds, after) in pairwise(saves):
        if before.winners or before.to_move == 0:
            continue
        so_far += seconds
        same_round = after.position()["round"] == before.position()["round"]
        if after.winners or after.to_move != before.to_move or not same_round:  # A drawn card saves mid-turn.
            turns.append(so_far)
            so_far = 0.0
    return turns
