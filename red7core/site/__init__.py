"""Turns the page's sources, the engine and a pinned Pyodide into a site.

downloads -> bytecode -> stdlib -> payload -> editions -> output: fetch the runtime, precompile, trim, pack
what the loader needs, wrap it in the page, and write it without harming anything that was there.
"""

from red7core.site.editions import hosted_site, single_file
from red7core.site.sources import Sources

__all__ = ["Sources", "hosted_site", "single_file"]
