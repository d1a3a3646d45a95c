"""Packs our code as a wheel for micropip to install.

An installed `red7` has no build backend to call, and this wheel holds bytecode, so it is written here.
"""

import base64
import hashlib
import zipfile

from red7core.site.downloads import PYTHON_VERSION
from red7core.site.files import Files, zipped


def pack(name: str, version: str, files: Files, compiled: bool) -> tuple[str, bytes]:
    """The wheel's file name and contents."""
    tag = f"cp{PYTHON_VERSION.replace('.', '')}-none-any" if compiled else "py3-none-any"
    info = f"{name}-{version}.dist-info"
    contents = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nGenerator: red7\nRoot-Is-Purelib: true\nTag: {tag}\n".encode(),
    }
    record = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in sorted(contents.items())]
    contents[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return f"{name}-{version}-{tag}.whl", zipped(contents, zipfile.ZIP_DEFLATED)


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
