"""A whole sentence with named arguments, which gettext puts into the reader's language when it is shown.

>>> str(ngettext("{name} has {count} card.", "{name} has {count} cards.", 2, name="Ann"))
'Ann has 2 cards.'

Babel finds the calls of `_`, `pgettext` and `ngettext`, so their texts must be literals. An argument may
be a message itself, such as a card's name. Where a language inflects such a name, its translation lists
the forms with `|` between them, and a sentence asks for the second with `{card:2}`. Written `{Card}`, the
argument `card` gets a capital, to open a sentence.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol


class Translations(Protocol):
    """The part of `gettext.NullTranslations` that messages use."""

    def gettext(self, message: str, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


_catalogue: Translations | None = None
_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\d))?\}")


def use_catalogue(catalogue: Translations | None) -> None:
    """Show all messages through a catalogue from now on, or with None, in English."""
    global _catalogue  # noqa: PLW0603
    _catalogue = catalogue


class Piece(NamedTuple):
    """A stretch of a sentence."""

    text: str
    subject: object = None
    """What the stretch names, such as a card, so that a page can draw it apart from the rest."""


class Message:
    """A text and its arguments. Equal messages mean the same, in whatever language they are shown."""

    __slots__ = ("arguments", "context", "plural", "subject", "text")

    def __init__(
        self,
        text: str,
        arguments: Mapping[str, object],
        *,
        plural: str = "",
        context: str = "",
        subject: object = None,
    ) -> None:
        self.text, self.arguments = text, arguments
        self.plural, self.context, self.subject = plural, context, subject

    def about(self, subject: object) -> Message:
        """The same message, marked as the name of something."""
        return Message(self.text, self.arguments, plural=self.plural, context=self.context, subject=subject)

    def pieces(self) -> list[Piece]:
        """The message in the reader's language, with the names inside it kept apart."""
        return list(self._pieces(form=1))

    def english(self) -> str:
        """The message as the library's errors and stored notes have it, whatever the reader's language."""
        return self._shown(None, form=1)

    def __str__(self) -> str:
        return self._shown(_catalogue, form=1)

    def __repr__(self) -> str:
        return f"<Message {self.english()!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> tuple[object, ...]:
        return self.text, self.context, *self.arguments.items()

    def _template(self, catalogue: Translations | None) -> str:
        if self.plural:
            count = self.arguments["count"]
            assert isinstance(count, int)
            if catalogue:
                return catalogue.ngettext(self.text, self.plural, count)
            return self.text if count == 1 else self.plural
        if not catalogue or not self.text:  # gettext keeps a catalogue's header under the empty text.
            return self.text
        return catalogue.pgettext(self.context, self.text) if self.context else catalogue.gettext(self.text)

    def _shown(self, catalogue: Translations | None, form: int) -> str:
        shown = ""
        for literal, name, wanted_form in _parsed(self._template(catalogue), form):
            shown += literal
            if name:
                value = self.arguments[name.lower()]
                text = value._shown(catalogue, wanted_form) if isinstance(value, Message) else str(value)
                shown += capitalised(text) if name[0].isupper() else text
        return shown

    def _pieces(self, form: int) -> Iterator[Piece]:
        for literal, name, wanted_form in _parsed(self._template(_catalogue), form):
            if literal:
                yield Piece(literal)
            if name:
                first, *rest = _pieces_of(self.arguments[name.lower()], wanted_form) or [Piece("")]
                yield first._replace(text=capitalised(first.text)) if name[0].isupper() else first
                yield from rest


def _pieces_of(argument: object, form: int) -> list[Piece]:
    if not isinstance(argument, Message):
        return [Piece(str(argument))]
    if argument.subject is None:
        return list(argument._pieces(form))
    return [Piece(argument._shown(_catalogue, form), argument.subject)]


def capitalised(text: Text) -> str:
    """A name, such as a card's, in the reader's language and fit to stand at the start of a line."""
    shown = str(text)
    return shown[:1].upper() + shown[1:]


@lru_cache(maxsize=2048)
def _parsed(template: str, form: int) -> tuple[tuple[str, str, int], ...]:
    """One form of a template, as runs of literal text, the argument that follows, and its form."""
    forms = template.split("|")
    parts = [*_PLACEHOLDER.split(forms[form - 1] if form <= len(forms) else forms[0]), "", ""]
    return tuple((parts[at], parts[at + 1], int(parts[at + 2] or form)) for at in range(0, len(parts), 3))


def _(text: str, /, **arguments: object) -> Message:
    """A message."""
    return Message(text, arguments)


def pgettext(context: str, text: str, /, **arguments: object) -> Message:
    """A message whose English is too short to tell a translator what it means."""
    return Message(text, arguments, context=context)


def ngettext(singular: str, plural: str, count: int, /, **arguments: object) -> Message:
    """A message that depends on a number, which it may show as `{count}`."""
    return Message(singular, {"count": count, **arguments}, plural=plural)


Text = Message | str
"""What can be shown: a message, or a user's own text, such as a name, which is never translated."""
