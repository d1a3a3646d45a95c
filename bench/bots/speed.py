"""Time the expert's search in Pyodide under Chromium, beside CPython.

    python -m bench.bots.speed

It also checks that the two choose the same moves, and that the caches stop growing.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from bench.bots import workload
from bench.page.rig import browser_tab
from e2e.host import Host
from red7core.site import Sources, downloads
from red7core.site.files import zipped

TABLES = [("standard", 2), ("standard", 4), ("advanced", 2), ("actions", 2), ("actions", 4)]
TURNS = 100

_START = """async () => {
  const { loadPyodide } = await import("./pyodide.mjs");
  window.pyodide = await loadPyodide({ indexURL: "./" });
  pyodide.unpackArchive(await (await fetch("code.zip")).arrayBuffer(), "zip");
}"""


@contextmanager
def pyodide() -> Iterator[Callable[..., Any]]:
    """A way to call the workload's functions in a bare Pyodide page."""
    code = Sources.find().engine | {"workload.py": Path(workload.__file__).read_bytes()}
    files = downloads.PYODIDE.files() | {"index.html": b"<!doctype html>", "code.zip": zipped(code)}
    with Host(files) as host, sync_playwright() as playwright, browser_tab(playwright) as page:
        page.goto(host.url)
        page.evaluate(_START)

        def call(function: Callable[..., Any], *arguments: object) -> Any:
            line = f"import json, workload; json.dumps(workload.{function.__name__}(*{arguments!r}))"
            return json.loads(page.evaluate("(line) => pyodide.runPython(line)", line))

        yield call


def main() -> int:
    same = True
    with pyodide() as call:
        here, there = workload.rates(), call(workload.rates)
        for name in here:
            print(f"{name + ' a second':24} CPython {here[name]:8,.0f}   Pyodide {there[name]:8,.0f}")
        for table in TABLES:
            here, there = workload.turn_times(*table, TURNS), call(workload.turn_times, *table, TURNS)
            same &= here.pop("checksum") == there.pop("checksum")
            figures = (f"{name} {here[name]:.1f} / {there[name]:.1f}" for name in here)
            print("{} for {}, ms in CPython / Pyodide:".format(*table), ", ".join(figures))
    print("The same moves and chances in both:", "yes" if same else "NO")
    print("Blocks of memory after games 10 and 100: {:,} and {:,}".format(*workload.blocks_after([10, 100])))
    return 0 if same else 1


if __name__ == "__main__":
    sys.exit(main())
