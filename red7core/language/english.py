"""English fragments. Nothing new may use them: this module goes with its last caller."""

from collections.abc import Iterable


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listing(items: Iterable[str]) -> str:
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def uncapitalised(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]
