"""Comparison of a reply with a released one: numbers, dice, flags, identifiers and keys, but not prose."""

import re
from itertools import permutations

_NUMBER_OR_DICE = re.compile(r"(?=.*\d)[-+−*×/.,%<\dd ]+([WSB]|or less)?")
_IDENTIFIER = re.compile(r"[a-z][a-z\d]*([-_.][a-z\d]+)*")
# These keys hold an explanation or its link, even where the text is one word or a number.
_PROSE_KEYS = frozenset({"label", "message", "rule", "why"})
_MAX_UNORDERED_LENGTH = 7

ABSENT = "<absent>"


def _is_prose(value, path):
    if not isinstance(value, str):
        return False
    is_pinned = _NUMBER_OR_DICE.fullmatch(value) or _IDENTIFIER.fullmatch(value)
    return not is_pinned or path.rpartition(".")[2] in _PROSE_KEYS


def _is_unordered(items):
    """Return whether `items` are modifiers or validation messages, whose order is presentation."""
    return all(isinstance(item, dict) and item.keys() & {"amount", "message"} for item in items)


def _find_list_differences(expected, actual, path):
    if expected and all(_is_prose(item, path) for item in expected):
        is_text = actual and all(isinstance(item, str) for item in actual)
        return [] if is_text else [(path, expected, actual)]
    if len(expected) != len(actual):
        return [(path, expected, actual)]

    def compare_items(items):
        return find_differences(dict(enumerate(expected)), dict(enumerate(items)), path)

    differences = compare_items(actual)
    may_reorder = differences and len(expected) <= _MAX_UNORDERED_LENGTH and _is_unordered(expected)
    return [] if may_reorder and not all(map(compare_items, permutations(actual))) else differences


def find_differences(expected, actual, path=""):
    """Return `(path, expected, actual)` for each pinned value that differs. `actual` may have more keys."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        differences = []
        for key, value in expected.items():
            key_path = f"{path}.{key}".removeprefix(".")
            if key in actual:
                differences += find_differences(value, actual[key], key_path)
            else:
                differences.append((key_path, value, ABSENT))
        return differences
    if isinstance(expected, list) and isinstance(actual, list):
        return _find_list_differences(expected, actual, path)
    if _is_prose(expected, path):
        is_equivalent = isinstance(actual, str) and bool(actual or not expected)
    else:
        is_equivalent = expected == actual and isinstance(expected, bool) == isinstance(actual, bool)
    return [] if is_equivalent else [(path, expected, actual)]
