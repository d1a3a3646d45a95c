"""The files that the loader fetches to start Python, each under the name of its role there."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from red7core.errors import Red7Error
from red7core.site import cache, downloads, progress, wheel
from red7core.site.bytecode import CannotCompileError, Compiler
from red7core.site.files import Files, fingerprint, gzipped, unzip, zipped
from red7core.site.imports import imports, module_name
from red7core.site.sources import Sources

_PREAMBLE = Path(__file__).with_name("sitecustomize.py")


class Part(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Payload:
    parts: dict[str, Part]
    lock: dict[str, object]  # Pyodide's lock file, less the hundreds of packages that the site does not have.


class _Python(NamedTuple):
    stdlib: Files
    micropip: Files
    ours: Files


def payload(sources: Sources) -> Payload:
    pyodide = downloads.pyodide()
    micropip = {name: data for name, data in unzip(downloads.micropip()).items() if name.endswith(".py")}
    ours = sources.engine | sources.page
    try:
        python, compiled = _precompiled(pyodide, micropip, ours), True
    except CannotCompileError as reason:
        progress.say(
            f"{reason}, so the site will start more slowly. Install Node 20 or later to speed it up."
        )
        python, compiled = _Python(unzip(pyodide["python_stdlib.zip"]), micropip, ours), False
    engine = {name: data for name, data in python.ours.items() if name.startswith("red7core/")}
    page = {name: data for name, data in python.ours.items() if name not in engine}
    parts = {
        # As .js, because some hosts give .mjs a type that browsers refuse to run.
        "api": Part("pyodide.js", pyodide["pyodide.mjs"]),
        "glue": Part("pyodide.asm.js", pyodide["pyodide.asm.mjs"]),
        "wasm": Part("pyodide.asm.wasm", pyodide["pyodide.asm.wasm"]),
        # Gzip around a plain zip is smaller than a compressed zip, and the browser unpacks it, not Python.
        # Not named .gz, which some hosts take as leave to unpack it on the way.
        "stdlib": Part("stdlib.zip.gzip", gzipped_once(zipped(python.stdlib))),
        "micropip": Part("micropip.zip.gzip", gzipped_once(zipped(python.micropip))),
        "page": Part("page.zip.gzip", gzipped(zipped(page))),
        "engine": Part(*wheel.pack(engine, sources.version, compiled)),
    }
    return Payload(parts, {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}})


def gzipped_once(data: bytes) -> bytes:
    """For large files that seldom change."""
    return cache.remembered(f"gzip/{fingerprint(data)}", lambda: gzipped(data))


def _precompiled(pyodide: Files, micropip: Files, ours: Files) -> _Python:
    our_imports = _all_imports(ours)
    compiler = Compiler(pyodide, micropip)
    needed = compiler.survey.needed_for(our_imports)
    stdlib = {name: code for name, code in compiler.stdlib.items() if module_name(name) in needed}
    compiled = compiler.compile(ours | {_PREAMBLE.name: _PREAMBLE.read_bytes()})
    stdlib[f"{_PREAMBLE.name}c"] = compiled.pop(f"{_PREAMBLE.name}c")
    return _Python(
        stdlib=stdlib,
        micropip={name: code for name, code in compiler.micropip.items() if module_name(name) in needed},
        ours=compiled,
    )


def _all_imports(files: Files) -> set[str]:
    try:
        return {module for name in files if name.endswith(".py") for module in imports(name, files[name])}
    except SyntaxError as error:
        raise Red7Error(f"{error.filename}, line {error.lineno}: {error.msg}.") from error
