"""The `stepdice` command, as a user runs it."""

import json
import socket
import subprocess
import sys

import pytest

from stepdice import calculate
from stepdice_site.builder import write_site
from stepdice_site.cli import main
from stepdice_site.paths import OUTPUT_MANIFEST_NAME
from stepdice_site.sources import compile_rules
from tests.support.group_project import HOUSE_RULE_PATH, create_group_project

DICE = {"calculator": "any-game.dice", "input": {"dice": "2D6", "target": 7}}
CHARACTER = {"calculator": "serenity.character", "input": {"level": "greenhorn"}}


def run_calc(lines: bytes, *options, cwd=None):
    command = [sys.executable, "-X", "importtime", "-m", "stepdice_site", "calc", *options]
    process = subprocess.run(command, input=lines, capture_output=True, cwd=cwd)
    return process, [json.loads(line) for line in process.stdout.splitlines()]


def test_calc_continues_after_invalid_lines_and_exits_with_1():
    valid_line = json.dumps(DICE).encode()
    process, replies = run_calc(b"\xef\xbb\xbf" + valid_line + b"\r\n\r\nnot json\n\xff\xfe\n" + valid_line)
    assert [reply.get("success", "error" in reply) for reply in replies] == ["7/12", True, True, "7/12"]
    assert process.returncode == 1
    assert b"mkdocs" not in process.stderr


def test_calc_uses_the_house_rules_of_the_enclosing_project(tmp_path):
    process, (reply,) = run_calc(json.dumps(CHARACTER).encode(), cwd=create_group_project(tmp_path) / "docs")
    base_reply = calculate(*CHARACTER.values())
    assert (process.returncode, reply["attribute_points_left"]) == (
        0,
        base_reply["attribute_points_left"] + 2,
    )


def test_check_reports_file_and_line(tmp_path, capsys):
    (create_group_project(tmp_path) / HOUSE_RULE_PATH).write_text("- id: greenhorn\n  valuez: {}\n")
    assert main(["check", "--project", str(tmp_path)]) == 1
    assert "characters.yaml:2: " in capsys.readouterr().err


def test_exported_rule_is_a_house_rule_that_changes_nothing(tmp_path, capsys):
    assert main(["rule", "Tough", "as", "nails"]) == 0
    (create_group_project(tmp_path) / HOUSE_RULE_PATH).write_text(capsys.readouterr().out, "utf-8")
    base_entries, house_entries = (
        compile_rules()["games"]["serenity"],
        compile_rules(tmp_path / "house_rules")["games"]["serenity"],
    )
    assert [
        (new["id"], new.keys() ^ old.keys())
        for old, new in zip(base_entries, house_entries, strict=True)
        if new != old
    ] == [("tough-as-nails", {"house_rule"})]
    assert all(new.items() >= old.items() for old, new in zip(base_entries, house_entries, strict=True))
    assert main(["rule", "grenhorn"]) == 1
    assert "did you mean “greenhorn”" in capsys.readouterr().err


def test_directory_without_a_project_is_rejected(tmp_path, capsys):
    assert main(["check", "--project", str(tmp_path)]) == 1
    assert "is not a group's project" in capsys.readouterr().err


def test_build_rejects_an_output_directory_with_foreign_files(tmp_path, capsys):
    (tmp_path / "thesis.txt").write_text("mine")
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert "did not build" in capsys.readouterr().err
    assert [file.name for file in tmp_path.iterdir()] == ["thesis.txt"]


def test_rebuild_removes_only_files_in_the_manifest(tmp_path):
    output_directory = tmp_path / "site"
    write_site(output_directory, {"index.html": b"1", "old/index.html": b"1"})
    (output_directory / "CNAME").write_text("mine")
    (tmp_path / "sibling").write_text("mine")
    with (output_directory / OUTPUT_MANIFEST_NAME).open("a") as manifest:
        manifest.write("\n../sibling")
    write_site(output_directory, {"index.html": b"2"})
    assert {file.name for file in output_directory.iterdir()} == {"index.html", "CNAME", OUTPUT_MANIFEST_NAME}
    assert (output_directory / "index.html").read_text() == "2"
    assert (tmp_path / "sibling").exists()


@pytest.mark.parametrize("url", ["group.github.io/site", "ftp://host/", "https://", "https://a/b?c"])
def test_site_url_must_be_an_absolute_http_url(url, capsys):
    with pytest.raises(SystemExit):
        main(["build", "--site-url", url])
    assert "such as https://" in capsys.readouterr().err


def test_port_in_use_is_reported(capsys):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert main(["serve", "--port", str(listener.getsockname()[1])]) == 1
    assert "Try another --port" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["house-rules", "House rules"])
def test_misnamed_house_rules_directory_is_reported(tmp_path, capsys, name):
    (create_group_project(tmp_path) / "house_rules").rename(tmp_path / name)
    assert main(["check", "--project", str(tmp_path)]) == 1
    assert f"{name} is not read: expected the name house_rules" in capsys.readouterr().err


def test_build_names_each_page_that_is_not_utf_8(tmp_path):
    create_group_project(tmp_path)
    (tmp_path / "docs/cafe.md").write_bytes("# Menu\n\nCafé".encode("cp1252"))
    (tmp_path / "docs/notes.md").write_bytes("# Notes".encode("utf-16"))
    command = [sys.executable, "-m", "stepdice_site", "build"]
    process = subprocess.run(command, cwd=tmp_path, text=True, capture_output=True)
    assert process.returncode == 1
    assert "cafe.md:3: expected UTF-8" in process.stderr
    assert "notes.md:1: expected UTF-8" in process.stderr
    assert "Traceback" not in process.stderr
