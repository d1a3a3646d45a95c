"""The jobs that need Pyodide's own Python. `bytecode.py` runs them under Node, beside their inputs."""

import sys

AT_BOOT = sorted(sys.modules)  # Before this file imports anything more.


def compile_archive(name: str) -> None:
    """Turn NAME.zip into NAME.out.zip, with a .pyc in place of each .py, less its docstrings and asserts."""
    import importlib.util
    import marshal
    import zipfile

    unchecked_hash = b"\1\0\0\0"  # The header of a .pyc that never looks for its source (PEP 552).
    with zipfile.ZipFile(f"{name}.zip") as sources, zipfile.ZipFile(f"{name}.out.zip", "w") as compiled:
        for path in sources.namelist():
            source = sources.read(path)
            if path.endswith(".py"):
                code = compile(source, path, "exec", dont_inherit=True, optimize=2)
                header = importlib.util.MAGIC_NUMBER + unchecked_hash + importlib.util.source_hash(source)
                compiled.writestr(f"{path}c", header + marshal.dumps(code))


async def compile_ours() -> None:
    compile_archive("ours")


async def survey_runtime() -> None:
    """Compile the standard library and micropip, and note which modules they use."""
    import importlib
    import json
    import zipfile
    from pathlib import Path

    sys.path.append("micropip.zip")
    await importlib.import_module("micropip").install(f"emfs:{next(Path.cwd().glob('*.whl'))}")
    to_install = sorted(sys.modules)

    reader = importlib.import_module("imports")
    with zipfile.ZipFile("python_stdlib.zip") as library:
        graph = {
            reader.module_name(path): reader.imports(path, library.read(path))
            for path in library.namelist()
            if path.endswith(".py")
        }
    Path("survey.out.json").write_text(json.dumps({"boot": AT_BOOT, "install": to_install, "imports": graph}))
    compile_archive("python_stdlib")
    compile_archive("micropip")
