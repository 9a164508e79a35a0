#!/usr/bin/env python3
"""Sets up .venv, then serves, tests or benchmarks the project. Requires Python 3.14+ and Node.js 26+.

usage: python3 run.py COMMAND [ARGUMENTS]

  serve   serve the site; arguments go to `stepdice serve`
  build   build the site; arguments go to `stepdice build`
  test    run the linters, the type checkers and every test; with arguments, only pytest with those
  lint    run the linters and the type checkers
  bench   measure speed against baselines; arguments name sections
  setup   install everything that the other commands need
  lock    regenerate the lock files after a change of dependencies
"""

# This file keeps to Python 3.6 syntax, so that an old interpreter reaches the version check.
import sys

if sys.version_info < (3, 14):  # noqa: UP036
    sys.exit(f"Stepdice needs Python 3.14 or later, but this is Python {sys.version.split()[0]}.")

import hashlib
import json
import os
import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"

PROJECT_ROOT = Path(__file__).resolve().parent
VENV_DIRECTORY = PROJECT_ROOT / ".venv"
BIN_DIRECTORY = VENV_DIRECTORY / ("Scripts" if os.name == "nt" else "bin")
LOCK_FILE = "requirements.lock"

INSTALL_ARGUMENTS = {
    "apt-get": ["install", "-y", "-q", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "pacman": ["-S", "--noconfirm"],
}


@dataclass(frozen=True)
class SystemProgram:
    name: str
    executable_names: list[str]
    packages_by_manager: dict[str, str]

    def find_executable(self) -> str | None:
        return next(filter(None, map(shutil.which, self.executable_names)), None)


CHROMIUM = SystemProgram(
    "Chromium",
    [os.environ.get("STEPDICE_CHROMIUM", "chromium"), "chromium-browser", "google-chrome"],
    {"apt-get": "chromium", "dnf": "chromium", "pacman": "chromium"},
)
FIREFOX = SystemProgram(
    "Firefox",
    [os.environ.get("STEPDICE_FIREFOX", "firefox-esr"), "firefox"],
    {"apt-get": "firefox-esr", "dnf": "firefox", "pacman": "firefox"},
)
WEBKIT_DRIVER = SystemProgram("WebKitWebDriver", ["WebKitWebDriver"], {"apt-get": "webkit2gtk-driver"})
XVFB = SystemProgram("Xvfb", ["Xvfb"], {"apt-get": "xvfb"})


def log_step(description: str) -> None:
    print(f"==> {description}", file=sys.stderr, flush=True)


def try_command(*command: str | Path) -> bool:
    """Run `command` in the project root, and return whether it succeeded."""
    executable = shutil.which(command[0]) or command[0]
    return subprocess.run([executable, *command[1:]], cwd=PROJECT_ROOT).returncode == 0


def run_command(*command: str | Path) -> None:
    if not try_command(*command):
        sys.exit(f"Command failed: {' '.join(map(str, command))}")


def require_nodejs() -> None:
    """Exit unless Node.js and npm are usable. System packages are usually too old, so none is installed."""
    engines = json.loads((PROJECT_ROOT / "package.json").read_bytes())["engines"]
    minimum_version = int(engines["node"].removeprefix(">="))
    requirement = f"Stepdice needs Node.js {minimum_version} or later, with npm"
    for executable_name in ("node", "npm"):
        if not shutil.which(executable_name):
            sys.exit(f"{requirement}, but `{executable_name}` is not on PATH.")
    version = subprocess.run(["node", "--version"], capture_output=True, text=True).stdout.strip()
    match = re.match(r"v(\d+)", version)
    if not match or int(match[1]) < minimum_version:
        sys.exit(f"{requirement}, but `node --version` printed {version or 'nothing'}.")


def try_install_program(program: SystemProgram) -> bool:
    """Install `program` with the system's package manager if it is missing. Return whether it is on PATH."""
    if program.find_executable():
        return True
    manager = next(filter(shutil.which, program.packages_by_manager), None)
    sudo = ["sudo"] if manager and os.geteuid() != 0 else []
    if manager and all(map(shutil.which, sudo)):
        log_step(f"Installing {program.name} with {' '.join([*sudo, manager])}")
        if manager == "apt-get":
            try_command(*sudo, manager, "update", "-q")
        arguments = [*INSTALL_ARGUMENTS[manager], program.packages_by_manager[manager]]
        try_command(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", manager, *arguments)
    return program.find_executable() is not None


def require_program(program: SystemProgram) -> None:
    if not try_install_program(program):
        sys.exit(
            f"{program.name} is required: install it so that `{program.executable_names[0]}` is on PATH."
        )


def install_test_browsers() -> None:
    require_program(CHROMIUM)
    require_program(FIREFOX)
    if not (try_install_program(WEBKIT_DRIVER) and try_install_program(XVFB)):
        log_step("WebKitWebDriver or Xvfb is not available, so the WebKit tests cannot run")


def run_if_changed(
    description: str, stamp_file: Path, input_files: list[str], action: Callable[[], None]
) -> None:
    """Call `action` unless `stamp_file` records the same project root, Python version and `input_files`."""
    inputs = [bytes(PROJECT_ROOT), PYTHON_VERSION.encode()]
    inputs += [(PROJECT_ROOT / name).read_bytes() for name in input_files]
    digest = hashlib.sha256(b"".join(inputs)).hexdigest()
    if not (stamp_file.exists() and stamp_file.read_text() == digest):
        log_step(description)
        action()
        stamp_file.write_text(digest)


def is_venv_usable() -> bool:
    """Return whether .venv has uv and was created by this minor version of Python."""
    if not shutil.which("uv", path=BIN_DIRECTORY):
        return False
    configuration = (VENV_DIRECTORY / "pyvenv.cfg").read_text("utf-8")
    return re.findall(r"^version\w* = (\d+\.\d+)", configuration, re.MULTILINE)[:1] == [PYTHON_VERSION]


def create_venv() -> None:
    """Create an empty .venv, replacing any old one, and install the locked version of uv in it."""
    if not try_command(sys.executable, "-m", "venv", "--clear", VENV_DIRECTORY):
        sys.exit("Python could not create a virtual environment. On Debian or Ubuntu, install python3-venv.")
    lock_text = (PROJECT_ROOT / LOCK_FILE).read_text()
    uv_requirement_file = VENV_DIRECTORY / "uv.txt"
    uv_requirement_file.write_text(re.findall(r"^uv==.*\n(?: .*\n)*", lock_text, re.MULTILINE)[0])
    pip_arguments = ["-m", "pip", "install", "-q", "--disable-pip-version-check"]
    run_command(BIN_DIRECTORY / "python", *pip_arguments, "-r", uv_requirement_file)


def install_python_packages() -> None:
    if not is_venv_usable():
        create_venv()
    install_command: list[str | Path] = [BIN_DIRECTORY / "uv", "pip", "install", "--python", VENV_DIRECTORY]
    run_command(*install_command, "--require-hashes", "-r", LOCK_FILE)
    run_command(*install_command, "-q", "--no-deps", "--no-build-isolation", "-e", ".")


def set_up_build_tools() -> None:
    require_nodejs()
    run_if_changed(
        "Installing Python packages",
        VENV_DIRECTORY / ".done",
        [LOCK_FILE, "pyproject.toml"],
        install_python_packages,
    )


def install_npm_packages() -> None:
    run_if_changed(
        "Installing npm packages",
        PROJECT_ROOT / "node_modules" / ".done",
        ["package-lock.json"],
        lambda: run_command("npm", "ci", "--no-audit", "--no-fund"),
    )


def run_linters() -> list[str]:
    """Return the names of the checks that failed."""
    checks: dict[str, list[str | Path]] = {
        "ruff format": [BIN_DIRECTORY / "ruff", "format", "--check"],
        "ruff check": [BIN_DIRECTORY / "ruff", "check"],
        "mypy": [BIN_DIRECTORY / "mypy"],
        "import-linter": [BIN_DIRECTORY / "lint-imports", "--no-cache", "--no-logo"],
        "eslint": ["npm", "run", "-s", "lint"],
        "tsc": ["npm", "run", "-s", "types"],
        "rule sources": [BIN_DIRECTORY / "stepdice", "check"],
    }
    failed_checks = []
    for name, command in checks.items():
        log_step(name)
        if not try_command(*command):
            failed_checks.append(name)
    return failed_checks


def run_tests(pytest_arguments: list[str]) -> list[str]:
    """Return the names of the checks that failed. Without `pytest_arguments`, run the linters too."""
    failed_checks = [] if pytest_arguments else run_linters()
    log_step("pytest")
    parallel_arguments = ["-n", str(min(os.cpu_count() or 1, 4)), "--dist", "loadfile"]
    if not try_command(BIN_DIRECTORY / "python", "-m", "pytest", *(pytest_arguments or parallel_arguments)):
        failed_checks.append("pytest")
    return failed_checks


def update_lock_files() -> None:
    compile_command: list[str | Path] = [BIN_DIRECTORY / "uv", "pip", "compile", "-q", "--universal"]
    compile_command += ["--no-annotate", "--custom-compile-command", "python3 run.py lock"]
    compile_command += ["--python-version=3.14"]
    run_command(*compile_command, "--generate-hashes", "pyproject.toml", "--group=dev", "-o", LOCK_FILE)
    run_command("npm", "install", "--package-lock-only", "--no-audit", "--no-fund")


def main(command: str = "", *arguments: str) -> int | str:
    if command not in ("serve", "build", "test", "lint", "bench", "setup", "lock"):
        print(__doc__)
        return 0 if command in ("-h", "--help") else 2
    set_up_build_tools()
    if command in ("serve", "build"):
        return subprocess.run([BIN_DIRECTORY / "stepdice", command, *arguments]).returncode
    if command == "bench":
        require_program(CHROMIUM)
        return int(not try_command(BIN_DIRECTORY / "python", "-m", "tests.benchmarks", *arguments))
    if command == "lock":
        update_lock_files()
        return 0
    install_npm_packages()
    if command == "lint":
        failed_checks = run_linters()
    else:
        install_test_browsers()
        failed_checks = run_tests(list(arguments)) if command == "test" else []
    return f"Failed: {', '.join(failed_checks)}" if failed_checks else 0


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
