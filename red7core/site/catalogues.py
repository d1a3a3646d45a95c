"""Reads a language's .po file, checks it, and makes the forms of it that the page uses."""

import atexit
import functools
import io
import re
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from gettext import GNUTranslations

from red7core import __version__
from red7core.errors import Red7Error
from red7core.site import cache
from red7core.site.downloads import BABEL
from red7core.site.files import fingerprint
from red7core.site.phrases import TAG, Phrase

PLACEHOLDER = re.compile(r"\{(\w+)(?::\d)?\}")
_SAID_IN_SCRIPT = re.compile(r'\b_\("([^"]+)"')


class Catalogue:
    """One language. A message that it lacks, or marks as fuzzy, stays in English."""

    def __init__(self, code: str, source: bytes) -> None:
        place = f"catalogues/{__version__}-{fingerprint(source)}.mo"
        self.compiled = cache.remembered(place, lambda: _compile(code, source))
        """The .mo file, for Python's gettext."""
        self._words = GNUTranslations(io.BytesIO(self.compiled))
        self.name = self._words.info().get("language-team", code)
        """What the language calls itself."""

    def translate(self, phrase: Phrase) -> str:
        """A phrase of the markup. If Python inflects the same word, this is its first form."""
        text, context = phrase
        return (self._words.pgettext(context, text) if context else self._words.gettext(text)).partition("|")[
            0
        ]

    def used_in(self, scripts: str) -> dict[str, str]:
        """The translations of the messages that some JavaScript says."""
        return {text: self.translate(Phrase(text)) for text in _SAID_IN_SCRIPT.findall(scripts)}


def _compile(code: str, source: bytes) -> bytes:
    _provide_babel()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import PoFileError, read_po

    try:
        catalog = read_po(io.StringIO(source.decode("utf-8-sig")), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise Red7Error(f"The catalogue {code}.po cannot be read: {error}") from error
    for message in catalog:
        singular, plural, *_ = *forms_of(message.id), ""
        if singular and not message.fuzzy:
            for text in filter(None, forms_of(message.string)):
                for fault in faults(singular, plural, text):
                    raise Red7Error(f"{code}.po, line {message.lineno}: {text!r} {fault}.")
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    return compiled.getvalue()


def forms_of(texts: str | Sequence[str] | None) -> list[str]:
    """A message or its translation: one text, or one for each plural form."""
    return [texts or ""] if isinstance(texts, str | None) else list(texts)


@functools.cache
def _provide_babel() -> None:
    """Make the pinned Babel importable until Python ends, since a build must work with nothing installed."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    zipfile.ZipFile(io.BytesIO(BABEL.data())).extractall(folder)
    sys.path.insert(0, folder)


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
