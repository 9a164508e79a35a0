"""The ranges of numbers that table rows cover, so that a number in a query finds its row."""

import re
from math import inf, nextafter
from typing import NamedTuple

_NUMBER = r"\+?(-?\d+(?:\.\d+)?)"
_CLOSED_RANGE = re.compile(rf"{_NUMBER}(?:–| to ){_NUMBER}")
_SINGLE_BOUND = re.compile(rf"([<>≤≥]?) ?{_NUMBER}(\+| or more| or less)?")


class Band(NamedTuple):
    heading: str
    minimum: float | None  # both bounds are inclusive, and None is an open end
    maximum: float | None


def parse_band(heading: str, cell_text: str) -> Band | None:
    """Parse `4–5`, `< 10` or `20 or more`. A heading with "up to" or "at least" makes a number a bound."""
    text = cell_text.replace(",", "").replace("−", "-")
    if match := _CLOSED_RANGE.fullmatch(text):
        return Band(heading, float(match[1]), float(match[2]))
    if not (match := _SINGLE_BOUND.fullmatch(text)):
        return None
    operator, bound = match[1] or match[3], float(match[2])
    if operator == "<":
        return Band(heading, None, nextafter(bound, -inf))
    if operator == ">":
        return Band(heading, nextafter(bound, inf), None)
    if operator in ("≤", " or less") or (not operator and "up to" in heading.casefold()):
        return Band(heading, None, bound)
    if operator or "at least" in heading.casefold():
        return Band(heading, bound, None)
    return Band(heading, bound, bound)
