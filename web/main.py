"""Red7 in the browser. The loader calls `start` once the engine is installed."""

from page.browser.locale import use_language
from page.startup import LivePage

page: LivePage


def start() -> None:
    """Show what the address or the last visit asks for."""
    global page  # noqa: PLW0603
    use_language()
    page = LivePage()
    page.start()
