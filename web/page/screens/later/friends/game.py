"""What a game between devices adds to the table."""

from red7core.screens.later.friends.game import FriendsController

from ....drawing.dom import by_id
from .seat import buttons, draw_dialogs


def draw(controller: FriendsController) -> None:
    by_id("friends-controls").fill(*buttons(controller.seat.buttons()))
    draw_dialogs(controller.seat)


def clear(_controller: FriendsController) -> None:
    draw_dialogs(None)
