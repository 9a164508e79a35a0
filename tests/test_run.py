"""run.py on a machine where a program is missing or too old. PATH holds only stub scripts."""

import ast
import os
import runpy
import shutil
import sys
from pathlib import Path

import pytest

import run
from tests.support.browser.webkit import require_webkit

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stubs are shell scripts")


@pytest.fixture
def bin_directory(tmp_path, monkeypatch):
    """The only directory on PATH."""
    for name in ("env", "ln"):
        (tmp_path / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    return tmp_path


def write_stub(path, script=""):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def test_old_python_exits_with_required_version(monkeypatch):
    ast.parse(Path(run.__file__).read_text("utf-8"), feature_version=(3, 6))
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as exit_info:
        patch.setattr(sys, "version_info", (3, 13, 9))
        patch.setattr(sys, "version", "3.13.9 (main)")
        runpy.run_path(run.__file__)
    assert exit_info.value.code == "Stepdice needs Python 3.14 or later, but this is Python 3.13.9."


@pytest.mark.parametrize(
    ("stubs", "expected_cause"),
    [
        ({}, "`node` is not on PATH"),
        ({"node": "echo v26.0.0"}, "`npm` is not on PATH"),
        ({"node": "echo v25.9.0", "npm": ""}, "`node --version` printed v25.9.0"),
        ({"node": "echo v8.17.0", "npm": ""}, "`node --version` printed v8.17.0"),
        ({"node": "exit 1", "npm": ""}, "`node --version` printed nothing"),
    ],
)
def test_missing_or_old_nodejs_exits_with_required_version(bin_directory, stubs, expected_cause):
    for name, script in stubs.items():
        write_stub(bin_directory / name, script)
    with pytest.raises(SystemExit) as exit_info:
        run.main("build")
    assert exit_info.value.code == f"Stepdice needs Node.js 26 or later, with npm, but {expected_cause}."


def test_missing_browsers_are_installed_once(bin_directory, capsys):
    write_stub(
        bin_directory / "apt-get",
        f"""for package; do :; done
        if [ "$1" = update ]; then echo update; else echo "$package"; fi >> "{bin_directory}/calls"
        case $package in webkit2gtk-driver) package=WebKitWebDriver;; xvfb) package=Xvfb;; esac
        if [ "$1" = install ]; then ln -s "$0" "{bin_directory}/$package"; fi""",
    )
    run.install_test_browsers()
    run.install_test_browsers()
    packages = ["chromium", "firefox-esr", "webkit2gtk-driver", "xvfb"]
    expected_calls = [call for package in packages for call in ("update", package)]
    assert (bin_directory / "calls").read_text().split() == expected_calls
    assert "cannot run" not in capsys.readouterr().err


def test_missing_browser_without_package_manager_exits_with_one_line(bin_directory):
    with pytest.raises(SystemExit, match=r"^Chromium is required: [^\n]*$"):
        run.install_test_browsers()


def test_missing_webkit_is_reported_and_setup_continues(bin_directory, capsys):
    for name in ("google-chrome", "firefox"):
        write_stub(bin_directory / name)
    run.install_test_browsers()
    assert "the WebKit tests cannot run" in capsys.readouterr().err


@pytest.mark.parametrize(("ci_value", "expected_outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_missing_webkit_skips_locally_and_fails_in_ci(bin_directory, monkeypatch, ci_value, expected_outcome):
    monkeypatch.setenv("CI", ci_value)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="WebKitWebDriver") as outcome:
        require_webkit()
    assert outcome.type is expected_outcome.Exception


@pytest.mark.parametrize(
    ("version_line", "expected"),
    [
        ("version = 3.11.7", False),
        (f"version = {run.PYTHON_VERSION}.1", True),
        (f"version_info = {run.PYTHON_VERSION}", True),
    ],
)
def test_venv_is_reused_only_for_same_python_version(tmp_path, monkeypatch, version_line, expected):
    monkeypatch.setattr(run, "VENV_DIRECTORY", tmp_path)
    monkeypatch.setattr(run, "BIN_DIRECTORY", tmp_path)
    write_stub(tmp_path / "uv")
    (tmp_path / "pyvenv.cfg").write_text(f"home = /usr/bin\n{version_line}\n")
    assert run.is_venv_usable() is expected


def test_step_reruns_only_when_inputs_change(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "PROJECT_ROOT", tmp_path)
    calls = []
    for content in ("one", "one", "two"):
        (tmp_path / "lock").write_text(content)
        run.run_if_changed(
            "Step", tmp_path / "stamp", ["lock"], lambda content=content: calls.append(content)
        )
    assert calls == ["one", "two"]
