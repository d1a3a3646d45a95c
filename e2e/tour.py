"""A walk through every screen and dialog. Each leg yields the name of each stop while the page shows it."""

from contextlib import contextmanager

from e2e.conftest import PATIENCE_MS
from e2e.friends import host, join
from e2e.playing import take_turn, wait_for_phase
from e2e.relays import RelayProcess
from red7core.site import Config


@contextmanager
def settings():
    """The settings to build the site with, while its relay runs."""
    with RelayProcess() as relay:
        yield Config(relays=(relay.url,))


def go(page, route, section=None):
    """Follow a route as a button that leads there would."""
    page.evaluate(
        """(arg) => {
            const button = document.body.appendChild(document.createElement("button"));
            Object.assign(button.dataset, { do: "go", arg });
            button.click();
            button.remove();
        }""",
        route,
    )
    page.wait_for_selector(f"#{section or route}:visible")


def from_menu(page, item):
    page.click("#open-menu")
    page.click(f"#menu {item}")


def dialog(page, name):
    page.wait_for_selector(f"#{name}[open]")
    yield name
    page.keyboard.press("Escape")


def home(page):
    page.goto("./?pace=instant")
    wait_for_phase(page, "menu")
    yield "home"
    page.click(".rung.fox")
    yield from dialog(page, "opponent")
    page.click("#to-friends")
    yield from dialog(page, "friends")
    page.click("#open-menu")
    yield from dialog(page, "menu")
    for name in ("settings", "rules", "keys"):
        from_menu(page, f"[data-dialog={name}]")
        yield from dialog(page, name)
    from_menu(page, "[data-dialog=import]")
    page.fill("#import-text", "?")
    page.click("[data-do=import-text]")
    page.wait_for_selector("#import-status:not(:empty)")
    yield from dialog(page, "import")
    go(page, "setup")
    page.check("[name=players][value='4']", force=True)
    page.check("[name=rules][value=custom]", force=True)
    yield "setup"
    go(page, "daily")
    yield "daily"

    go(page, "learn")
    yield "learn"
    page.locator("#chapters button").first.click()
    page.wait_for_selector("#brief:visible")
    yield "lesson"
    go(page, "puzzles")
    yield "puzzles"
    go(page, "puzzle:today", "table")
    yield "puzzle"
    go(page, "own-bot")
    yield "own-bot"


def game(page):
    page.goto("./?seed=7&players=2&rules=quick&bot=easy&pace=instant")
    wait_for_phase(page, "your-turn")
    yield "table"
    page.fill("#move-input", "draw")
    page.press("#move-input", "Enter")
    yield "refusal"
    while take_turn(page):
        pass
    page.wait_for_selector("#end:visible")
    yield "end"
    page.click("#to-review")
    page.wait_for_function("() => /\\d/.test(document.getElementById('accuracy').textContent)")
    yield "review"
    page.click("#review-to-replay")
    page.click("#replay-controls [data-do=step][data-arg='1']")
    yield "replay"
    go(page, "progress")
    yield "progress"

    go(page, "setup")
    page.check("[name=players][value='4']", force=True)
    page.check("[name=rules][value=actions]", force=True)
    page.click("#deal")
    wait_for_phase(page, "your-turn")
    page.locator("#hand [data-card]").last.click()
    yield "card-chosen"
    page.click("#hint")
    page.wait_for_selector(".hinted")
    page.click("#hint")
    yield "hint"
    page.click("#open-log")
    yield from dialog(page, "journal")
    page.fill("#move-input", "end")
    page.press("#move-input", "Enter")
    wait_for_phase(page, "round-over")
    page.focus("#next-round")  # While the move box has the focus, it covers the menu.
    yield "summary"
    from_menu(page, "[data-do=export]")
    yield from dialog(page, "export")
    from_menu(page, "[data-do=resign]")
    yield from dialog(page, "question")
    go(page, "history")
    yield "history"
    go(page, "start")
    yield "home-again"

    go(page, "setup:person", "setup")
    page.click("#deal")
    page.wait_for_selector("#controls [data-arg=reveal]:visible")
    yield "curtain"


def friends(page):
    invitation = host(page, "seats=person,remote,owl&pace=instant")
    yield "lobby"
    with page.context.browser.new_context() as guest:
        guest.set_default_timeout(PATIENCE_MS)
        join(guest.new_page(), invitation)
        wait_for_phase(page, "your-turn", "waiting")
    yield "shared-table"
    page.click("#react")
    yield from dialog(page, "reactions")
    from_menu(page, "[data-do=move-seat]")
    yield from dialog(page, "seat-move")
    go(page, "start")
    page.wait_for_selector("#home-tables button")
    yield "home-with-table"
    page.evaluate("location.hash = `table=${'0'.repeat(40)}`")
    page.wait_for_selector("#join:visible")
    yield "join"


LEGS = (home, game, friends)
