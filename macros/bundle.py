"""The Python that the browser runs: gaai's wheel and as much of the standard library as it needs, precompiled."""

import logging
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from mkdocs.exceptions import PluginError

from macros import cache, imports, npm

_log = logging.getLogger("mkdocs.plugins.gaai")
# Bytecode belongs to one version of Python, and pyodide-build writes that of the Python it runs on.
_PYODIDE_PYTHON = (3, 13)
# No docstrings, assertions or column numbers. Tracebacks keep their lines.
_SMALL_BYTECODE = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}


def precompiles() -> bool:
    return sys.version_info[:2] == _PYODIDE_PYTHON and find_spec("pyodide_build") is not None


def wheel() -> Path:
    if not precompiles():
        _log.info("Shipping Python as source, which starts more slowly: precompiling needs Python 3.13.")
    source = cache.digest_of_files(cache.PROJECT / "gaai")
    name = cache.digest(source, (cache.PROJECT / "pyproject.toml").read_bytes(), _recipe())
    return next(cache.derived(f"gaai-{name}", _build_wheel).glob("*.whl"))


def standard_library() -> Path:
    if not precompiles():
        # Nor can an older Python parse the library, to see what it imports.
        return npm.PYODIDE.folder() / "python_stdlib.zip"
    wanted = _wanted()
    name = cache.digest(npm.PYODIDE.integrity, _recipe(), *wanted)
    return next(cache.derived(f"stdlib-{name}", lambda folder: _trim_library(folder, wanted)).glob("*.zip"))


def _wanted() -> list[str]:
    """Kept, as reading all of gaai would be the slowest part of a rebuild."""

    def write(folder: Path) -> None:
        (folder / "modules").write_text(" ".join(imports.wanted_by(cache.PROJECT / "gaai")))

    return (cache.derived(f"imports-{cache.LOADED}", write) / "modules").read_text().split()


def _recipe() -> str:
    return cache.digest(Path(__file__).read_bytes(), Path(imports.__file__).read_bytes(), str(precompiles()))


def _build_wheel(folder: Path) -> None:
    _run("hatchling", "build", "--target", "wheel", "--directory", str(folder))
    if precompiles():
        _precompile(next(folder.glob("*.whl")))


def _trim_library(folder: Path, wanted: list[str]) -> None:
    path = folder / "python_stdlib.zip"
    with ZipFile(npm.PYODIDE.folder() / path.name) as whole, ZipFile(path, "w", ZIP_DEFLATED) as trimmed:
        for name in imports.needed_files(whole, wanted):
            trimmed.writestr(name, whole.read(name))
    _precompile(path)


def _precompile(archive: Path) -> None:
    _run("pyodide_cli", "py-compile", "--silent", "--compression-level", "9", str(archive), **_SMALL_BYTECODE)


def _run(module: str, *arguments: str, **environment: str) -> None:
    done = subprocess.run(
        [sys.executable, "-m", module, *arguments],
        cwd=cache.PROJECT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise PluginError(f"{module} {arguments[0]} failed:\n{done.stdout}{done.stderr}")
