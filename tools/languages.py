"""Keeps the catalogues in step with the game's English.

python run.py languages          extract the messages, update every catalogue, and list what each lacks
python run.py languages CODE     the same, after starting a catalogue for a new language, such as `it`
"""

import argparse
import io
import re
import sys
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import PoFileError, read_po, write_po

from red7core.site.catalogues import PLACEHOLDER, faults, forms_of
from red7core.site.phrases import TAG, Markup
from red7core.site.sources import CATALOGUES

ROOT = Path(__file__).parents[1]
TEMPLATE = CATALOGUES / "red7.pot"
PSEUDO = "el-XA"
"""The pseudo-language. It passes for a kind of Greek, so that its dates have no Latin letters either."""

_EXTRACTORS = {".py": "python", ".js": "javascript"}
_DISGUISE = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒĝĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŤÚṼŴẊÝŽ",
)


def template() -> Catalog:
    """Every message in the sources. Each names its files but no lines, which would change all the time."""
    catalog = Catalog()
    for path in sorted([*(ROOT / "red7core").rglob("*"), *(ROOT / "web").rglob("*")], key=Path.as_posix):
        for text, context, comments in _messages_in(path):
            place = [(path.relative_to(ROOT).as_posix(), 0)]
            notes = [comment.removeprefix("Translators:").strip() for comment in comments]
            catalog.add(text, locations=place, auto_comments=notes, context=context or None)
    return catalog


def _messages_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], str | None, list[str]]]:
    if path.suffix == ".html":
        for phrase in Markup(path.read_text("utf-8")).phrases():
            yield phrase.text, phrase.context, []
    elif extractor := _EXTRACTORS.get(path.suffix):
        with path.open("rb") as source:
            for _line, text, comments, context in extract(extractor, source, comment_tags=["Translators:"]):
                yield text, context, comments


def written(catalog: Catalog) -> bytes:
    """A catalogue as a .po file, or with no language, as the .pot."""
    for message in catalog:
        # Babel guesses at these, and editors would then refuse a form such as {card:2}.
        message.flags -= {"python-format", "python-brace-format"}
    file = io.BytesIO()
    write_po(
        file, catalog, width=110, omit_header=not catalog.locale, ignore_obsolete=True, include_lineno=False
    )
    return file.getvalue()


def read(path: Path) -> Catalog:
    return read_po(io.StringIO(path.read_text("utf-8-sig")), abort_invalid=True)


def new_catalogue(code: str) -> Catalog:
    locale = Locale.parse(code.replace("-", "_"))
    name = locale.get_display_name() or code
    return Catalog(
        locale,
        project="Red7",
        version="1",
        header_comment=f"# Red7 in {locale.english_name}. See docs/languages.md.",
        last_translator="none",
        language_team=name[0].upper() + name[1:],  # Settings shows this.
        msgid_bugs_address="none",
        fuzzy=False,
    )


def problems(catalog: Catalog, wanted: Catalog) -> Iterator[str]:
    """All that keeps a catalogue from being complete and right."""
    translations = [text for message in catalog if message.id for text in forms_of(message.string)]
    most_forms = max((text.count("|") + 1 for text in translations), default=1)
    for english in wanted:
        if english.id:
            message = catalog.get(english.id, english.context)
            for problem in _problems(english, message, catalog, most_forms):
                yield f"{forms_of(english.id)[0]!r} {problem}"


def _problems(english: Message, message: Message | None, catalog: Catalog, most_forms: int) -> Iterator[str]:
    texts = forms_of(message.string) if message and message.id == english.id else []
    if not message or not all(texts) or len(texts) != (catalog.num_plurals if english.pluralizable else 1):
        yield "is not translated"
        return
    if message.fuzzy:
        yield "is marked as fuzzy: check it, then delete that mark"
    singular, plural, *_ = *forms_of(english.id), ""
    form_for = c2py(catalog.plural_expr)
    for index, text in enumerate(texts):
        yield from faults(singular, plural, text)
        if any(int(form) > most_forms for form in re.findall(r"\{\w+:(\d)\}", text)):
            yield "asks for a form that no word has"
        numbers = [number for number in range(1, 200) if form_for(number) == index]
        if "{count}" in plural and "{count}" not in text and len(numbers) > 1:
            yield f"lacks {{count}} in the form for both {numbers[0]} and {numbers[1]}"


def pseudo_catalogue() -> bytes:
    """English with an accent on every letter, and two fifths longer: what stays plain is untranslated."""

    def disguised(text: str) -> str:
        pieces = re.finditer(f"{PLACEHOLDER.pattern}|{TAG.pattern}|(?P<word>[A-Za-z]+)|.", text, re.DOTALL)
        return "".join(
            (word + word[-1] * round(len(word) * 0.4)).translate(_DISGUISE)
            if (word := piece["word"])
            else piece[0]
            for piece in pieces
        )

    catalog = new_catalogue("el")
    for message in template():
        if message.id:
            texts = tuple(map(disguised, forms_of(message.id)))
            catalog.add(message.id, texts if message.pluralizable else texts[0], context=message.context)
    return written(catalog)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("code", nargs="?", help="a new language's tag, such as it or zh-Hant")
    code = parser.parse_args().code
    try:
        catalogs = {path: read(path) for path in sorted(CATALOGUES.glob("*.po"))}
        if code:
            new = new_catalogue(code)
            catalogs.setdefault(CATALOGUES / f"{str(new.locale).replace('_', '-')}.po", new)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        parser.error(str(error))
    wanted = template()
    TEMPLATE.write_bytes(written(wanted))
    complete = True
    for path, catalog in catalogs.items():
        catalog.update(wanted, update_creation_date=False)
        path.write_bytes(written(catalog))
        found = list(problems(catalog, wanted))
        print(
            f"{path.relative_to(ROOT)}: {f'{len(found)} to mend' if found else 'complete'}",
            *found[:20],
            sep="\n  ",
        )
        complete = complete and not found
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
