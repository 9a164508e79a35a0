"""Builds the static assets of a site: scripts, styles, fonts, licenses and the Python runtime."""

from collections.abc import Mapping
from pathlib import Path

from stepdice_site.bundle import pyodide, python, web
from stepdice_site.bundle.licenses import build_license_file
from stepdice_site.cache import hash_content
from stepdice_site.files import list_files

SCRIPT_PATH = "assets/stepdice.js"
STYLESHEET_PATH = "assets/stepdice.css"
RUNTIME_PREFIX = "assets/runtime/"


def build_assets(rules: Mapping[str, object]) -> dict[str, Path]:
    """Map each asset's path in the site to its file in the cache. `rules` is the content of rules.json."""
    package_directory = python.compile_package()
    worker_constants = {"PYODIDE_LOCKFILE_INFO": pyodide.read_lockfile_info()}
    runtime_files = {
        "worker": web.bundle_script("pyodide/worker.js", worker_constants, "esm"),
        "interpreter": pyodide.locate_pyodide() / "pyodide.asm.wasm",
        "library": python.build_library_asset(package_directory),
        "code": python.build_code_asset(package_directory),
        "application": python.build_application_asset(package_directory, rules),
    }
    # Each path includes a content hash, so that a browser downloads only the assets that a release changed.
    runtime_paths = {
        name: f"{RUNTIME_PREFIX}{name}-{hash_content(file.read_bytes())}{file.suffix}"
        for name, file in runtime_files.items()
    }
    runtime_assets = {
        name: {"url": runtime_paths[name], "size": file.stat().st_size}
        for name, file in runtime_files.items()
    }
    return {
        SCRIPT_PATH: web.bundle_script("main.js", {"RUNTIME_ASSETS": runtime_assets}),
        "assets/qr-encoder.js": web.bundle_script("qr_encoder.js"),
        "assets/licenses.txt": build_license_file(),
        **{f"assets/{name}": file for name, file in list_files(web.bundle_styles()).items()},
        **{runtime_paths[name]: file for name, file in runtime_files.items()},
    }
