"""What each of the loader's and the build's shortcuts saves: the start without it, beside the usual start.

    python -m bench.page.shortcuts [--rounds N]

A shortcut that saves less than a twentieth of both visits is not worth its code.
"""

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from statistics import median
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from bench.page.opening import Visit, visit_twice
from bench.page.rig import pages_like_host
from red7core.site import Config, hosted_site
from red7core.site.bytecode import CannotCompileError
from red7core.site.files import Files
from red7core.site.sources import Sources
from red7core.site.stdlib import Survey


def _site(sources: Sources | None = None) -> Files:
    return hosted_site(sources, Config(relays=()))


def _without_bytecode() -> Files:
    with patch("red7core.site.payload.Compiler", side_effect=CannotCompileError("Nothing is compiled")):
        return _site()


def _with_whole_library() -> Files:
    with patch.object(Survey, "needed_for", lambda survey, _imports: set(survey.imports)):
        return _site()


def _with_one_wheel() -> Files:
    with patch("red7core.site.wheels.is_later", return_value=False):
        return _site()


def _with_loader_changed(old: bytes, new: bytes) -> Files:
    sources = Sources.find()
    loader = sources.file("loader/start.js")
    assert old in loader
    return _site(replace(sources, web=sources.web | {"loader/start.js": loader.replace(old, new)}))


WITHOUT: dict[str, Callable[[], Files]] = {
    "Python is precompiled, and its library trimmed": _without_bytecode,
    "The standard library is trimmed": _with_whole_library,
    "Most code waits in a second wheel": _with_one_wheel,
    "What micropip installed is kept": lambda: _with_loader_changed(b"build.installed[name]", b"null"),
    "No garbage is collected while starting": lambda: _with_loader_changed(b"gc.disable()", b"pass"),
}


def _row(name: str, without: list[dict[str, Visit]], usual: list[dict[str, Visit]]) -> str:
    pairs = list(zip(without, usual, strict=True))
    ratios = [
        *(median(one[kind].seconds / other[kind].seconds for one, other in pairs) for kind in usual[0]),
        without[0]["first"].sent_early / usual[0]["first"].sent_early,
    ]
    return f"| {name} | {' | '.join(f'{ratio - 1:+.0%}' for ratio in ratios)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    with sync_playwright() as playwright, ExitStack() as stack:
        hosts = [stack.enter_context(pages_like_host(build())) for build in (_site, *WITHOUT.values())]
        visits = [[visit_twice(playwright, host) for host in hosts] for _ in range(rounds)]
    usual, *others = map(list, zip(*visits, strict=True))
    print("| Without this | First visit | Repeat visit | Download |\n|---|--:|--:|--:|")
    for name, without in zip(WITHOUT, others, strict=True):
        print(_row(name, without, usual))


if __name__ == "__main__":
    main()
