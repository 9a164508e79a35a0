"""Builds the precompiled Python archives for the browser: the package, and the library modules that it uses.

Each archive is an uncompressed zip that is then gzipped whole, which is smaller and faster to import from.
"""

import ast
import gzip
import io
import json
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile, ZipInfo

from stepdice_site.bundle.archives import build_zip
from stepdice_site.bundle.node import log_step
from stepdice_site.bundle.pyodide import (
    RUNNER,
    compile_bytecode,
    locate_pyodide,
    read_standard_library,
    run_script,
)
from stepdice_site.cache import get_cached_directory, hash_directory
from stepdice_site.files import read_files
from stepdice_site.paths import PACKAGE_DIRECTORY

_PRINT_LOADED_MODULES = """
import sys
for module in list(sys.modules.values()):
    archive, _, name = (getattr(module, "__file__", None) or "").partition(".zip/")
    if name and module.__spec__.origin != "frozen":
        print(name)
"""

# Modules that the interpreter and the library import lazily, and that tracing would therefore miss.
LAZY_IMPORTS = (
    "import _pylong",  # arithmetic on very large integers
    "import annotationlib, _ast_unparse, typing",  # deferred annotations
    "import copyreg",  # copy
    "import heapq",  # Counter.most_common
    "import random",  # reseeded by the worker
    "import warnings, weakref",  # typing, re and functools
    "from encodings import ascii, cp437, latin_1, unicode_escape, utf_8_sig, utf_16, utf_16_le",
)


def find_standard_library_imports(source: bytes) -> set[str]:
    """Return one import statement for each standard library name that `source` imports, at any depth."""
    imports = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            imports |= {(alias.name, f"import {alias.name}") for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            imports |= {(node.module, f"from {node.module} import {alias.name}") for alias in node.names}
    return {statement for module, statement in imports if module.partition(".")[0] in sys.stdlib_module_names}


def _get_toolchain_inputs() -> list[str | bytes]:
    """Return the cache inputs that identify Pyodide's version and the code that drives it."""
    return [
        (locate_pyodide() / "package.json").read_bytes(),
        hash_directory(Path(__file__).parent, "*.py"),
        RUNNER.read_bytes(),
    ]


def compile_package() -> Path:
    """Return a directory with package.zip, and imports.txt, which lists its standard library imports."""

    def write_package(output_directory: Path) -> None:
        log_step("Precompiling the calculators")
        sources = {
            f"stepdice/{name}": source for name, source in read_files(PACKAGE_DIRECTORY, "*.py").items()
        }
        imports = set(LAZY_IMPORTS).union(*map(find_standard_library_imports, sources.values()))
        (output_directory / "imports.txt").write_text("\n".join(sorted(imports)), "utf-8")
        (output_directory / "package.zip").write_bytes(build_zip(compile_bytecode(sources)))

    return get_cached_directory(
        "package", [hash_directory(PACKAGE_DIRECTORY, "*.py"), *_get_toolchain_inputs()], write_package
    )


def build_library_asset(package_directory: Path) -> Path:
    """Return the archive of the modules that Pyodide loads to start and to run the package's imports."""
    imports = (package_directory / "imports.txt").read_text("utf-8")

    def trace_modules(output_directory: Path) -> None:
        log_step("Finding the library modules in use")
        with TemporaryDirectory() as work_directory:
            file_names = run_script(imports + _PRINT_LOADED_MODULES, Path(work_directory)).split()
        (output_directory / "modules.txt").write_text("\n".join(sorted(set(file_names))), "utf-8")

    trace_directory = get_cached_directory("trace", [imports, *_get_toolchain_inputs()], trace_modules)
    file_names = (trace_directory / "modules.txt").read_text("utf-8").split()

    def write_library(output_directory: Path) -> None:
        log_step("Precompiling the standard library")
        sources = read_standard_library()
        archive = build_zip(compile_bytecode({name: sources[name] for name in file_names}))
        (output_directory / "library.bin").write_bytes(gzip.compress(archive, mtime=0))

    return (
        get_cached_directory("library", [*file_names, *_get_toolchain_inputs()], write_library)
        / "library.bin"
    )


def build_code_asset(package_directory: Path) -> Path:
    """Return the first chunk of the package's archive: its bytecode, which does not depend on the rules."""

    def write_code(output_directory: Path) -> None:
        code_chunk, _ = _split_archive(package_directory, b"")
        (output_directory / "code.bin").write_bytes(gzip.compress(code_chunk, mtime=0))

    return get_cached_directory("code", [package_directory.name], write_code) / "code.bin"


def build_application_asset(package_directory: Path, rules: Mapping[str, Any]) -> Path:
    """Return the second chunk of the package's archive: `rules` and the zip's central directory."""
    # Views render an entry's `html`, so its Markdown `prose` is omitted.
    games = {
        game: [{key: value for key, value in entry.items() if key != "prose"} for entry in entries]
        for game, entries in rules["games"].items()
    }
    rules_json = json.dumps({**rules, "games": games}, ensure_ascii=False, separators=(",", ":")).encode()

    def write_application(output_directory: Path) -> None:
        _, rules_chunk = _split_archive(package_directory, rules_json)
        (output_directory / "stepdice.bin").write_bytes(gzip.compress(rules_chunk, 7, mtime=0))

    return (
        get_cached_directory("application", [package_directory.name, rules_json], write_application)
        / "stepdice.bin"
    )


def _split_archive(package_directory: Path, rules_json: bytes) -> tuple[bytes, bytes]:
    """Append `rules_json` to package.zip, and split the result at the offset of that member."""
    buffer = io.BytesIO((package_directory / "package.zip").read_bytes())
    rules_member = ZipInfo("stepdice/rules.json")
    with ZipFile(buffer, "a") as archive:
        archive.writestr(rules_member, rules_json)
    content = buffer.getvalue()
    return content[: rules_member.header_offset], content[rules_member.header_offset :]
