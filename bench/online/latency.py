"""How long live players wait for a friend's turn, and for a deal, through a relay on loopback."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import cycle
from statistics import median

from playwright.sync_api import Page, Playwright

from bench.page.rig import Row, browser_tab, percentile
from e2e.friends import host, join, move, phase, step
from e2e.host import Host
from e2e.relays import RelayProcess
from red7core.site import Config, hosted_site

_TURNS = 30
_DEALS = 3
# Three folds then take over a minute, as a real round does. Sooner, a device would wait to spare the relay.
_THINKING_MS = 25_000
# All browsers read the same machine's clock. A frame is on the screen when the task after it runs.
_STOPWATCH = """
window.times = { pressed: 0, shown: 0 };
addEventListener("keydown", ({ key }) => key === "Enter" && (times.pressed = Date.now()), true);
new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => (times.shown = Date.now()))))
  .observe(document.body, { attributeFilter: ["data-phase"] });
"""
# Leaves a round's summary at once, and notes when a new hand of seven has been drawn.
_DEAL_WATCH = """
window.dealt = [];
new MutationObserver(() => {
  if (document.body.dataset.phase === "round-over") document.getElementById("next-round").click();
  const round = document.getElementById("place").textContent.match(/\\d+/)?.[0];
  const playing = ["your-turn", "waiting"].includes(document.body.dataset.phase);
  const whole = document.querySelectorAll("#hand [data-card]").length === 7;
  if (round && playing && whole) dealt[round] ??= Date.now();
}).observe(document.body, { attributes: true, childList: true, subtree: true });
"""


def measure(playwright: Playwright, _site: Host) -> Iterator[Row]:
    """Two people, and then four, play standard games."""
    with (
        RelayProcess() as relay,
        Host(hosted_site(config=Config(relays=(relay.url,)))) as site,
        ExitStack() as tabs,
    ):
        pages = [tabs.enter_context(browser_tab(playwright)) for _ in range(2)]
        times = _turn_times(*pages, site=site.url)
        what = "A turn reaches a friend's table: median; 95th percentile"
        yield Row(what, f"{median(times):.0f} ms; {percentile(times, 95):.0f} ms")

        pages += [tabs.enter_context(browser_tab(playwright)) for _ in range(2)]
        first, *later = _deal_times(pages, site.url)
        what = "Four live players wait for a deal: the first; the slowest of the others"
        yield Row(what, f"{first:.0f} ms; {max(later):.0f} ms")


def _turn_times(*pages: Page, site: str) -> list[float]:
    """From Enter on one device to the other's table, at the usual pace of animation."""
    ann, ben = pages
    times: list[float] = []
    while len(times) < _TURNS:
        join(ben, host(ann, "seats=person,remote", site))
        for page in pages:
            page.wait_for_selector("#hand [data-card]")
            page.evaluate(_STOPWATCH)
        while len(times) < _TURNS and "game-over" not in (phase(ann), phase(ben)):
            for mover, other in ((ann, ben), (ben, ann)):
                if (phase(mover), phase(other)) == ("your-turn", "waiting"):
                    mover.wait_for_timeout(700)  # The last turn's cards come to rest.
                    other.evaluate("times.shown = 0")
                    move(mover)
                    shown = other.wait_for_function("() => times.shown", polling=200).json_value()
                    times.append(shown - mover.evaluate("times.pressed"))
                elif phase(mover) == "round-over":
                    step(mover)
    return times


def _deal_times(pages: list[Page], site: str) -> list[float]:
    """From the press that fills the table, or that ends a round, until the last device shows its hand."""
    invitation = host(pages[0], "seats=person,remote,remote,remote&target=200&pace=instant", site)
    for page in pages[1:]:
        page.goto(invitation.replace("#", "?pace=instant#"))
        page.wait_for_selector("#join")
    for page in pages:
        page.evaluate(_STOPWATCH + _DEAL_WATCH)
    for page in pages[1:]:
        page.wait_for_timeout(3000)
        page.press("#join-name", "Enter")
    times, movers = [], cycle(pages)
    for number in range(1, _DEALS + 1):
        pressed = max(page.evaluate("times.pressed") for page in pages)
        waits = (page.wait_for_function(f"() => dealt[{number}]", polling=200) for page in pages)
        times.append(max(wait.json_value() for wait in waits) - pressed)
        if number == _DEALS:
            break
        for _player in range(len(pages) - 1):  # All but one fold.
            while phase(mover := next(movers)) != "your-turn":
                mover.wait_for_timeout(100)
            mover.wait_for_timeout(_THINKING_MS)
            move(mover, "end")
    return times
