"""The styles and scripts hold to Safari 16.4, Firefox 115 and Chrome 112.

No such browser is run here. The sources are searched for the features that one of them lacks.
"""

import re
from pathlib import Path

import pytest

WEB = Path(__file__).parent.parent / "web"

# Each feature's pattern, and a line that uses it.
NEWER_CSS = {
    r"light-dark\(": "a { color: light-dark(#000, #fff) }",
    r":has\(": "a:has(b) { top: 0 }",
    r"&|\{[^{}]*;[^{}]*\{": "a { top: 0; b { top: 0 } }",  # Nested rules.
    r"@(scope|starting-style|view-transition|position-try|function)\b": "@starting-style { a { top: 0 } }",
    r"@container[^{]*(style|scroll-state)\(": "@container style(--a: 1) { a { top: 0 } }",
    r"(?<!gradient)\(\s*from\s": "a { color: rgb(from red r g b) }",
    r"(?<![\w-])(abs|sign|round|mod|rem|pow|sqrt|hypot)\(": "a { top: abs(1px) }",
    r"(?<![\w-])(linear|if|anchor|calc-size|sibling-\w+)\(": "a { top: anchor(top) }",
    r"\d(r?lh|cap|rex|rch)\b": "a { height: 2lh }",
    r":(popover-open|user-(in)?valid|open|state\(|dir\()": "a:open { top: 0 }",
    r"::(details-content|view-transition)": "::details-content { top: 0 }",
    r"\bsubgrid\b": "a { grid-template-rows: subgrid }",
    r"(?<![\w-])(field-sizing|transition-behavior|animation-timeline|anchor-name|interpolate-size"
    r"|content-visibility|text-box|zoom|offset-path|white-space-collapse)\s*:": "a { zoom: 2 }",
    # Safari needs these repeated with a prefix.
    r"(?<![\w-])(user-select|backdrop-filter|mask(-image)?)\s*:(?![^}]*-webkit-\1)": "a { mask: none }",
}
NEWER_JAVASCRIPT = {
    r"\b(Object|Map)\.groupBy\b": "Object.groupBy(cards, colour)",
    r"\bPromise\.(withResolvers|try)\b": "Promise.withResolvers()",
    r"\b(Array\.fromAsync|URL\.(canParse|parse)|AbortSignal\.any|Iterator\.)": "URL.parse(a)",
    r"\.(union|intersection|difference|isSubsetOf|isWellFormed|toBase64|fromBase64|toHex)\(": "a.union(b)",
    r"\.(checkVisibility|showPopover|startViewTransition|setHTMLUnsafe|bytes)\(": "response.bytes()",
    r"\b(requestIdleCallback|scheduler\.\w+)\(": "requestIdleCallback(save)",
    r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray)\(": "map.keys().map(f)",
}


def newer(source, features):
    code = re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", source, flags=re.DOTALL)
    return [found[0] for pattern in features for found in re.finditer(pattern, code)]


@pytest.mark.parametrize(("suffix", "features"), [("css", NEWER_CSS), ("js", NEWER_JAVASCRIPT)])
def test_nothing_needs_a_newer_browser(suffix, features):
    found = {path.name: newer(path.read_text("utf-8"), features) for path in WEB.rglob(f"*.{suffix}")}
    assert found
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize(("pattern", "example"), [*NEWER_CSS.items(), *NEWER_JAVASCRIPT.items()])
def test_each_newer_feature_would_be_found(pattern, example):
    assert newer(example, [pattern])


def test_the_light_theme_opts_out_of_automatic_dark_mode():
    schemes = re.findall(r" color-scheme: ([^;]+);", (WEB / "styles/theme.css").read_text("utf-8"))
    assert set(schemes) == {"dark", "only light"}
