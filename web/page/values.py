"""Plain data on its way between Python and JavaScript."""

import json

from js import JSON, Object


def as_dict(pairs: object) -> dict[str, str]:
    """A form's data or an address's parameters, as Python's own."""
    return dict(Object.fromEntries(pairs).to_py())


def plain_js(data: object) -> object:
    """Lists and dicts as JavaScript's own, which need no proxy to be freed."""
    return JSON.parse(json.dumps(data))
