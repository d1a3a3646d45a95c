"""Turns the page's sources, the engine and a pinned Pyodide into a site.

sources, config, downloads   what goes in: our files, the host's settings, other people's pinned code
wheels, bytecode, stdlib     Python for the browser: packed, precompiled, trimmed
payload                      all that the loader fetches
markup, branding             the page, with its styles, scripts and the host's name
phrases, catalogues          its languages
editions                     the hosted site, and the single file
output                       writing either without harming anything that was there
"""

from red7core.site.config import Config, read_config
from red7core.site.editions import hosted_site, single_file
from red7core.site.sources import Sources

__all__ = ["Config", "Sources", "hosted_site", "read_config", "single_file"]
