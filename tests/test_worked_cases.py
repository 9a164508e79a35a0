import json

import pytest

from stepdice.json_lines import handle_request_line
from tests.support.worked_cases import CASES, matches_expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['calculator']}: {case['about']}")
def test_worked_case(case):
    reply = handle_request_line(json.dumps(case))
    assert matches_expected(case["expected"], reply), reply


@pytest.mark.parametrize(
    ("expected", "reply"),
    [
        (
            {"error": {"field": "score", "message": "1 to 100"}},
            {"error": {"field": "dr", "message": "1 to 100"}},
        ),
        (
            {"error": {"field": "score", "message": "1 to 100"}},
            {"error": {"field": "score", "message": "unknown"}},
        ),
        ({"error": {"field": "score", "message": "1 to 100"}}, {"no_result": "1 to 100"}),
        ({"error": True}, {"error": {"field": "score", "message": "1 to 100"}}),
        ({"no_result": "Immobile"}, {"no_result": "It is off the table."}),
        ({"no_result": True}, {"no_result": "Immobile"}),
    ],
)
def test_different_error_does_not_match(expected, reply):
    assert not matches_expected(expected, reply)
