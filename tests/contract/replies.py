"""Checks replies against the released ones, allowing for the differences in `corrections.toml`."""

import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

from tests.contract.comparison import find_differences

_CORRECTIONS_FILE = Path(__file__).with_name("corrections.toml")
CORRECTIONS = tomllib.loads(_CORRECTIONS_FILE.read_text("utf-8")).get("correction", [])


def list_failures(calculator_name, replies_by_case, corrections=CORRECTIONS):
    """Return the differences that no correction covers, and the corrections that cover no difference.

    `replies_by_case` maps each case id to its `(expected, actual)` replies.
    """
    failures = []
    for case_id, (expected_reply, actual_reply) in replies_by_case.items():
        differences = find_differences(expected_reply, actual_reply)
        for correction in corrections:
            if correction["calculator"] == calculator_name and case_id in correction["cases"]:
                uncorrected = [
                    difference
                    for difference in differences
                    if not any(fnmatchcase(difference[0], pattern) for pattern in correction["paths"])
                ]
                if uncorrected == differences:
                    failures.append(f"case {case_id}: unused correction {correction['paths']}")
                differences = uncorrected
        failures += [
            f"case {case_id}: {path} is {actual!r:.80}, was {expected!r:.80}"
            for path, expected, actual in differences
        ]
    return failures
