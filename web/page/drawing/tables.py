"""A table with friends, as the home screen lists it."""

from red7core.screens import routes
from red7core.screens.actions import doing
from red7core.screens.app import App
from red7core.screens.friends import Tile

from .dom import Node, button, tag
from .faces import face_of


def table_tile(app: App, tile: Tile) -> Node:
    """The button that opens it."""
    face = face_of(tile.friend) if tile.friend else None
    which = tag("span.which", tag("strong", tile.name), " ", tag("small", tile.details))
    state = tag("span.pill.gold" if tile.due else "small", tile.state)
    return button(
        ".friends-table", doing(app.on_go, routes.Friends(tile.code)), face, which, " ", state, key=tile.code
    )
