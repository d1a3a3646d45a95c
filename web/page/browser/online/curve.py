"""The curve secp256k1 of the library @noble/secp256k1, as red7core.online asks for it."""

from base64 import b64decode, b64encode
from typing import Any

from pyodide.ffi import JsException

from red7core import Red7Error
from red7core.online.facts import Point
from red7core.online.locks import Curve

from .. import parts


async def load_curve() -> Curve:
    """Fetch the library, unless it is here already."""
    return _NobleCurve(await parts.module("secp256k1.js"))


class _NobleCurve:
    """Takes the library's module. All the arithmetic is the library's own."""

    def __init__(self, library: Any) -> None:
        self._point = library.Point
        self.order = int(self._point.CURVE().n)
        self.base = _written(self._point.BASE)

    def combine(self, *terms: tuple[int, Point]) -> Point:
        try:
            total = self._point.ZERO
            for number, text in terms:
                point = self._point.fromHex(b64decode(text).hex()) if text != self.base else self._point.BASE
                if number == -1:
                    total = total.subtract(point)
                else:
                    total = total.add(point if number == 1 else point.multiply(number))
            return _written(total)
        except JsException as error:
            raise Red7Error("This is no point of the curve.") from error


def _written(point: Any) -> Point:
    return b64encode(bytes.fromhex(point.toHex())).decode()
