"""The build cache, the Node.js requirement, and the Python archives that a site ships."""

import ast
import gzip
import io
import json
import os
import re
import sys
from pathlib import Path
from zipfile import ZipFile

import material
import pytest

from stepdice_site import cache
from stepdice_site.assets import RUNTIME_PREFIX, build_assets
from stepdice_site.bundle import pyodide, python
from stepdice_site.bundle.archives import read_zip
from stepdice_site.bundle.licenses import BUILD_ONLY_PACKAGES, build_license_file
from stepdice_site.bundle.node import run_node_program
from stepdice_site.errors import BuildError
from stepdice_site.files import list_files, read_files
from stepdice_site.paths import PACKAGE_DIRECTORY, SOURCE_ROOT

NPM_DEPENDENCIES = json.loads((SOURCE_ROOT / "package.json").read_bytes())["dependencies"]

DEFERRED_ANNOTATIONS_SCRIPT = """
import annotationlib, copy, dataclasses, typing

type Count = int

@dataclasses.dataclass(frozen=True)
class Node[T]:
    count: Count
    children: tuple[Node[T], ...] = ()

def visit(node: Undefined[Node] | None): ...

print(typing.get_type_hints(Node)["count"].__value__.__name__)
print(annotationlib.get_annotations(visit, format=annotationlib.Format.STRING)["node"])
print(type(annotationlib.get_annotations(visit, format=annotationlib.Format.FORWARDREF)["node"]).__name__)
print(copy.replace(Node(1), count=2))
"""


@pytest.fixture
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("STEPDICE_CACHE", str(tmp_path))
    return tmp_path


def test_step_runs_once_per_input_and_old_results_are_evicted(cache_directory):
    calls = []
    for inputs in (
        ["a", "b"],
        ["a", "b"],
        ["ab"],
        *([str(index)] for index in range(cache.MAX_DIRECTORIES_PER_STEP)),
    ):
        cache.get_cached_directory("step", inputs, lambda output_directory: calls.append(output_directory))
    assert len(calls) == 2 + cache.MAX_DIRECTORIES_PER_STEP
    assert len(list((cache_directory / "step").iterdir())) == cache.MAX_DIRECTORIES_PER_STEP


def test_failed_step_leaves_no_files(cache_directory):
    def write_then_raise(output_directory):
        (output_directory / "partial").touch()
        raise OSError

    with pytest.raises(OSError):
        cache.get_cached_directory("step", [], write_then_raise)
    assert list_files(cache_directory) == {}


def test_first_concurrent_build_to_finish_a_step_wins(cache_directory):
    def finish_second(output_directory):
        cache.get_cached_directory("step", [], lambda other_directory: (other_directory / "first").touch())
        (output_directory / "second").touch()

    assert list(list_files(cache.get_cached_directory("step", [], finish_second))) == ["first"]


def test_shipped_npm_packages_are_pinned_to_exact_versions():
    assert "pyodide" in NPM_DEPENDENCIES
    assert all(re.fullmatch(r"\d+\.\d+\.\d+", version) for version in NPM_DEPENDENCIES.values())


def test_license_file_covers_every_shipped_package():
    shipped_packages = NPM_DEPENDENCIES.keys() - BUILD_ONLY_PACKAGES
    (source_map,) = Path(material.__file__).parent.glob("templates/assets/javascripts/bundle.*.map")
    theme_sources = " ".join(json.loads(source_map.read_bytes())["sources"])
    theme_packages = set(re.findall(r"node_modules/([^/]+)", theme_sources))
    license_text = build_license_file().read_text("utf-8").lower()
    headings = set(re.findall(r"^(.+)\n[=-]{4,}$", license_text, re.MULTILINE))
    assert "rxjs" in theme_packages
    assert {"stepdice", "python", "material for mkdocs", *shipped_packages, *theme_packages} <= headings


@pytest.mark.skipif(os.name == "nt", reason="the fake Node.js is a shell script")
@pytest.mark.parametrize(
    ("installed_version", "expected_cause"), [(None, "not on PATH"), ("v24.9.0", "this is Node.js 24.9.0")]
)
def test_missing_or_old_node_is_reported_in_one_line(
    tmp_path, monkeypatch, installed_version, expected_cause
):
    for program in ("node", "npm") if installed_version else ():
        (tmp_path / program).write_text(f"#!/bin/sh\necho {installed_version}\n")
        (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError) as error:
        run_node_program("npm", "ci", cwd=tmp_path)
    (message,) = str(error.value).splitlines()
    assert "Node.js 26 or later" in message
    assert expected_cause in message


def test_standard_library_imports_are_found_at_any_depth():
    source = (
        b"import os.path, stepdice\nfrom . import sibling\ndef load():\n    from csv import reader as r\n"
    )
    assert python.find_standard_library_imports(source) == {"import os.path", "from csv import reader"}


def test_package_imports_only_unstubbed_standard_library_modules():
    stub_names = {name.removesuffix("/__init__.py").replace("/", ".") for name in pyodide.STUB_MODULES}
    for source in read_files(PACKAGE_DIRECTORY, "*.py").values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                assert module.partition(".")[0] in {"stepdice", *sys.stdlib_module_names}
                assert module not in stub_names


def test_trimmed_library_evaluates_deferred_annotations(tmp_path):
    library = read_zip(gzip.decompress(python.build_library_asset(python.compile_package()).read_bytes()))
    assert "argparse.pyc" not in library
    assert pyodide.run_script(DEFERRED_ANNOTATIONS_SCRIPT, tmp_path, library).splitlines() == [
        "int",
        "Undefined[Node] | None",
        "ForwardRef",
        "Node(count=2, children=())",
    ]


def test_rule_change_affects_only_the_application_asset():
    assets, other_assets = (build_assets({"format": 1, "games": games}) for games in ({}, {"game": []}))
    (changed_path,) = assets.keys() - other_assets.keys()
    assert changed_path.startswith(f"{RUNTIME_PREFIX}application-")
    (code_path,) = (path for path in assets if path.startswith(f"{RUNTIME_PREFIX}code-"))
    chunks = (gzip.decompress(assets[path].read_bytes()) for path in (code_path, changed_path))
    archive = ZipFile(io.BytesIO(b"".join(chunks)))
    assert archive.testzip() is None
    assert [name for name in archive.namelist() if not name.endswith(".pyc")] == ["stepdice/rules.json"]


def test_bytecode_is_reproducible():
    sources = {"sets.py": b"def is_vowel(letter):\n    return letter in {'a', 'e', 'i', 'o', 'u'}\n"}
    bytecode = pyodide.compile_bytecode(sources)
    assert list(bytecode) == ["sets.pyc"]
    assert bytecode == pyodide.compile_bytecode(sources)
