"""Every request that the release answered still gets the same numbers, dice, flags and keys."""

import pytest

from stepdice import calculate
from tests.contract.comparison import find_differences
from tests.contract.corpus import group_records
from tests.contract.replies import CORRECTIONS, list_failures

CASES_BY_CALCULATOR = group_records("replies.jsonl.gz", "calculator")


@pytest.mark.parametrize("name", sorted(CASES_BY_CALCULATOR))
def test_replies_match_release(name):
    replies_by_case = {
        case_number: (case["expected"], calculate(name, case["input"]))
        for case_number, case in enumerate(CASES_BY_CALCULATOR[name], 1)
    }
    failures = list_failures(name, replies_by_case)
    assert not failures, "\n".join(failures)


def test_corpus_covers_every_released_calculator():
    assert len(CASES_BY_CALCULATOR) == 61


def test_corrections_have_reason_and_existing_cases():
    for correction in CORRECTIONS:
        case_count = len(CASES_BY_CALCULATOR[correction["calculator"]])
        assert correction["reason"].strip()
        assert set() < set(correction["cases"]) <= {*range(1, case_count + 1), "complete-save"}


def test_correction_covers_only_its_paths_and_must_be_used():
    changed, unchanged = {1: ({"success": "1/2"}, {"success": "1/3"})}, {1: ({}, {})}
    correction = {"calculator": "name", "cases": [1], "paths": ["succ*"]}
    failure = "case 1: success is '1/3', was '1/2'"
    assert list_failures("name", changed, [correction]) == []
    assert list_failures("other", changed, [correction]) == [failure]
    assert list_failures("name", changed, [correction | {"cases": [2]}]) == [failure]
    assert failure in list_failures("name", changed, [correction | {"paths": ["other"]}])
    assert list_failures("name", unchanged, [correction]) == ["case 1: unused correction ['succ*']"]


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (3, 4),
        (1, True),
        (None, 0),
        ("2/3", "1/3"),
        ("d8+d6", "d8+d4"),
        ("d6 W", "d6 S"),
        ("botch", "failure"),
        ("A sentence.", ""),
        ("A sentence.", None),
        (["A note."], []),
        ([1, 2], [2, 1]),
        ([1], [1, 2]),
        ({"stun": None}, {}),
        ([{"label": "Aim", "amount": 1}], [{"label": "Aim", "amount": 2}]),
    ],
)
def test_comparison_reports_pinned_difference(expected, actual):
    assert find_differences({"key": expected}, {"key": actual}) != []


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        ("A sentence.", "Another sentence."),
        (["A note."], ["One note.", "Another note."]),
        ({"stun": 1}, {"stun": 1, "wounds": 2}),
        ([{"amount": 1}, {"amount": 2}], [{"amount": 2}, {"amount": 1}]),
    ],
)
def test_comparison_allows_prose_changes_and_additions(expected, actual):
    assert find_differences({"key": expected}, {"key": actual}) == []
