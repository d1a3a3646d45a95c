"""Writes a build to disk. It never replaces or deletes a file that an earlier build did not write."""

import contextlib
import json
from pathlib import Path, PurePosixPath

from red7core.errors import Red7Error
from red7core.site.cache import write_whole
from red7core.site.files import Files, fingerprint, with_line_feeds

# Lists what builds wrote here, by hash, so that a file someone has since edited no longer counts as ours.
LEDGER = ".red7-build.json"
_LEDGER_VERSION = 1
_SINGLE_FILE_MARK = b'<script id="build" type="application/json">{"embedded": true'


def write_site(folder: Path, site: Files) -> None:
    try:
        ours = _written_before(folder)
        found = {name: _fingerprint(folder / name) for name in site if (folder / name).exists()}
        wanted = {name: fingerprint(with_line_feeds(name, data)) for name, data in site.items()}
        for name, on_disk in found.items():
            if name not in ours and on_disk != wanted[name]:
                raise _not_ours(folder / name)

        # Both releases are on the ledger while both are on the disk, in case the build is interrupted.
        _write_ledger(folder, [*ours.items(), *wanted.items()])
        # The page and the service worker name the rest, so they go last: the folder may be being served.
        for name in sorted(site, key=lambda name: name in ("index.html", "sw.js")):
            if found.get(name) != wanted[name]:
                write_whole(folder / name, site[name])
        for name in ours.keys() - site.keys():
            _remove(folder, name)
        _write_ledger(folder, list(wanted.items()))
    except OSError as error:
        raise Red7Error(f"Cannot write the site to {folder}: {error.strerror}.") from error


def write_page(path: Path, page: bytes) -> None:
    try:
        old = path.read_bytes() if path.exists() else b""
        if old and _SINGLE_FILE_MARK not in old:
            raise _not_ours(path)
        write_whole(path, page)
    except OSError as error:
        raise Red7Error(f"Cannot write {path}: {error.strerror}.") from error


def _fingerprint(path: Path) -> str:
    """Line endings do not count, since git may have changed them in a site that is kept in a repository."""
    return fingerprint(with_line_feeds(path.name, path.read_bytes()))


def _not_ours(path: Path) -> Red7Error:
    return Red7Error(
        f"{path} is in the way: red7 did not write it, or it has been edited since. Nothing was changed. "
        "Move it, or build somewhere else."
    )


def _written_before(folder: Path) -> dict[str, str]:
    """The hashes of the files in `folder` that are still as a build left them."""
    if not (folder / LEDGER).exists():
        return {}
    try:
        ledger = json.loads((folder / LEDGER).read_bytes())
        if ledger["version"] != _LEDGER_VERSION:
            raise _not_ours(folder / LEDGER)
        entries = [(name, (folder / name).resolve(), written) for name, written in ledger["files"]]
    except (ValueError, KeyError, TypeError) as error:
        raise _not_ours(folder / LEDGER) from error
    return {
        name: written
        for name, path, written in entries
        if path.is_relative_to(folder.resolve())
        and path.is_file()
        and written in (_fingerprint(path), fingerprint(path.read_bytes()))
    }


def _write_ledger(folder: Path, files: list[tuple[str, str]]) -> None:
    write_whole(folder / LEDGER, json.dumps({"version": _LEDGER_VERSION, "files": sorted(files)}).encode())


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    with contextlib.suppress(OSError):  # Only folders left empty go with it.
        for parent in PurePosixPath(name).parents[:-1]:
            (folder / parent).rmdir()
