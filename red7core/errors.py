"""The errors that bad input raises."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .message import Message, Text

if TYPE_CHECKING:
    from .refusals import Refusal

_LONGEST_QUOTE = 40


class Red7Error(ValueError):
    """Bad input. Its text names the cause, always in English, and nothing has changed."""

    def __init__(self, message: Text = "") -> None:
        super().__init__(message.english() if isinstance(message, Message) else message)
        self.message = message
        """The same text, for a page to show in the player's language."""


class IllegalMoveError(Red7Error):
    """A well-formed move that the rules do not allow now."""

    def __init__(self, message: Text = "", refusal: Refusal | None = None) -> None:
        super().__init__(message)
        self.refusal = refusal
        """The rule that the move breaks, as data. None if the game is over."""


class RecordError(Red7Error):
    """A record that cannot be loaded."""


class NewerVersionError(RecordError):
    """Stored data in a format that only a later release can read."""


def quote(value: object) -> str:
    """Show bad input in a message: short, on one line, and with control characters escaped."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # An enormous number, or endlessly nested lists.
        return f"this {type(value).__name__}"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
