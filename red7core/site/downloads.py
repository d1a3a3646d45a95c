"""Other people's code that the site needs: pinned, fetched once, and checked against its hashes."""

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
from dataclasses import dataclass
from pathlib import Path

from red7core.errors import Red7Error
from red7core.site import cache
from red7core.site.files import Files, fingerprint

PYTHON_VERSION = "3.14"
CDN = "https://cdn.jsdelivr.net/npm/"  # It serves the files of npm's packages as they are.

_SILENCE_SECONDS = 30
_TOOL_SECONDS = 900
_LARGEST_FILE = 50_000_000
_FAILURES = (OSError, ValueError, http.client.HTTPException, subprocess.SubprocessError)


@dataclass(frozen=True)
class NpmPackage:
    name: str
    version: str
    hashes: dict[str, str]
    """The SHA-256 of each file that is used."""

    def files(self) -> Files:
        return _pinned(f"{self.name} {self.version}", self.hashes, self._fetch)

    def _fetch(self) -> Files:
        short_name = self.name.rpartition("/")[2].upper().replace("-", "_")
        if mirror := os.environ.get(f"RED7_{short_name}_URL"):
            return self._from_web(mirror)
        cdn = f"{CDN}{self.name.lower()}@{self.version}"
        if not (npm := shutil.which("npm")):
            return self._from_web(cdn)
        try:
            return self._from_npm(npm)
        except _FAILURES as npm_error:
            try:
                return self._from_web(cdn)
            except _FAILURES as web_error:
                raise OSError(f"{npm_error}. Nor did it come without npm: {web_error}") from web_error

    def _from_npm(self, npm: str) -> Files:
        with tempfile.TemporaryDirectory() as scratch:
            # The user's own settings for npm might send the package elsewhere, or nowhere.
            options = ["--pack-destination=.", "--dry-run=false", "--loglevel=error"]
            _run("npm", [npm, "pack", *options, f"{self.name.lower()}@{self.version}"], scratch)
            try:
                with tarfile.open(next(Path(scratch).glob("*.tgz"))) as tarball:
                    members = {name: tarball.extractfile(f"package/{name}") for name in self.hashes}
                    return {name: member.read() for name, member in members.items() if member}
            except (tarfile.TarError, KeyError, EOFError, StopIteration) as error:
                raise OSError("npm delivered a damaged package") from error

    def _from_web(self, folder: str) -> Files:
        files = {}
        for name in self.hashes:
            url = f"{folder.rstrip('/')}/{name}"
            try:
                with urllib.request.urlopen(url, timeout=_SILENCE_SECONDS) as response:
                    files[name] = response.read(_LARGEST_FILE)
            except OSError as error:
                cause = getattr(error, "reason", error)
                advice = "" if hasattr(error, "code") else ". Check the connection and try again"
                raise OSError(f"{url}: {cause}{advice}") from error
        return files


@dataclass(frozen=True)
class PyPiWheel:
    name: str
    version: str
    sha256: str

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.version}-py3-none-any.whl"

    def data(self) -> bytes:
        files = _pinned(f"{self.name} {self.version}", {self.file_name: self.sha256}, self._fetch)
        return files[self.file_name]

    def _fetch(self) -> Files:
        with tempfile.TemporaryDirectory() as scratch:
            # With its hash, since the user's settings for pip may insist on one.
            wanted = f"{self.name}=={self.version} --hash=sha256:{self.sha256}"
            Path(scratch, "wanted.txt").write_text(wanted, "utf-8")
            # Without the Python version, pip would judge the wheel by this interpreter, and might refuse it.
            options = ["--no-deps", "--only-binary=:all:", f"--python-version={PYTHON_VERSION}", "--dest=."]
            pip = [_python_with_pip(scratch), "-m", "pip", "--quiet", "--disable-pip-version-check"]
            _run("pip", [*pip, "download", *options, "--requirement=wanted.txt"], scratch)
            return {self.file_name: Path(scratch, self.file_name).read_bytes()}


# 314.0.8 crashes on iOS 18: it dropped a guard, which a test looks for in whichever version is pinned.
PYODIDE = NpmPackage(
    "Pyodide",
    "314.0.7",
    {
        "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
        "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
        "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
        "python_stdlib.zip": "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
    },
)
NOSTR_TOOLS = NpmPackage(
    "nostr-tools",
    "2.26.1",
    {
        "lib/nostr.bundle.js": "e90f7f4d72b7ae8e165c131f232b35d79b6e42804fbbe59495e78e60263b83c6",
        "LICENSE": "f0510d3b9d1223c45e8fdd2b49270ec8734fff491c7f7d1b948ee70162e1ceff",
    },
)
SECP256K1 = NpmPackage(
    "@noble/secp256k1",
    "3.2.0",
    {
        "index.js": "ba5aadb469e9208f2da1c9878ab6bb93d2c894f84e6c7ebf9dbf9462741b9fb7",
        "LICENSE": "394c2e6e5552e5dba202bee6390b9d6aa2754d657f5b9869e83b3d265a315501",
    },
)
MICROPIP = PyPiWheel("micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3")
QRCODEGEN = PyPiWheel(
    "qrcodegen", "1.8.0", "06bf87021bc351f1c6e722ac67db8a059c4fe27bbfbca39ed7a9a2364abdd7a6"
)
# The build itself reads the catalogues with this one.
BABEL = PyPiWheel("babel", "2.19.0", "6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b")


def _pinned(title: str, hashes: dict[str, str], fetch: Callable[[], Files]) -> Files:
    cached = {name: data for name, pinned in hashes.items() if (data := cache.load(f"pinned/{pinned}"))}
    if cached.keys() == hashes.keys():
        return cached
    cache.say(f"Downloading {title}...")
    try:
        files = fetch()
    except _FAILURES as error:
        raise Red7Error(f"Could not download {title}: {str(error).rstrip('.')}.") from error
    for name, pinned in hashes.items():
        found = fingerprint(files.get(name, b""))
        if found != pinned:
            raise Red7Error(
                f"The download of {name} has the wrong hash (SHA-256 {found[:12]}, not {pinned[:12]}), so it "
                "was not used. A proxy or mirror may have changed it, or the connection cut it short."
            )
        cache.store(f"pinned/{pinned}", files[name])
    return files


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
        # That setting guards against installing, and nothing is installed here.
        env=os.environ | {"PIP_REQUIRE_VIRTUALENV": "false", "PIP_REQUIRE_VENV": "false"},
        capture_output=True,
        text=True,
        errors="replace",
        timeout=_TOOL_SECONDS,
        check=False,
    )
    if done.returncode:
        complaint = " ".join((done.stderr or done.stdout).split())
        raise OSError(f"{tool} said: {complaint[:300].rstrip('.')}")
