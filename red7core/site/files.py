"""Files held in memory, by their path with forward slashes. Equal files always pack to equal bytes."""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

Files = dict[str, bytes]

# Not `mimetypes`: on Windows that reads the registry, which often calls JavaScript plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html;charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain;charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_TEXT = (".css", ".html", ".js", ".json", ".mjs", ".po", ".py", ".svg", ".txt", ".webmanifest")


def media_type(name: str) -> str:
    return _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def with_line_feeds(name: str, data: bytes) -> bytes:
    """A file as it is before git gives it Windows line endings, and as git would publish it."""
    return data.replace(b"\r\n", b"\n") if name.endswith(_TEXT) else data


def read_folder(folder: Path) -> Files:
    """Everything under `folder` but hidden files and Python's caches."""
    files = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in name.parts):
            files[name.as_posix()] = with_line_feeds(path.name, path.read_bytes())
    return files


def unzip(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_STORED) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # Dated 1980, not today.
            entry.create_system = 3  # Unix, wherever it is built.
            opened.writestr(entry, files[name], method)
    return archive.getvalue()


def bundled(files: Mapping[str, bytes]) -> bytes:
    """Many files in one, for `unbundle` in web/loader/python.js."""
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names], separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *(files[name] for name in names)])


def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)
