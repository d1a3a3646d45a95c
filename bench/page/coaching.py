"""How long a hint and a review take in the page."""

from statistics import median
from time import perf_counter

from playwright.sync_api import Page, Playwright

from bench.page.rig import Row, browser_tab
from e2e.host import Host
from e2e.playing import saved_game, take_turn, wait_for_phase, wait_until_offline_ready

TABLES = (("standard", 2), ("actions", 4))

HINT = """() => new Promise((resolve) => {
  const hint = document.querySelector("#hint"), began = performance.now();
  hint.click();
  new MutationObserver(() => resolve(performance.now() - began))
    .observe(hint, { attributeFilter: ["aria-busy"] });
})"""


def measure(playwright: Playwright, site: Host) -> list[Row]:
    hints: list[float] = []
    reviews = []
    for rules, players in TABLES:
        with browser_tab(playwright) as page:
            page.goto(f"{site.url}?seed=7&players={players}&rules={rules}&bot=medium&pace=instant")
            wait_until_offline_ready(page)
            hints += _hint_through_a_game(page)
            rounds, began = saved_game(page).table.round, perf_counter()
            page.click("#to-review")
            wait_for_phase(page, "review")
            seconds = perf_counter() - began
        what = f"A review, `{rules}`, {players} players"
        reviews.append(Row(what, f"{seconds:.1f} s ({rounds} rounds)", "20 s", seconds <= 20))
    measured = f"{median(hints):.2f} s, {max(hints):.2f} s ({len(hints)} hints)"
    return [Row("A hint: median, longest", measured, "1 s", max(hints) <= 1), *reviews]


def _hint_through_a_game(page: Page) -> list[float]:
    seconds = []
    while (phase := wait_for_phase(page, "your-turn", "round-over", "game-over")) != "game-over":
        if phase == "round-over":
            page.click("#next-round")
        else:
            seconds.append(page.evaluate(HINT) / 1000)
            take_turn(page)
    return seconds
