"""What format 1 saved is read, field by field, by every later release. Never regenerate the data files.

A page keeps the keys that it does not know, so a round trip cannot detect a renamed field. These tests also
parse each state into its typed input.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import stepdice
from stepdice import calculate
from tests.contract.corpus import group_records, load_records
from tests.contract.introspection import parse_and_serialize
from tests.contract.replies import list_failures
from tests.support.page_driver import ProtocolDriver

# For each page, a save with every field set to a value other than its default. A calculator that stores
# nothing has only a `file`, which sets one alternative where fields or types exclude each other.
COMPLETE_SAVES = {record["page"]: record for record in load_records("complete_saves.jsonl.gz")}
STORING_PAGES = [page for page, record in COMPLETE_SAVES.items() if "key" in record]

# Autosaves and links from seeded random use of the pages, with values as typed.
AUTOSAVES_BY_PAGE = group_records("saves.jsonl.gz", "calculator")


def get_state(save_text):
    (state,) = json.loads(save_text)["items"]
    return state


def iter_leaves(value, path=()):
    """Yield `(path, value)` for each non-null scalar in the JSON `value`."""
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from iter_leaves(child, (*path, key))
    elif value is not None:
        yield path, value


def list_lost_values(state, actual_state):
    """Return the paths of the values in `state` that `actual_state` lacks or has changed."""
    actual_leaves = dict(iter_leaves(actual_state))
    return [path for path, value in iter_leaves(state) if str(actual_leaves.get(path)) != str(value)]


def assert_page_holds(driver, state):
    assert list_lost_values(state, get_state(driver.export_file())) == []


def assert_autosave_and_link_open(page, record):
    state = get_state(record["text"])
    url_fragment = "#id=" + record["key"].partition("/")[2]
    assert_page_holds(ProtocolDriver(page, {record["key"]: record["text"]}, url_fragment), state)
    assert_page_holds(ProtocolDriver(page, url_fragment=record["link"]), state)


@pytest.mark.parametrize("page", COMPLETE_SAVES)
def test_every_saved_field_is_read(page):
    state = get_state(COMPLETE_SAVES[page]["file"])
    assert list_lost_values(state, parse_and_serialize(page, state)) == []


@pytest.mark.parametrize("page", COMPLETE_SAVES)
def test_complete_file_imports(page):
    text = COMPLETE_SAVES[page]["file"]
    assert_page_holds(ProtocolDriver(page).import_file(text), get_state(text))


@pytest.mark.parametrize("page", STORING_PAGES)
def test_complete_autosave_and_link_open(page):
    assert_autosave_and_link_open(page, COMPLETE_SAVES[page])


@pytest.mark.parametrize("page", [page for page in STORING_PAGES if "reply" in COMPLETE_SAVES[page]])
def test_complete_save_gives_released_reply(page):
    record = COMPLETE_SAVES[page]
    failures = list_failures(
        page, {"complete-save": (record["reply"], calculate(page, get_state(record["file"])))}
    )
    assert not failures, "\n".join(failures)


@pytest.mark.parametrize("page", ["alpha-omega.screen", "serenity.screen"])
def test_screen_shows_saved_pins(page):
    text = COMPLETE_SAVES[page]["file"]
    elements = ProtocolDriver(page).import_file(text).elements
    shown_pins = [json.loads(element["data-pins"]) for element in elements if "data-pins" in element]
    assert shown_pins == [get_state(text)["pins"]]


@pytest.mark.parametrize("page", AUTOSAVES_BY_PAGE)
def test_released_autosaves_and_links_open(page):
    for record in AUTOSAVES_BY_PAGE[page]:
        assert_autosave_and_link_open(page, record)
        # Raises InputError for a key or a value that is no longer accepted.
        parse_and_serialize(page, get_state(record["text"]))


def test_renaming_saved_field_fails(tmp_path):
    """Rename one field throughout a copy of the package, and run the encounter's save tests on that copy."""
    package_copy = tmp_path / "stepdice"
    shutil.copytree(
        Path(stepdice.__file__).parent, package_copy, ignore=shutil.ignore_patterns("__pycache__")
    )
    for file in package_copy.rglob("*.py"):
        file.write_text(re.sub(r"\bdying_turns\b", "turns_dying", file.read_text("utf-8")), "utf-8")
    test_id = f"{__file__}::test_every_saved_field_is_read[serenity.encounter]"
    process = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "--noconftest", "--tb=line", test_id],
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert process.returncode == pytest.ExitCode.TESTS_FAILED, process.stdout
    assert "dying_turns" in process.stdout
