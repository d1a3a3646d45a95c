"""Finds the project's own files, in a checkout or in an installed package."""

import importlib.metadata
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from red7core.site.files import Files, read_folder


@dataclass(frozen=True)
class Sources:
    web: Files
    engine: Files  # Named as in a wheel: "red7core/cards.py".
    version: str
    licence: str

    @classmethod
    def find(cls) -> Self:
        package = Path(__file__).parents[1]
        web = package / "site/web"
        if web.is_dir():
            installed = importlib.metadata.distribution("red7")
            version, licence = installed.version, installed.read_text("licenses/LICENSE") or ""
        else:
            checkout = package.parent
            web = checkout / "web"
            version = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]["version"]
            licence = (checkout / "LICENSE").read_text("utf-8")
        engine = {
            f"red7core/{name}": data
            for name, data in read_folder(package).items()
            if not name.startswith(("cli/", "site/", "tournament/", "pettingzoo", "__main__"))
        }
        return cls(read_folder(web), engine, version, licence)

    @property
    def page(self) -> Files:
        """The Python that drives the page."""
        return {name: data for name, data in self.web.items() if name.endswith(".py")}

    def text(self, name: str) -> str:
        # Browsers hash inline code with plain line feeds, whatever git did to it on Windows.
        return self.web[name].decode().replace("\r\n", "\n")
