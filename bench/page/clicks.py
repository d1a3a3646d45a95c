"""From a click to the frame that shows its answer, at a table of four with the cards moving."""

from statistics import median

from playwright.sync_api import Page, Playwright

from bench.page.rig import Row, browser_tab, percentile
from e2e.host import Host
from e2e.playing import SAVED_GAME, next_turn, wait_for_phase, wait_until_offline_ready

CLICKS = 80
CONTROLS = {"+": "play", ">": "rule"}

# A message posted from an animation frame arrives once that frame has been laid out and painted.
STOPWATCH = """
window.answers = [];
addEventListener("click", ({ timeStamp }) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => answers.push(performance.now() - timeStamp);
  requestAnimationFrame(() => port2.postMessage(null));
}, true);
"""


def measure(playwright: Playwright, site: Host) -> list[Row]:
    rows = []
    for slowdown, limit in ((1, 50), (4, 150)):
        with browser_tab(playwright) as page:
            page.add_init_script(STOPWATCH)
            page.goto(f"{site.url}?seed=7&players=4&rules=standard&bot=easy")
            wait_until_offline_ready(page)
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            while page.evaluate("answers.length") < CLICKS:
                _click_through_a_turn(page)
            times = page.evaluate("answers")
        slow = percentile(times, 0.95)
        what = "A click to its answer, 95th percentile" + (
            f", CPU slowed {slowdown}×" if slowdown > 1 else ""
        )
        measured = f"{slow:.0f} ms (median {median(times):.0f}; {len(times)} clicks)"
        rows.append(Row(what, measured, f"{limit} ms", slow <= limit))
    return rows


def _click_through_a_turn(page: Page) -> None:
    phase = wait_for_phase(page, "your-turn", "round-over", "game-over")
    if phase != "your-turn":
        page.click("#next-round" if phase == "round-over" else "#play-again")
        return
    record = page.evaluate(SAVED_GAME)
    *moves, _ = next_turn(record).split()
    # Think it over as a person does: try a rule, and pick up a card or two.
    for _ in range(2):
        page.locator("#strip button").nth(len(record) % 7).click()
    for card in page.locator("#hand .choosable").all()[:2]:
        card.click()
    page.keyboard.press("Escape")
    for move in moves:
        page.click(f"#hand [data-card={move[1:]}]")
        page.click(f"[data-arg={CONTROLS[move[0]]}]")
    if page.evaluate(SAVED_GAME) == record:  # A turn that can go no further has ended by itself.
        page.locator("[data-arg=end]:visible, [data-arg=give-up]:visible").last.click()
    if page.is_visible("#question-yes"):
        page.click("#question-yes")
