"""From a click to the frame that shows its answer, at a table of four with the cards moving."""

from statistics import median

from playwright.sync_api import Page, Playwright, Position

from bench.page.rig import Row, browser_tab, percentile
from e2e.host import Host
from e2e.playing import SAVED_GAME, next_turn, wait_for_phase, wait_until_offline_ready

CLICKS = 120
SLOWDOWN = 4
CARD_CORNER: Position = {"x": 24, "y": 36}
CONTROLS = {"+": "play", ">": "rule"}

# A message posted from an animation frame arrives once that frame has been laid out and painted.
STOPWATCH = """
window.answers = [];
addEventListener("click", ({ timeStamp, target }) => {
  const choosing = Boolean(target.closest(".card[aria-pressed=false]"));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => answers.push([choosing, performance.now() - timeStamp]);
  requestAnimationFrame(() => port2.postMessage(null));
}, true);
"""


def measure(playwright: Playwright, site: Host) -> list[Row]:
    with browser_tab(playwright) as page:
        page.add_init_script(STOPWATCH)
        page.goto(f"{site.url}?seed=7&players=4&rules=standard&bot=easy")
        wait_until_offline_ready(page)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        while page.evaluate("answers.length") < CLICKS:
            _click_through_a_turn(page)
        answers = page.evaluate("answers")
    return [
        _row("Choosing a card", [time for choosing, time in answers if choosing], 100),
        _row("Any press", [time for _, time in answers], 150),
    ]


def _row(what: str, times: list[float], limit: int) -> Row:
    slow = percentile(times, 95)
    measured = f"{slow:.0f} ms (median {median(times):.0f}; {len(times)} presses)"
    return Row(
        f"{what}, to its paint: 95th percentile, CPU slowed {SLOWDOWN}×",
        measured,
        f"{limit} ms",
        slow <= limit,
    )


def _click_through_a_turn(page: Page) -> None:
    phase = wait_for_phase(page, "your-turn", "round-over", "game-over")
    if phase != "your-turn":
        page.click("#next-round" if phase == "round-over" else "#play-again")
        return
    record = page.evaluate(SAVED_GAME)
    *moves, _ = next_turn(record).split()
    # Think it over as a person does: try a rule, and pick up a few cards.
    for _ in range(2):
        page.locator("#strip button").nth(len(record) % 7).click()
    for card in page.locator("#hand .choosable").all()[:3]:
        card.click(position=CARD_CORNER)
    page.keyboard.press("Escape")
    for move in moves:
        page.click(f"#hand [data-card={move[1:]}]", position=CARD_CORNER)
        page.click(f"[data-arg={CONTROLS[move[0]]}]")
    if page.evaluate(SAVED_GAME) == record:  # A turn that can go no further has ended by itself.
        page.locator("[data-arg=end]:visible, [data-arg=give-up]:visible").last.click()
    if page.is_visible("#question-yes"):
        page.click("#question-yes")
