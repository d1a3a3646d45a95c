"""Red7 in the browser. The loader calls `start` once the engine is installed."""

from page.app import App
from page.first_screen import arrive
from page.friends import carry_on
from page.input import Input
from page.locale import use_language
from page.routes import screen_for


def start() -> None:
    """Wire the page together, and show what the address or the last visit asks for."""
    use_language()
    app = App(screen_for)
    Input(app).attach()
    with app.guard():
        arrive(app)
        carry_on(app)
