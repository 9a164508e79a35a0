"""Whole characters in the layouts of forums, chats, wikis and spreadsheets.

The posts are invented. Each .json file holds the model-labelled reading of the .txt file beside it.
"""

import json
from pathlib import Path

import pytest

from tests.games.serenity.importers.samples import import_text
from tests.support.worked_cases import matches_expected

POST_FILES = sorted((Path(__file__).parent / "posts").glob("*.txt"))
CASES = [json.loads(line) for line in (Path(__file__).parent / "cases.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("post_file", POST_FILES, ids=lambda file: file.stem)
def test_post_is_read(post_file):
    reply = import_text(post_file.read_text("utf-8"))
    expected = json.loads(post_file.with_suffix(".json").read_text("utf-8"))
    assert {"character": reply["character"], "unread": reply["unread"]} == expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_fragment_of_post_is_read(case):
    reply = import_text(case["input"]["text"])
    assert matches_expected(case["expected"], reply), reply
