"""The user's cache of downloads and compiled code. Deleting it costs only time."""

import hashlib
import os
import sys
import uuid
from collections.abc import Callable
from pathlib import Path

from red7core.errors import Red7Error
from red7core.site import files

_CHECKSUM = 32  # Bytes. Each file begins with the SHA-256 of the rest.
_LARGE = 1_000_000


def folder() -> Path:
    if chosen := os.environ.get("RED7_CACHE"):
        return Path(chosen).absolute()
    if sys.platform == "win32":
        base = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    elif sys.platform == "darwin":
        base = Path.home() / "Library/Caches"
    else:
        base = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return base / "red7"


def load(name: str) -> bytes | None:
    """A cached file, unless it is absent or damaged."""
    try:
        stored = (folder() / name).read_bytes()
    except OSError:
        return None
    data = stored[_CHECKSUM:]
    return data if stored[:_CHECKSUM] == hashlib.sha256(data).digest() else None


def store(name: str, data: bytes) -> None:
    try:
        write_whole(folder() / name, hashlib.sha256(data).digest() + data)
    except OSError as error:
        raise Red7Error(
            f"Cannot write to the cache in {folder()}: {error.strerror}. Set RED7_CACHE to another folder."
        ) from error


def remembered(name: str, make: Callable[[], bytes]) -> bytes:
    """The cached file of that name, made first if need be. The name must say all that it depends on."""
    data = load(name)
    if data is None:
        data = make()
        store(name, data)
    return data


def gzipped(data: bytes) -> bytes:
    """Large files seldom change, and take seconds to compress."""
    if len(data) < _LARGE:
        return files.gzipped(data)
    return remembered(f"gzipped/{files.fingerprint(data)}", lambda: files.gzipped(data))


def say(message: str) -> None:
    """Tell the user what a slow build is doing."""
    print(message, file=sys.stderr, flush=True)


def write_whole(path: Path, data: bytes) -> None:
    """Write so that no reader, and no interruption, ever finds half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
