"""What the site's owner chose in the settings file of `red7 build --config`."""

from typing import NamedTuple

import loader


class Host(NamedTuple):
    name: str
    """What the site is called. It is the owner's text, and is never translated."""
    address: str
    """Where the public finds the site, ending in a slash. Empty if the owner did not say."""
    relays: tuple[str, ...]
    """The only relays that the page may contact."""
    single_file: bool


_chosen = loader.build.host
HOST = Host(_chosen.name, _chosen.address, tuple(_chosen.relays), loader.build.embedded)
