"""Runs Python in Pyodide under Node.js.

Bytecode is specific to a minor version of Python, so the browser's own interpreter compiles it. The build
can then run on any later version.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from stepdice_site.bundle.archives import build_zip, read_zip
from stepdice_site.bundle.node import install_node_modules, run_node_program
from stepdice_site.files import read_files

RUNNER = Path(__file__).with_name("run_in_pyodide.mjs")

# Pyodide imports an event loop and a package installer, which Stepdice never uses. They account for two
# fifths of the library and much of the start-up time. These stubs have only what the loader reads, and they
# import the two JavaScript objects that a snapshot requires to be referenced.
STUB_MODULES = {
    "asyncio/__init__.py": b"",
    "importlib/resources/__init__.py": b"",
    "importlib/resources/abc.py": b"__all__ = []",
    "pyodide/__init__.py": b"from pyodide_js._api import scheduleCallback",
    "pyodide/_package_loader.py": b"""
from collections import UserString
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = UserString("/lib")
def init_loaded_packages(): pass
""",
}

# `optimize=2` drops docstrings, and an unchecked hash keeps timestamps out of the output.
_COMPILE_SCRIPT = """
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from zipfile import ZipFile

ZipFile("sources.zip").extractall("/sources")
for file in sorted(Path("/sources").rglob("*.py")):
    name = str(file.relative_to("/sources"))
    mode = PycInvalidationMode.UNCHECKED_HASH
    compile(file, f"bytecode/{name}c", name, doraise=True, optimize=2, invalidation_mode=mode)
"""


def locate_pyodide() -> Path:
    return install_node_modules() / "pyodide"


def read_lockfile_info() -> dict[str, str]:
    """Return the Python and ABI versions from Pyodide's lock file, which its loader requires."""
    info: dict[str, str] = json.loads((locate_pyodide() / "pyodide-lock.json").read_bytes())["info"]
    return info


def read_standard_library() -> dict[str, bytes]:
    """Return the source files of Pyodide's whole standard library, with STUB_MODULES applied."""
    return read_zip((locate_pyodide() / "python_stdlib.zip").read_bytes()) | STUB_MODULES


def run_script(script: str, work_directory: Path, library: Mapping[str, bytes] | None = None) -> str:
    """Run `script` in `work_directory` and return its stdout. `library` replaces the standard library."""
    (work_directory / "stdlib.zip").write_bytes(build_zip(library or read_standard_library()))
    (work_directory / "script.py").write_text(script, "utf-8")
    return run_node_program("node", RUNNER, locate_pyodide(), work_directory, cwd=work_directory)


def compile_bytecode(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Map each `name.py` in `sources` to `name.pyc`."""
    with TemporaryDirectory() as work_directory:
        Path(work_directory, "sources.zip").write_bytes(build_zip(sources))
        run_script(_COMPILE_SCRIPT, Path(work_directory))
        return read_files(Path(work_directory, "bytecode"))
