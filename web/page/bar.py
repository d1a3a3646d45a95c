"""The bar along the top of the table: where the game stands, and the buttons Undo, Redo and Hint."""

from red7core.message import Text

from .tracked import tracked


def write_place(place: Text, goal: Text = "") -> None:
    """Say which round or exercise is on the table, and what it takes to win."""
    tracked("place").text(place)
    tracked("goal").text(goal)


def offer_tool(name: str, *, shown: object, enabled: object) -> None:
    """Show or hide one of the buttons. One that is not enabled keeps its place, and the focus."""
    tracked(name).show(shown)
    tracked(name).attributes(aria_disabled=not enabled)


def clear_bar() -> None:
    """Take away all that the last screen put there."""
    write_place("")
    for name in ("undo", "redo", "hint"):
        tracked(name).show(visible=False)
