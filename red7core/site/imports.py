"""Reads what a module imports. Runs in CPython for our code, and in Pyodide for its standard library."""

import ast
from collections.abc import Iterator
from functools import cache


def module_name(path: str) -> str:
    """The module in a file: "json" for "json/__init__.py"."""
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


@cache
def imports(path: str, source: bytes) -> dict[str, bool]:
    """Every name that the file may import, and whether it does so as it loads, rather than in a function.

    `from a import b` gives both "a" and "a.b", since only the files at hand can tell if `b` is a module.
    """
    package = path.split("/")[:-1]
    found: dict[str, bool] = {}
    for node, on_load in _import_statements(ast.parse(source, path), on_load=True):
        names = [alias.name for alias in node.names]
        if isinstance(node, ast.ImportFrom):
            parents = package[: len(package) + 1 - node.level] if node.level else []
            origin = ".".join([*parents, node.module] if node.module else parents)
            names = [origin, *(f"{origin}.{name}" for name in names)]
        for name in names:
            found[name] = on_load or found.get(name, False)
    return found


def _import_statements(parent: ast.AST, on_load: bool) -> Iterator[tuple[ast.Import | ast.ImportFrom, bool]]:
    for node in ast.iter_child_nodes(parent):
        match node:
            case ast.Import() | ast.ImportFrom():
                yield node, on_load
            case ast.If(test=ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
                pass
            case ast.If(test=ast.Name("TYPE_CHECKING"), orelse=[]):
                pass
            case ast.stmt() | ast.ExceptHandler() | ast.match_case():
                is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
                yield from _import_statements(node, on_load and not is_function)
