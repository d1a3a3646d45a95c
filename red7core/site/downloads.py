"""The pinned Pyodide and micropip: fetched once, and checked against their hashes at every use."""

import http.client
import importlib.util
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from collections.abc import Callable
from pathlib import Path

from red7core.errors import Red7Error
from red7core.site import cache, progress
from red7core.site.files import Files, fingerprint

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"
PYODIDE_HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
# Of jsDelivr's two copies, this is the one that mirrors the npm package, whose hashes these are.
PYODIDE_CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{PYODIDE_VERSION}/"

MICROPIP_VERSION = "0.11.1"
MICROPIP_WHEEL = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
MICROPIP_HASH = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"

_SILENCE_SECONDS = 30
_TOOL_SECONDS = 900
_LARGEST_FILE = 50_000_000


def pyodide() -> Files:
    return _pinned(f"Pyodide {PYODIDE_VERSION}", PYODIDE_HASHES, _fetch_pyodide)


def micropip() -> bytes:
    return _pinned(f"micropip {MICROPIP_VERSION}", {MICROPIP_WHEEL: MICROPIP_HASH}, _from_pip)[MICROPIP_WHEEL]


def _pinned(title: str, hashes: dict[str, str], fetch: Callable[[progress.Step], Files]) -> Files:
    files = {name: cache.load(f"downloads/{pinned}") or b"" for name, pinned in hashes.items()}
    if all(fingerprint(files[name]) == pinned for name, pinned in hashes.items()):
        return files
    try:
        with progress.step(f"Downloading {title}") as step:
            files = fetch(step)
    except (OSError, ValueError, http.client.HTTPException, subprocess.SubprocessError) as error:
        raise Red7Error(
            f"Could not download {title}: {str(error).rstrip('.')}. Check the connection and try again."
        ) from error
    for name, pinned in hashes.items():
        found = fingerprint(files.get(name, b""))
        if found != pinned:
            raise Red7Error(
                f"The download of {name} has the wrong hash (SHA-256 {found[:12]}, not {pinned[:12]}), so it "
                "was not used. A proxy or mirror may have changed it, or the connection cut it short."
            )
        cache.store(f"downloads/{pinned}", files[name])
    return files


def _fetch_pyodide(step: progress.Step) -> Files:
    mirror = os.environ.get("RED7_PYODIDE_URL")
    if not mirror and (npm := shutil.which("npm")):
        return _from_npm(npm)
    return _from_web(mirror or PYODIDE_CDN, step)


def _from_npm(npm: str) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        _run("npm", [npm, "pack", "--loglevel=error", f"pyodide@{PYODIDE_VERSION}"], scratch)
        try:
            with tarfile.open(Path(scratch, f"pyodide-{PYODIDE_VERSION}.tgz")) as tarball:
                members = {name: tarball.extractfile(f"package/{name}") for name in PYODIDE_HASHES}
                return {name: member.read() for name, member in members.items() if member}
        except (tarfile.TarError, KeyError, EOFError) as error:
            raise OSError("npm delivered a damaged package") from error


def _from_web(base_url: str, step: progress.Step) -> Files:
    files = {}
    received = 0
    for name in PYODIDE_HASHES:
        url = f"{base_url.rstrip('/')}/{name}"
        data = bytearray()
        try:
            with urllib.request.urlopen(url, timeout=_SILENCE_SECONDS) as response:
                while len(data) < _LARGEST_FILE and (chunk := response.read(1 << 16)):
                    data += chunk
                    received += len(chunk)
                    step.detail = f"({received / 1e6:.1f} MB)"
        except OSError as error:
            raise OSError(f"{url}: {getattr(error, 'reason', error)}") from error
        files[name] = bytes(data)
    return files


def _from_pip(_: progress.Step) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        # Without the Python version, pip would judge the wheel by this interpreter and refuse it.
        options = ["--no-deps", "--only-binary=:all:", f"--python-version={PYTHON_VERSION}", "--quiet"]
        command = [_python_with_pip(scratch), "-m", "pip", "download", "--disable-pip-version-check"]
        _run("pip", [*command, *options, f"micropip=={MICROPIP_VERSION}"], scratch)
        return {MICROPIP_WHEEL: Path(scratch, MICROPIP_WHEEL).read_bytes()}


def _python_with_pip(scratch: str) -> str:
    if importlib.util.find_spec("pip"):
        return sys.executable
    # pipx and uv install commands into environments that have no pip.
    _run("venv", [sys.executable, "-m", "venv", "env"], scratch)
    return str(Path(scratch, "env", "Scripts" if sys.platform == "win32" else "bin", "python"))


def _run(tool: str, command: list[str], folder: str) -> None:
    done = subprocess.run(
        command,
        cwd=folder,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=_TOOL_SECONDS,
        check=False,
    )
    if done.returncode:
        complaint = " ".join((done.stderr or done.stdout).split())
        raise OSError(f"{tool} said: {complaint[:300]}")
