"""How long a hint and a review take in the page."""

from statistics import median

from playwright.sync_api import Page, Playwright

from bench.page.rig import Row, browser_tab
from e2e.host import Host
from e2e.playing import saved_game, take_turn, wait_for_phase, wait_until_offline_ready

TABLES = (("standard", 2), ("actions", 4))

HINT = """() => new Promise((resolve) => {
  const hint = document.querySelector("#hint"), began = performance.now();
  const look = () => hint.ariaDisabled === "true" || resolve(performance.now() - began);
  new MutationObserver(look).observe(hint, { attributeFilter: ["aria-disabled"] });
  hint.click();
})"""

OPEN_REVIEW = """() => new Promise((resolve) => {
  const line = document.querySelector("#chart-line"), began = performance.now();
  let first;
  const watcher = new MutationObserver(() => {
    if (line.points.length) first ??= performance.now() - began;
    if (document.body.dataset.phase === "review") resolve([first, performance.now() - began]);
  });
  watcher.observe(document.body, { subtree: true, attributeFilter: ["points", "data-phase"] });
  document.querySelector("#history [data-arg^='review:']").click();
})"""


def measure(playwright: Playwright, site: Host) -> list[Row]:
    hints: list[float] = []
    reviews = []
    for rules, players in TABLES:
        with browser_tab(playwright) as page:
            page.goto(f"{site.url}?seed=7&players={players}&rules={rules}&bot=medium&pace=instant")
            wait_until_offline_ready(page)
            hints += _hint_through_a_game(page)
            rounds = saved_game(page).table.round
            # The game's last screen starts the review for its accuracy, so time one on a newly opened page.
            page.goto("about:blank")
            page.goto(site.url)
            wait_until_offline_ready(page)
            page.click("#to-history")
            wait_for_phase(page, "history")
            first, whole = (milliseconds / 1000 for milliseconds in page.evaluate(OPEN_REVIEW))
        what = f"A review, `{rules}`, {players} players: first grades; all"
        measured = f"{first:.2f} s; {whole:.1f} s ({rounds} rounds)"
        reviews.append(Row(what, measured))
    measured = f"{median(hints):.2f} s, {max(hints):.2f} s ({len(hints)} hints)"
    return [Row("A hint: median, longest", measured), *reviews]


def _hint_through_a_game(page: Page) -> list[float]:
    seconds = []
    wait_for_phase(page, "your-turn")
    page.click("#hint")  # The first one asks whether to make this a practice game.
    page.click("#question-yes")
    page.wait_for_selector("#hint:not([aria-disabled='true'])")
    take_turn(page)
    while (phase := wait_for_phase(page, "your-turn", "round-over", "game-over")) != "game-over":
        if phase == "round-over":
            page.click("#next-round")
        else:
            seconds.append(page.evaluate(HINT) / 1000)
            take_turn(page)
    return seconds
