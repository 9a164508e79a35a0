"""Bundles scripts and styles with esbuild."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from stepdice_site.bundle.node import install_node_modules, run_node_program
from stepdice_site.cache import get_cached_directory, hash_directory
from stepdice_site.paths import HOST_DIRECTORY, STYLES_DIRECTORY

# The oldest browsers that Pyodide supports, and the first Firefox with `:has()`.
_COMMON_OPTIONS = ("--bundle", "--minify", "--log-level=error", "--target=chrome112,firefox121,safari16.4")

_SCRIPT_OPTIONS = (
    # Pyodide imports these only under Node.js.
    "--external:node:*",
    "--external:ws",
    # Pyodide's direct eval, which only loads extension modules, would prevent the minification of names.
    "--define:eval=globalThis.eval",
)


def _run_esbuild(source_directory: Path, entry: str, *options: str, entry_text: str | None = None) -> Path:
    """Return the output directory. `entry_text` is the content of `entry`, if that is not a source file."""
    node_modules = install_node_modules()

    def write_bundle(output_directory: Path) -> None:
        # Bundle a copy, so that imports cannot resolve to a checkout's own node_modules.
        with TemporaryDirectory(dir=output_directory) as work_directory:
            shutil.copytree(source_directory, work_directory, dirs_exist_ok=True)
            if entry_text is not None:
                Path(work_directory, entry).write_text(entry_text, "utf-8")
            arguments = (node_modules / "esbuild/bin/esbuild", *_COMMON_OPTIONS, entry, "--outdir=..")
            run_node_program(
                "node", *arguments, *options, cwd=Path(work_directory), NODE_PATH=str(node_modules)
            )

    cache_inputs = [str(node_modules), hash_directory(source_directory), entry, entry_text or "", *options]
    return get_cached_directory("esbuild", cache_inputs, write_bundle)


def bundle_script(
    entry: str, constants: Mapping[str, object] | None = None, output_format: Literal["iife", "esm"] = "iife"
) -> Path:
    """Bundle the host module `entry` into one file, with `constants` defined as globals.

    The default format is a classic script, because a page on a file:// URL cannot load a module.
    """
    definitions = (f"--define:{name}={json.dumps(value)}" for name, value in (constants or {}).items())
    options = (f"--format={output_format}", *_SCRIPT_OPTIONS, *definitions)
    return _run_esbuild(HOST_DIRECTORY, entry, *options) / Path(entry).name


def bundle_styles() -> Path:
    """Return a directory with stepdice.css and its fonts. theme.css comes first, to be overridden."""
    sheet_names = sorted(
        (sheet.name for sheet in STYLES_DIRECTORY.glob("*.css")), key=lambda name: (name != "theme.css", name)
    )
    return _run_esbuild(
        STYLES_DIRECTORY,
        "stepdice.css",
        "--loader:.woff2=file",
        "--loader:.woff=empty",
        "--loader:.svg=dataurl",
        "--asset-names=fonts/[name]",
        entry_text="".join(f'@import "./{name}";\n' for name in sheet_names),
    )
