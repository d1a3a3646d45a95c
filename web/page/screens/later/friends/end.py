"""The end of a game between devices."""

from red7core.screens.later.friends.end import FriendsEndScreen

from .. import end
from .seat import draw_dialogs


def draw(screen: FriendsEndScreen) -> None:
    end.draw(screen)
    draw_dialogs(screen.seat)
