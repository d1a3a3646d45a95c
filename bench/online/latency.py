"""How long a turn takes from Enter on one device to the other's table, through a relay on loopback."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Playwright

from bench.page.rig import Row, browser_tab, percentile
from e2e.friends import host, join, move, phase, step
from e2e.host import Host
from e2e.relays import RelayProcess
from red7core.site import Config, hosted_site

_TURNS = 30
_LIMIT_MS = 300
# Both browsers read the same machine's clock. A frame is on the screen when the task after it runs.
_STOPWATCH = """
window.times = { pressed: 0, shown: 0 };
addEventListener("keydown", ({ key }) => key === "Enter" && (times.pressed = Date.now()), true);
new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => (times.shown = Date.now()))))
  .observe(document.body, { attributeFilter: ["data-phase"] });
"""


def measure(playwright: Playwright, _site: Host) -> Iterator[Row]:
    """Two people play standard games, at the usual pace of animation."""
    with (
        RelayProcess() as relay,
        Host(hosted_site(config=Config(relays=(relay.url,)))) as site,
        browser_tab(playwright) as ann,
        browser_tab(playwright) as ben,
    ):
        times: list[float] = []
        while len(times) < _TURNS:
            join(ben, host(ann, "seats=person,remote", site.url))
            for page in (ann, ben):
                page.wait_for_selector("#hand [data-card]")
                page.evaluate(_STOPWATCH)
            while len(times) < _TURNS and phase(ann) != "game-over":
                for mover, other in ((ann, ben), (ben, ann)):
                    if (phase(mover), phase(other)) == ("your-turn", "waiting"):
                        mover.wait_for_timeout(700)  # The last turn's cards come to rest.
                        other.evaluate("times.shown = 0")
                        move(mover)
                        shown = other.wait_for_function("() => times.shown", polling=200).json_value()
                        times.append(shown - mover.evaluate("times.pressed"))
                    elif phase(mover) == "round-over":
                        step(mover)
    slow = percentile(times, 95)
    measured = f"{median(times):.0f} ms; {slow:.0f} ms"
    yield Row(
        "A turn reaches a friend's table: median; 95th percentile",
        measured,
        f"{_LIMIT_MS} ms",
        slow < _LIMIT_MS,
    )
