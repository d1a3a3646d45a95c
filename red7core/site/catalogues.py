"""Reads a language's .po file, checks it, and makes the forms of it that the page uses."""

import functools
import re
import types
from collections.abc import Iterator
from typing import Any

from red7core.errors import Red7Error
from red7core.site.downloads import POLIB
from red7core.site.files import unzip
from red7core.site.phrases import TAG, Phrase

PLACEHOLDER = re.compile(r"\{(\w+)(?::\d)?\}")


class Catalogue:
    """One language. A message that it lacks, or marks as fuzzy, stays in English."""

    def __init__(self, code: str, source: bytes) -> None:
        self.code = code
        try:
            self._file = _polib().pofile(source.decode("utf-8-sig"), encoding="utf-8")
        except (OSError, ValueError) as error:
            raise Red7Error(f"The catalogue {code}.po cannot be read: {error}") from error
        self.name: str = self._file.metadata.get("Language-Team", code)
        """What the language calls itself."""
        self._texts: dict[Phrase, str] = {}
        for entry in self._file.translated_entries():
            for text in list(entry.msgstr_plural.values()) or [entry.msgstr]:
                for fault in faults(entry.msgid, entry.msgid_plural, text):
                    raise Red7Error(f"{code}.po, line {entry.linenum}: {text!r} {fault}.")
            self._texts[Phrase(entry.msgid, entry.msgctxt or "")] = entry.msgstr

    def translate(self, phrase: Phrase) -> str:
        """A phrase of the markup. If Python inflects the same word, this is its first form."""
        return (self._texts.get(phrase) or phrase.text).partition("|")[0]

    def used_in(self, scripts: str) -> dict[str, str]:
        """The translations of the messages that some JavaScript says."""
        return {
            phrase.text: self.translate(phrase)
            for phrase in self._texts
            if not phrase.context and f'_("{phrase.text}"' in scripts
        }

    def compiled(self) -> bytes:
        """The .mo file, for Python's gettext."""
        return bytes(self._file.to_binary())


def faults(english: str, english_plural: str, translation: str) -> Iterator[str]:
    """What is wrong with the placeholders and tags of a translation, in any of its forms."""
    needed = _names(english)
    allowed = needed | _names(english_plural) | ({"count"} if english_plural else set())
    if english_plural:
        # A language may say "a card" for "1 card".
        needed &= _names(english_plural) - {"count"}
    for form in translation.split("|"):
        names = _names(form)
        yield from (f"has {{{name}}}, which the English does not" for name in sorted(names - allowed))
        yield from (f"lacks {{{name}}}" for name in sorted(needed - names))
        if re.search("[{}]", PLACEHOLDER.sub("", form)) and not re.search(
            "[{}]", PLACEHOLDER.sub("", english)
        ):
            yield "has a brace that is not part of a placeholder"
        if _nesting(form) != _nesting(english):
            yield "does not have the same tags as the English, each inside the same other"


def _names(text: str) -> set[str]:
    """The arguments that a message shows. `{Card}` is the argument `card`, with a capital."""
    return {name.lower() for name in PLACEHOLDER.findall(text)}


def _nesting(text: str) -> list[tuple[str, ...]] | None:
    """Each tag with those around it, in any order. None if they do not pair up."""
    found = []
    around: list[str] = []
    for closes, name, empty in TAG.findall(text):
        if not closes:
            found.append((*around, name + empty))
            around += [] if empty else [name]
        elif not around or around.pop() != name:
            return None
    return None if around else sorted(found)


@functools.cache
def _polib() -> Any:
    """polib, from its pinned wheel, since a build must work with nothing installed."""
    module = types.ModuleType("polib")
    exec(compile(unzip(POLIB.data())["polib.py"], "polib.py", "exec"), module.__dict__)
    return module
