"""Text as people really type and save it."""

import codecs
import json
import re
import unicodedata
from itertools import accumulate
from typing import Any, Literal

# Control characters, lone surrogates, zero-width spaces and direction overrides. Joiners stay,
# because Persian, Indic scripts and emoji need them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff]"
)
_MARKS = re.compile("[\u200c-\u200f]")
_OTHER_LINE_BREAKS = re.compile("[\r\x0b\x85\u2028\u2029]")
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')
_BRACKET = re.compile(r"[][{}]")
_DEEPEST_JSON = 100
_LONGEST_WORD = 200
_WORDS = re.compile(rf"\S{{1,{_LONGEST_WORD}}}|\s+")


def tidy(text: str) -> str:
    """Put a name or a note on one line, with single spaces and nothing that could steer a terminal."""
    return _normalised("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def fold(text: str) -> str:
    """Reduce notation or a keyword to tidy lower case, with full-width characters made plain."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return tidy(_normalised("NFKC", _MARKS.sub("", text))).lower()


def split_lines(text: str) -> list[str]:
    """Split text as an editor would. A Windows line ending that was converted twice still ends one line."""
    return [part for line in text.split("\n") for part in _OTHER_LINE_BREAKS.split(line.rstrip("\r"))]


def decode(data: bytes) -> str:
    """Read a file in any of the encodings that text editors save in."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:  # UTF-16 without its mark: our files open with an ASCII character.
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")  # What Notepad calls ANSI.


def load_json(text: str) -> Any:
    """`json.loads` for text from outside. Raises ValueError.

    Some thousands of nested brackets overflow the browser's stack before Python notices, and that ends
    Pyodide for good. So the depth is checked first.
    """
    if text.count("[") + text.count("{") > _DEEPEST_JSON:
        brackets = _BRACKET.findall(_JSON_STRING.sub("", text))
        if any(depth > _DEEPEST_JSON for depth in accumulate(1 if each in "[{" else -1 for each in brackets)):
            raise ValueError("The JSON is nested too deeply.")
    return json.loads(text)


def _normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Normalise a word at a time, since the cost grows with the square of a run of accents."""
    words = [text] if len(text) <= _LONGEST_WORD or text.isascii() else _WORDS.findall(text)
    return "".join(unicodedata.normalize(form, word) for word in words)
