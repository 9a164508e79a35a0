"""Collects the licenses of everything that a site ships into one text file."""

import json
from importlib.metadata import distribution
from pathlib import Path

from stepdice_site.bundle.node import install_node_modules
from stepdice_site.cache import get_cached_directory, hash_directory
from stepdice_site.files import list_files
from stepdice_site.material_adapter import THEME_DISTRIBUTION_NAME
from stepdice_site.paths import SOURCE_ROOT

# Pyodide's npm package and the theme's script do not include the licenses of their components.
NOTICES_DIRECTORY = Path(__file__).with_name("notices")
BUILD_ONLY_PACKAGES = {"esbuild"}


def build_license_file() -> Path:
    node_modules = install_node_modules()
    theme = distribution(THEME_DISTRIBUTION_NAME)

    def write_licenses(output_directory: Path) -> None:
        license_files = {"Stepdice": SOURCE_ROOT / "LICENSE"}
        license_files |= {file.stem: file for file in list_files(NOTICES_DIRECTORY).values()}
        dependencies = json.loads((SOURCE_ROOT / "package.json").read_bytes())["dependencies"]
        for name in sorted(dependencies.keys() - BUILD_ONLY_PACKAGES):
            for file in (node_modules / name).glob("LICEN[CS]E*"):
                license_files[name] = file
        for file in theme.files or ():
            if file.name.startswith("LICENSE"):
                suffix = f": {file.parent.name} icons" if ".icons" in file.parts else ""
                license_files[f"Material for MkDocs{suffix}"] = Path(str(file.locate()))
        sections = (
            f"{name}\n{'=' * len(name)}\n\n{file.read_text('utf-8').strip()}\n"
            for name, file in license_files.items()
        )
        (output_directory / "licenses.txt").write_text("\n\n".join(sections), "utf-8")

    project_license = (SOURCE_ROOT / "LICENSE").read_text("utf-8")
    cache_inputs = [str(node_modules), theme.version, hash_directory(NOTICES_DIRECTORY), project_license]
    return get_cached_directory("licenses", cache_inputs, write_licenses) / "licenses.txt"
