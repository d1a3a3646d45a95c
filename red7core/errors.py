"""The errors that bad input raises."""

_LONGEST_QUOTE = 40


class Red7Error(ValueError):
    """Bad input. The message names the cause, and nothing has changed."""


class IllegalMoveError(Red7Error):
    """A well-formed move that the rules do not allow now."""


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
