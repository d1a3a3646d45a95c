"""Finds the project's own files, in a checkout or in an installed package."""

import importlib.metadata
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from red7core.errors import Red7Error
from red7core.site.files import Files, read_folder

CATALOGUES = Path(__file__).parents[1] / "language/catalogues"
_NOT_FOR_THE_PAGE = (
    "cli/",
    "site/",
    "language/catalogues/",
    "__main__",
    "tournament/",
    "pettingzoo",
    "py.typed",
)


@dataclass(frozen=True)
class Sources:
    web: Files
    engine: Files  # Named as in a wheel: "red7core/cards.py".
    catalogues: Files  # Each language's .po file, by its tag: "pt-BR".
    licence: str

    @classmethod
    def find(cls) -> Self:
        package = Path(__file__).parents[1]
        web = package / "site/web"
        if web.is_dir():
            licence = importlib.metadata.distribution("red7").read_text("licenses/LICENSE") or ""
        else:
            web = package.parent / "web"
            licence = (package.parent / "LICENSE").read_text("utf-8")
        engine = {
            f"red7core/{name}": data
            for name, data in read_folder(package).items()
            if not name.startswith(_NOT_FOR_THE_PAGE)
        }
        catalogues = {path.stem: path.read_bytes() for path in sorted(CATALOGUES.glob("*.po"))}
        return cls(read_folder(web), engine, catalogues, licence)

    @property
    def page(self) -> Files:
        """The Python that drives the page."""
        return {name: data for name, data in self.web.items() if name.endswith(".py")}

    def file(self, name: str) -> bytes:
        if name not in self.web:
            raise Red7Error(f"The page uses web/{name}, which does not exist.")
        return self.web[name]

    def text(self, name: str) -> str:
        return self.file(name).decode()
