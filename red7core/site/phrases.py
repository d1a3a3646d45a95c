"""Finds the sentences in the page's markup, and tells the loader how to put translations in their places.

A sentence is a run of text together with the emphasis and links inside it. Its message shows their tags, but
not their attributes: `Press <kbd>P</kbd>, then <kbd2>E</kbd2>.` A translation can move those tags about, but
can add none, because the loader only rearranges the elements that are there (see web/loader/language.js).

`translate="no"` keeps an element out, and `data-context="…"` tells a translator what a lone word means.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import groupby
from typing import NamedTuple

Content = list["str | list[int | Content]"]
"""An element's texts, and its children as [index] or, with new content of their own, [index, content]."""

TAG = re.compile(r"<(/?)([a-z]+\d*)(/?)>")

_SPOKEN_ATTRIBUTES = ("alt", "aria-label", "aria-roledescription", "aria-description", "placeholder", "title")
_IN_SENTENCES = {
    "a",
    "abbr",
    "b",
    "br",
    "code",
    "em",
    "i",
    "kbd",
    "output",
    "small",
    "span",
    "strong",
    "time",
}
_NOT_READ = {"noscript", "script", "style", "textarea"}
_EMPTY = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
_SPACE = re.compile(r"[ \t\r\n]+")
_WORD = re.compile(r"[^\W\d_]{2}")  # A lone letter is a key, which is the same in every language.


class Phrase(NamedTuple):
    text: str
    context: str = ""


Translate = Callable[[Phrase], str]


@dataclass(eq=False)
class _Element:
    tag: str
    attributes: dict[str, str]
    position: int
    """Where the name in its start tag ends."""
    index: int
    """Its place among its parent's elements."""
    nodes: list[_Element | str] = field(default_factory=list)

    @property
    def is_read(self) -> bool:
        return self.tag not in _NOT_READ and self.attributes.get("translate") != "no"

    @property
    def has_words(self) -> bool:
        return self.is_read and any(map(_has_words, self.nodes))


class Markup:
    """A page, or a part of one."""

    def __init__(self, html: str) -> None:
        self._html = html
        self._root = _Parser(html).root

    def phrases(self) -> list[Phrase]:
        """All that there is to translate, in order."""
        found: list[Phrase] = []

        def note(phrase: Phrase) -> str:
            found.append(phrase)
            return phrase.text

        self.translated(note)
        return found

    def marked(self) -> str:
        """The markup, with a number on each element that has something to translate."""
        pieces, done = [], 0
        for number, (element, _) in enumerate(_changes(self._root, lambda phrase: phrase.text)):
            pieces += [self._html[done : element.position], f' data-t="{number}"']
            done = element.position
        return "".join([*pieces, self._html[done:]])

    def translated(self, translate: Translate) -> list[dict[str, object]]:
        """The new `attributes` and `content` of each numbered element."""
        return [change for _, change in _changes(self._root, translate)]


def _changes(
    element: _Element, translate: Translate, *, in_sentence: bool = False
) -> Iterator[tuple[_Element, dict[str, object]]]:
    if not element.is_read and element.tag != "textarea":
        return
    context = element.attributes.get("data-context", "")
    change: dict[str, object] = {}
    spoken = ("content",) if element.attributes.get("name") == "description" else _SPOKEN_ATTRIBUTES
    texts = {name: text for name in spoken if _has_words(text := element.attributes.get(name, ""))}
    if texts:
        change["attributes"] = {name: translate(Phrase(text, context)) for name, text in texts.items()}

    content: Content = []
    inside: list[_Element | str] = []
    for run, is_sentence in _runs(element.nodes):
        if is_sentence and element.is_read and not in_sentence:
            inside += run
            text, tags = _message(run)
            content += _content(translate(Phrase(text, context)), tags)
        else:
            content += [node if isinstance(node, str) else [node.index] for node in run]
    if inside:
        change["content"] = content
    if change and element.tag:
        yield element, change
    for node in element.nodes:
        if isinstance(node, _Element):
            yield from _changes(node, translate, in_sentence=in_sentence or node in inside)


def _runs(nodes: list[_Element | str]) -> Iterator[tuple[list[_Element | str], bool]]:
    """An element's nodes in runs, and whether each is a sentence. An icon beside a word is no part of it."""
    for _, group in groupby(nodes, key=lambda node: isinstance(node, str) or node.tag in _IN_SENTENCES):
        run = list(group)
        if not any(isinstance(node, str) and _has_words(node) for node in run):
            yield run, False
            continue
        said = [at for at, node in enumerate(run) if _is_said(node)]
        before, sentence, after = run[: said[0]], run[said[0] : said[-1] + 1], run[said[-1] + 1 :]
        if isinstance(first := sentence[0], str) and first[0] == " ":
            before, sentence[0] = [*before, " "], first[1:]
        if isinstance(last := sentence[-1], str) and last[-1] == " ":
            sentence[-1], after = last[:-1], [" ", *after]
        yield from ((before, False), (sentence, True), (after, False))


def _is_said(node: _Element | str) -> bool:
    return node != " " if isinstance(node, str) else any(map(_is_said, node.nodes))


def _has_words(node: _Element | str) -> bool:
    return bool(_WORD.search(node)) if isinstance(node, str) else node.has_words


def _message(sentence: list[_Element | str]) -> tuple[str, dict[str, _Element]]:
    """A sentence's message, and the element behind each of its tags."""
    tags: dict[str, _Element] = {}
    seen: Counter[str] = Counter()

    def written(node: _Element | str) -> str:
        if isinstance(node, str):
            return node
        seen[node.tag] += 1
        name = f"{node.tag}{seen[node.tag]}" if seen[node.tag] > 1 else node.tag
        tags[name] = node
        if not node.is_read or not _is_said(node):
            return f"<{name}/>"
        return f"<{name}>{''.join(map(written, node.nodes))}</{name}>"

    return "".join(map(written, sentence)), tags


def _content(message: str, tags: dict[str, _Element]) -> Content:
    """A translation as the loader takes it. Its tags must have been checked against the English."""
    open_elements: list[Content] = [[]]
    done = 0
    for found in TAG.finditer(message):
        closes, name, empty = found.groups()
        if name not in tags:
            continue
        open_elements[-1].append(message[done : found.start()])
        done = found.end()
        if closes:
            open_elements.pop()
        elif empty:
            open_elements[-1].append([tags[name].index])
        else:
            inside: Content = []
            open_elements[-1].append([tags[name].index, inside])
            open_elements.append(inside)
    return [part for part in (*open_elements[0], message[done:]) if part]


class _Parser(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.root = _Element("", {}, position=0, index=0)
        self._open = [self.root]
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", html))]
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line, column = self.getpos()
        siblings = self._open[-1].nodes
        element = _Element(
            tag,
            {name: _SPACE.sub(" ", value or "") for name, value in attrs},
            position=self._line_starts[line - 1] + column + len(f"<{tag}"),
            index=sum(isinstance(node, _Element) for node in siblings),
        )
        siblings.append(element)
        if tag not in _EMPTY:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        while any(element.tag == tag for element in self._open) and self._open.pop().tag != tag:
            pass

    def handle_data(self, data: str) -> None:
        nodes = self._open[-1].nodes
        if nodes and isinstance(last := nodes[-1], str):  # A comment stood between them.
            nodes.pop()
            data = last + data
        nodes.append(_SPACE.sub(" ", data))
