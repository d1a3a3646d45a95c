"""The dialogs and buttons that any screen of a table with friends may have."""

from collections.abc import Iterable

from qrcodegen import QrCode

from red7core.display.friends import REACTIONS
from red7core.message import Text
from red7core.screens.actions import Action, doing
from red7core.screens.later.friends.seat import OwnSeat

from ....drawing.dom import Node, button, by_id, tag

_QUIET_ZONE = 4


def draw_dialogs(seat: OwnSeat | None) -> None:
    """The seat's private link is in the page only while its dialog is open."""
    draw_link("seat", seat.link if seat else "")
    if seat and seat.app.dialog == "reactions":
        choices = (button("", doing(seat.on_react, said), words) for said, words in REACTIONS.items())
        by_id("reaction-choices").fill(*choices)


def buttons(offered: Iterable[tuple[Text, Action]]) -> list[Node]:
    """A button for each label and action."""
    return [button("", action, label, key=(action.name, action.arguments)) for label, action in offered]


def draw_link(name: str, link: str) -> None:
    """Show a link in the field `#NAME-link`, and as a QR code in `#NAME-code`."""
    field, picture = by_id(f"{name}-link"), by_id(f"{name}-code")
    field.set(value=link)
    if not picture.changes("link", link):
        return
    if not link:
        picture.fill()
        return
    code = QrCode.encode_text(link, QrCode.Ecc.LOW)
    across = range(code.get_size())
    side = len(across) + 2 * _QUIET_ZONE
    picture.set(viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}")
    picture.fill(
        tag("path", d="".join(f"M{x} {y}h1v1h-1z" for y in across for x in across if code.get_module(x, y)))
    )
