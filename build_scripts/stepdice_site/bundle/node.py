"""Runs Node.js and npm, and installs the locked npm packages."""

import functools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from stepdice_site.cache import get_cached_directory
from stepdice_site.errors import BuildError
from stepdice_site.paths import SOURCE_ROOT

NPM_FILES = ("package.json", "package-lock.json")
MAX_ERROR_LENGTH = 3000


def log_step(description: str) -> None:
    print(f"{description}...", file=sys.stderr, flush=True)


def run_node_program(program: str, *arguments: str | Path, cwd: Path, **environment: str) -> str:
    """Run `program`, which is "node" or "npm", and return its stdout.

    Raises BuildError if it is missing, if Node.js is too old, or if it exits with an error.
    """
    executable = shutil.which(program)
    _check_node_version(shutil.which("node") if executable else None)
    process = subprocess.run(
        [executable or program, *arguments],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
    )
    if process.returncode:
        raise BuildError(f"{program} failed:\n{(process.stderr or process.stdout)[-MAX_ERROR_LENGTH:]}")
    return process.stdout


@functools.cache
def _check_node_version(node_executable: str | None) -> None:
    """Raise BuildError unless `node_executable` satisfies `engines` in package.json."""
    minimum = int(
        json.loads((SOURCE_ROOT / "package.json").read_bytes())["engines"]["node"].removeprefix(">=")
    )
    problem = "it is not on PATH"
    if node_executable:
        version = subprocess.check_output([node_executable, "--version"], encoding="utf-8").strip("v\n")
        if int(version.partition(".")[0]) >= minimum:
            return
        problem = f"this is Node.js {version}"
    raise BuildError(
        f"Stepdice needs Node.js {minimum} or later with npm, but {problem}. Install it from https://nodejs.org/"
    )


def install_node_modules() -> Path:
    """Return the cached node_modules directory that has the locked runtime dependencies."""

    def install_packages(output_directory: Path) -> None:
        log_step("Installing Pyodide and the other npm packages")
        for name in NPM_FILES:
            shutil.copy(SOURCE_ROOT / name, output_directory)
        options = ("--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        run_node_program("npm", "ci", *options, cwd=output_directory)

    cache_inputs = [(SOURCE_ROOT / name).read_bytes() for name in NPM_FILES]
    return get_cached_directory("npm", cache_inputs, install_packages) / "node_modules"
