"""Precompiles Python for the browser, which more than halves the time to start.

Only Pyodide's own Python can write its bytecode, so the work is done under Node and then cached.
"""

import importlib.util
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from red7core.site import cache
from red7core.site.downloads import MICROPIP, PYODIDE
from red7core.site.files import Files, fingerprint, unzip, zipped
from red7core.site.stdlib import Survey
from red7core.site.wheels import Wheel

_JOB_FILES = ("in_pyodide.mjs", "in_pyodide.py", "imports.py")
_JOB_SECONDS = 600


class CannotCompileError(Exception):
    """There is no Node that can run Pyodide. The site can still be built, from source."""


class Compiler:
    def __init__(self, pyodide: Files, micropip: Files) -> None:
        self._tools = pyodide | {name: Path(__file__).with_name(name).read_bytes() for name in _JOB_FILES}
        jobs = b"".join(self._tools[name] for name in _JOB_FILES)
        self._folder = f"bytecode/{PYODIDE.version}-{MICROPIP.version}-{fingerprint(jobs)[:8]}"
        runtime = unzip(
            cache.remembered(f"{self._folder}/runtime.zip", lambda: self._survey_runtime(micropip))
        )
        self.stdlib = unzip(runtime["python_stdlib.out.zip"])
        self.micropip = unzip(runtime["micropip.out.zip"])
        self.survey = Survey(**json.loads(runtime["survey.out.json"]))
        self._tools["python_stdlib.zip"] = runtime["python_stdlib.out.zip"]  # Later jobs start sooner too.

    def compile(self, files: Files) -> Files:
        """The same files, with a .pyc in place of each .py."""
        sources = {name: data for name, data in files.items() if name.endswith(".py")}
        places = {
            name: f"{self._folder}/{fingerprint(name.encode() + source)[:32]}.pyc"
            for name, source in sources.items()
        }
        compiled = {name: code for name, place in places.items() if (code := cache.load(place))}
        if changed := {name: source for name, source in sources.items() if name not in compiled}:
            cache.say("Compiling the game...")
            fresh = unzip(self._run("compile_ours", {"ours.zip": zipped(changed)})["ours.out.zip"])
            for name in changed:
                compiled[name] = fresh[f"{name}c"]
                cache.store(places[name], compiled[name])
        others = {name: data for name, data in files.items() if name not in sources}
        return others | {f"{name}c": code for name, code in compiled.items()}

    def _survey_runtime(self, micropip: Files) -> bytes:
        sample = Wheel("sample", {"sample.pyc": b""})
        _find_node()  # Announce no step that cannot begin.
        cache.say("Compiling Python's library (only this once)...")
        inputs = {"micropip.zip": zipped(micropip), sample.file_name: sample.packed()}
        return zipped(self._run("survey_runtime", inputs))

    def _run(self, job: str, inputs: Files) -> Files:
        with tempfile.TemporaryDirectory() as scratch:
            for name, data in (self._tools | inputs).items():
                Path(scratch, name).write_bytes(data)
            command = [_find_node(), "in_pyodide.mjs", job]
            try:
                subprocess.run(command, cwd=scratch, capture_output=True, timeout=_JOB_SECONDS, check=True)
            except subprocess.CalledProcessError as error:
                complaint = error.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200]
                raise CannotCompileError(f"Node could not run Pyodide ({complaint})") from error
            except (OSError, subprocess.TimeoutExpired) as error:
                raise CannotCompileError(f"Node could not run Pyodide ({error})") from error
            return {path.name: path.read_bytes() for path in Path(scratch).glob("*.out.*")}


def _find_node() -> str:
    node = shutil.which("node")
    if not node and (playwright := importlib.util.find_spec("playwright")) and playwright.origin:
        # Whoever runs the tests has this one, so they test the same site with or without a Node of their own.
        node = shutil.which("node", path=Path(playwright.origin).with_name("driver"))
    if not node:
        raise CannotCompileError("Node was not found")
    return node
