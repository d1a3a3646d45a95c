"""What every measurement shares: a realistic host, a browser, and the rows of the report."""

import functools
import gzip
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import quantiles

from playwright.sync_api import Page, Playwright

from e2e import chromium
from e2e.host import Answer, Host


@dataclass(frozen=True)
class Row:
    """A line of the report. Only ratios have a limit, since times differ from one machine to the next."""

    what: str
    measured: str
    limit: str = ""
    met: bool = True


def judged(what: str, ratio: float, limit: float, detail: str) -> Row:
    return Row(what, f"{ratio:.2f} × ({detail})", f"{limit:.2f} ×", round(ratio, 2) <= limit)


def percentile(values: Sequence[float], rank: int) -> float:
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def pages_like_host(files: Mapping[str, bytes]) -> Host:
    """A host that, like GitHub Pages, gzips text and WebAssembly and lets browsers cache for ten minutes."""

    def as_pages_would(name: str, answer: Answer) -> Answer:
        status, headers, body = answer
        headers = headers | {"Cache-Control": "max-age=600"}
        if _compressible(name):
            return status, headers | {"Content-Encoding": "gzip"}, _gzipped(body)
        return status, headers, body

    for name in filter(_compressible, files):
        _gzipped(files[name])  # Now, so that no visit is timed with it.
    host = Host(files)
    host.tamper = as_pages_would
    return host


def _compressible(name: str) -> bool:
    return name.endswith((".html", ".js", ".mjs", ".json", ".svg", ".txt", ".wasm", ".webmanifest"))


@functools.cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)


@contextmanager
def browser_tab(playwright: Playwright, profile: str | None = None) -> Iterator[Page]:
    """A tab in a newly started browser, with a new profile unless one is given."""
    with tempfile.TemporaryDirectory() as scratch:
        context = playwright.chromium.launch_persistent_context(
            profile or scratch,
            executable_path=chromium.require(playwright, whole=True),
            args=chromium.FLAGS,
            viewport={"width": 1280, "height": 800},
        )
        try:
            context.set_default_timeout(120_000)
            yield context.pages[0]
        finally:
            context.close()
