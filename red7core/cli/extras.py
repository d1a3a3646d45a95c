"""Libraries that only some commands need."""

from collections.abc import Iterator
from contextlib import contextmanager

from red7core.errors import Red7Error


@contextmanager
def lan_extra() -> Iterator[None]:
    """Import what the extra `lan` installs, or say how to get it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise Red7Error(f'This needs {error.name}. In Red7\'s folder, run: pip install ".[lan]"') from error
