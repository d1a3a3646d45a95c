"""Plays through the page's public hooks, as any outside program could."""

from playwright.sync_api import Page

import red7core as r7

PLAY = "#play"
OFFLINE_READY = "#offline-status[data-state=ready]"
SAVED_GAME = "localStorage['red7.game']"


def next_turn(record: str) -> str:
    """A sensible turn, in notation, for the player to move in a saved game."""
    game = r7.loads(record)
    seat, bot = game.to_move, r7.bot("medium", seed=1)
    moves: list[str] = []
    while not moves or moves[-1] not in ("end", "draw"):
        move = bot.choose(game.view(seat))
        moves.append(str(move))
        game = game.play(move)
    return " ".join(moves)


def wait_for_phase(page: Page, *phases: str) -> str:
    reached = "(phases) => phases.find((phase) => phase === document.body?.dataset.phase)"
    phase = str(page.wait_for_function(reached, arg=[*phases, "error"]).json_value())
    assert phase in phases, page.text_content("#crash-detail") or page.text_content("#boot-error-text")
    return phase


def wait_until_offline_ready(page: Page) -> None:
    page.wait_for_selector(OFFLINE_READY, state="attached")


def saved_game(page: Page) -> r7.Game:
    return r7.loads(page.evaluate(SAVED_GAME))


def take_turn(page: Page, moves: str = "") -> bool:
    """Play the person's next turn, leaving any round's summary first. False once the game is over."""
    while (phase := wait_for_phase(page, "your-turn", "round-over", "game-over")) == "round-over":
        page.click("#next-round")
    if phase == "game-over":
        return False
    record = page.evaluate(SAVED_GAME)
    if not page.is_visible("#move-input"):
        page.keyboard.press("/")
    page.fill("#move-input", moves or next_turn(record))
    page.press("#move-input", "Enter")
    page.wait_for_function(f"(before) => {SAVED_GAME} !== before", arg=record)
    return True


def play_to_the_end(page: Page) -> r7.Game:
    while take_turn(page):
        pass
    return saved_game(page)
