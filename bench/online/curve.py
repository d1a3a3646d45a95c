"""A stand-in for the curve, so that thousands of games fit into minutes. It hides nothing from anybody."""

from base64 import b64decode, b64encode

from red7core import Red7Error
from red7core.online.facts import Point

_POINT_BYTES = 33


class PretendCurve:
    """The whole numbers under addition, modulo a prime. They obey the same laws as points do."""

    order = 2**255 - 19
    base = b64encode((9).to_bytes(_POINT_BYTES)).decode()

    def combine(self, *terms: tuple[int, Point]) -> Point:
        values = [(number, int.from_bytes(b64decode(point))) for number, point in terms]
        total = sum(number * value for number, value in values) % self.order
        if not total or any(value >= self.order for _number, value in values):
            raise Red7Error("This is no point of the curve.")
        return b64encode(total.to_bytes(_POINT_BYTES)).decode()


CURVE = PretendCurve()
