"""The first module that the browser's Python runs, when the site is precompiled.

`zipimport` loads a whole module just to learn its file name, and so loads each one twice.
"""

from zipimport import zipimporter


def _file_name(self: zipimporter, fullname: str) -> str:
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


zipimporter.get_filename = _file_name  # type: ignore[method-assign]
