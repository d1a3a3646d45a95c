"""Packs our code as two wheels for micropip to install: what the first turn needs, and the rest.

An installed `red7` has no build backend to call, and these wheels hold bytecode, so they are written here.
"""

import base64
import hashlib
import zipfile
from typing import NamedTuple

from red7core import __version__
from red7core.site.downloads import PYTHON_VERSION
from red7core.site.files import Files, zipped

LATER = (
    "page/browser/online/",
    "page/screens/later/",
    "qrcodegen.py",
    "red7core/bots/analysis.py",
    "red7core/bots/benchmarks.py",
    "red7core/bots/expert/",
    "red7core/bots/learned.py",
    "red7core/bots/own.py",
    "red7core/bots/principles.py",
    "red7core/challenges/",
    "red7core/coach/",
    "red7core/display/friends.py",
    "red7core/display/layout.py",
    "red7core/display/lobby.py",
    "red7core/display/puzzles.py",
    "red7core/display/review.py",
    "red7core/online/",
    "red7core/own_bot/",
    "red7core/screens/later/",
    "red7core/storage/layout_link.py",
    "red7core/storage/reports.py",
)
"""What arrives behind the first screen. Other code imports it in a function, after `app.load_rest()`."""
_FOR_THE_HOME_SCREEN = ("red7core/coach/__init__.py", "red7core/coach/calendar.py")


class Wheel(NamedTuple):
    name: str
    files: Files

    @property
    def tag(self) -> str:
        compiled = any(path.endswith(".pyc") for path in self.files)
        return f"cp{PYTHON_VERSION.replace('.', '')}-none-any" if compiled else "py3-none-any"

    @property
    def file_name(self) -> str:
        return f"{self.name}-{__version__}-{self.tag}.whl"

    def packed(self) -> bytes:
        info = f"{self.name}-{__version__}.dist-info"
        metadata = f"Metadata-Version: 2.1\nName: {self.name}\nVersion: {__version__}\n"
        wheel = f"Wheel-Version: 1.0\nGenerator: red7\nRoot-Is-Purelib: true\nTag: {self.tag}\n"
        contents = self.files | {f"{info}/METADATA": metadata.encode(), f"{info}/WHEEL": wheel.encode()}
        record = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in sorted(contents.items())]
        contents[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
        return zipped(contents, zipfile.ZIP_DEFLATED)


def is_later(path: str) -> bool:
    """Whether a file, as source or compiled, belongs in the second wheel."""
    return path.startswith(LATER) and not path.startswith(_FOR_THE_HOME_SCREEN)


def divide(code: Files) -> tuple[Wheel, Wheel]:
    """The wheel that the first turn waits for, and the one with the rest."""
    first = {path: data for path, data in code.items() if not is_later(path)}
    rest = {path: data for path, data in code.items() if is_later(path)}
    return Wheel("red7", first), Wheel("red7_rest", rest)


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
