"""Draws a link as a QR code."""

from .. import parts
from ..dom import by_id, set_attributes

_QUIET_ZONE = 4


async def draw_qr(name: str, link: str) -> None:
    """Fill the path of the <svg> with an id."""
    await parts.install("qrcodegen")
    from qrcodegen import QrCode

    code = QrCode.encode_text(link, QrCode.Ecc.LOW)
    across = range(code.get_size())
    path = "".join(f"M{x} {y}h1v1h-1z" for y in across for x in across if code.get_module(x, y))
    side = len(across) + 2 * _QUIET_ZONE
    set_attributes(by_id(name), viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}")
    set_attributes(by_id(name).firstElementChild, d=path)
