"""Requests with known answers. The stat blocks' expected readings are model-labelled."""

import json
from pathlib import Path

CASES = [
    json.loads(line)
    for file in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in file.read_text("utf-8").splitlines()
]


def matches_expected(expected, reply):
    """Return whether `reply` contains `expected`.

    An expected `error` gives the exact field and a substring of the message. An expected `no_result` gives a
    substring of the reason.
    """
    match expected, reply:
        case {"error": {"field": field, "message": substring}}, {"error": error}:
            return error["field"] == field and substring in error["message"]
        case {"no_result": str(substring)}, {"no_result": reason}:
            return substring in reason
        case dict(), dict():
            return all(
                key in reply and matches_expected(value, reply[key]) for key, value in expected.items()
            )
        case list(), list():
            return len(expected) == len(reply) and all(map(matches_expected, expected, reply, strict=False))
        case str(), str():
            return expected == reply.replace("’", "'")
    return expected == reply and isinstance(expected, bool) == isinstance(reply, bool)
