"""The `stepdice` command, installed from a wheel or a git URL on each supported version of Python."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from stepdice_site.builder import write_site
from stepdice_site.files import list_files
from stepdice_site.paths import OUTPUT_MANIFEST_NAME, SOURCE_ROOT
from tests.support.dev_server import fetch_url, run_dev_server, wait_for_page_text
from tests.support.group_project import create_group_project, set_greenhorn_points
from tests.support.worked_cases import CASES, matches_expected


def run_command(*command, check=True, **options):
    return subprocess.run(command, check=check, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def install_stepdice(venv_directory, python_version, requirement):
    """Install `requirement`, and only its declared dependencies, in a new venv. Return the command's path."""
    uv = find_uv_bin()
    # uv downloads a missing Python. PYENV_VERSION lets it use a version that pyenv has not activated.
    environment = os.environ | {"PYENV_VERSION": python_version}
    run_command(uv, "venv", "-q", "--no-project", "--python", python_version, venv_directory, env=environment)
    constraints = ["-c", SOURCE_ROOT / "requirements.lock"]
    run_command(uv, "pip", "install", "-q", "--python", venv_directory, *constraints, requirement)
    bin_directory = venv_directory / ("Scripts" if os.name == "nt" else "bin")
    assert run_command(bin_directory / "python", "--version").startswith(f"Python {python_version}.")
    return shutil.which("stepdice", path=bin_directory)


def create_git_repository(directory):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run_command("git", "init", "-q", cwd=directory)
    run_command("git", "add", "-A", cwd=directory)
    run_command("git", *identity, "commit", "-qm", "Test", cwd=directory)


@pytest.fixture(scope="module", params=["3.14", "3.15"])
def python_version(request):
    return request.param


@pytest.fixture(scope="module")
def dist_directory(tmp_path_factory):
    """Holds an sdist, and the wheel that is built from it."""
    directory = tmp_path_factory.mktemp("dist")
    options = ["-q", "--python", sys.executable, "--no-build-isolation"]
    run_command(find_uv_bin(), "build", *options, "-o", directory, SOURCE_ROOT)
    return directory


@pytest.fixture(scope="module")
def wheel_command(dist_directory, python_version, tmp_path_factory):
    wheel = next(dist_directory.glob("*.whl"))
    return install_stepdice(tmp_path_factory.mktemp("venv"), python_version, wheel)


def test_wheel_calculates_and_serves_in_empty_directory(wheel_command, tmp_path):
    request = {"calculator": "serenity.roll", "input": {"attribute": "d8", "skill": "d6", "difficulty": 7}}
    reply = json.loads(run_command(wheel_command, "calc", cwd=tmp_path, input=json.dumps(request)))
    assert reply["success"] == "11/16"
    with run_dev_server([wheel_command], tmp_path) as url:
        assert b'data-calculator="serenity.roll"' in fetch_url(f"{url}serenity/calculators/roll/")
        assert b'"isDevServer": true' in fetch_url(f"{url}service-worker.js")
        assert fetch_url(f"{url}stepdice-offline.zip").startswith(b"PK")
    assert list_files(tmp_path) == {}


def test_wheel_passes_worked_cases(wheel_command, tmp_path):
    # Some cases expect an error reply, which makes the exit status nonzero.
    request_lines = "\n".join(map(json.dumps, CASES))
    output = run_command(wheel_command, "calc", check=False, cwd=tmp_path, input=request_lines)
    results = zip(CASES, map(json.loads, output.splitlines()), strict=True)
    assert [(case, reply) for case, reply in results if not matches_expected(case["expected"], reply)] == []


def test_git_install_builds_offline_copy(dist_directory, python_version, tmp_path):
    shutil.unpack_archive(next(dist_directory.glob("*.tar.gz")), tmp_path / "source")
    (repository,) = (tmp_path / "source").iterdir()
    create_git_repository(repository)
    stepdice_command = install_stepdice(tmp_path / "venv", python_version, f"git+{repository.as_uri()}")
    (empty_directory := tmp_path / "empty").mkdir()
    run_command(stepdice_command, "build", "--offline", "--out", "My copy", cwd=empty_directory)
    output_files = list_files(empty_directory / "My copy")
    assert {"index.html", "serenity/calculators/roll/index.html"} <= output_files.keys()
    assert any(name.endswith(".wasm.js") for name in output_files)
    assert "service-worker.js" not in output_files


def test_serve_shows_source_error_until_it_is_fixed(tmp_path):
    with run_dev_server([sys.executable, "-m", "stepdice_site"], create_group_project(tmp_path)) as url:
        page_url = f"{url}serenity/characters/"
        set_greenhorn_points(tmp_path, "<many>")
        assert b"characters.yaml:2: " in wait_for_page_text(page_url, b"&lt;many&gt;")
        set_greenhorn_points(tmp_path, 45)
        assert b"44 attribute" not in wait_for_page_text(page_url, b"45 attribute points")


def test_mkdocs_gh_deploy_publishes_group_site(tmp_path):
    project, remote = create_group_project(tmp_path / "project"), tmp_path / "remote.git"
    create_git_repository(project)
    run_command("git", "init", "-q", "--bare", remote)
    run_command("git", "remote", "add", "origin", remote, cwd=project)
    run_command(sys.executable, "-m", "mkdocs", "gh-deploy", "-q", cwd=project)
    published_files = run_command("git", "ls-tree", "--name-only", "gh-pages", cwd=remote).split()
    assert {".nojekyll", "index.html", "service-worker.js", "stepdice-offline.zip"} <= set(published_files)
    # `stepdice build` must accept the output directory that gh-deploy leaves.
    write_site(project / "site", {"index.html": b""})
    assert list_files(project / "site").keys() == {"index.html", OUTPUT_MANIFEST_NAME}
