"""Plays games between devices in the page. With no record to read, a bot in the page picks the turns."""

from playwright.sync_api import Page

from e2e.playing import wait_for_phase

_SUGGESTION = """
import main
from red7core import bot
from red7core.jobs import finish
from red7core.moves import notation
notation(finish(bot("owl", seed=1).think(main.page.app.screen.controller.seat.table.view())))
"""
_SEEDED_KEYS = """{
  let state = SEED;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const place of bytes.keys()) bytes[place] = (state = (state * 48271) % 2147483647) >> 8;
    return array;
  };
}"""


def seed_keys(page: Page, seed: int) -> None:
    """Give a device the same keys in every run, and so the same shuffles."""
    page.context.add_init_script(_SEEDED_KEYS.replace("SEED", str(seed)))


def host(page: Page, query: str, site: str = "") -> str:
    """Open a lobby, and return its invitation."""
    page.goto(f"{site}?{query}")
    wait_for_phase(page, "lobby")
    return page.input_value("#invite-link")


def join(page: Page, invitation: str, name: str = "") -> None:
    page.goto(invitation)
    page.fill("#join-name", name)
    page.click("#join")


def phase(page: Page) -> str:
    return str(page.evaluate("document.body.dataset.phase"))


def suggestion(page: Page) -> str:
    """A turn for the player, whose turn it must be."""
    return str(page.evaluate("(code) => pyodide.runPython(code)", _SUGGESTION))


def move(page: Page, moves: str = "") -> None:
    page.fill("#move-input", moves or suggestion(page))
    page.press("#move-input", "Enter")
    page.keyboard.press("Escape")  # The box covers the bar while it has focus.


def step(page: Page, moves: str = "") -> bool:
    """Do what the page asks of its player, and say whether there was anything."""
    now = phase(page)
    assert now != "error", page.text_content("#crash-detail")
    if now == "your-turn":
        move(page, moves)
    elif now == "round-over":
        page.evaluate("document.getElementById('next-round').click()")
    return now in ("your-turn", "round-over")
