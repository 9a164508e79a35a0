"""Parsers of scalar values, from JSON or form text. Each raises ValueError that says what it expected."""

import re
from fractions import Fraction
from math import isfinite

from stepdice.schema.fields import EMPTY_SPEC, FieldSpec
from stepdice.schema.paths import JsonValue

MAX_NUMBER = 10**9
MAX_TEXT_LENGTH = 200

_NUMBER = re.compile(r"[+-]?(\d{1,15}(\.\d{0,15}|/[1-9]\d{0,14})?|\.\d{1,15})", re.ASCII)
_GROUPED_NUMBER = re.compile(r"[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?")
_MINUS_SIGNS = str.maketrans("−–", "--")
_BOOLEAN_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def describe_value(data: JsonValue) -> str:
    """Describe `data` for an error message, in bounded length."""
    if isinstance(data, dict | list | tuple):
        return "a mapping" if isinstance(data, dict) else "a list"
    if isinstance(data, int) and abs(data) > MAX_NUMBER:
        return "so large a number"
    return "nothing" if data is None else f"“{str(data)[:40]}”"


def _parse_exact_number(data: JsonValue) -> int | Fraction:
    if type(data) is int:
        return data
    if isinstance(data, float) and isfinite(data):
        return Fraction(str(data))
    if isinstance(data, str):
        if len(data) < 16 and data.isascii() and data.isdigit():
            return int(data)
        text = re.sub(r"^([+-]) ", r"\1", " ".join(data.translate(_MINUS_SIGNS).split()))
        # A comma before exactly three digits groups thousands; any other is a decimal comma.
        text = re.sub("[, ]", "", text) if _GROUPED_NUMBER.fullmatch(text) else text.replace(",", ".")
        if _NUMBER.fullmatch(text):
            return Fraction(text)
    raise ValueError(f"expected a number, not {describe_value(data)}")


def get_number_bounds(spec: FieldSpec) -> tuple[int, int]:
    return (
        -MAX_NUMBER if spec.minimum is None else spec.minimum,
        MAX_NUMBER if spec.maximum is None else spec.maximum,
    )


def _parse_bounded_number(data: JsonValue, spec: FieldSpec) -> int | Fraction:
    number = _parse_exact_number(data)
    minimum, maximum = get_number_bounds(spec)
    if not minimum <= number <= maximum:
        raise ValueError(f"expected {minimum:,} to {maximum:,}, not {describe_value(data)}")
    return number


def parse_fraction(data: JsonValue, spec: FieldSpec = EMPTY_SPEC) -> Fraction:
    return Fraction(_parse_bounded_number(data, spec))


def parse_integer(data: JsonValue, spec: FieldSpec = EMPTY_SPEC) -> int:
    number = _parse_bounded_number(data, spec)
    if number.denominator != 1:
        raise ValueError(f"expected a whole number, not {describe_value(data)}")
    return number.numerator


def parse_boolean(data: JsonValue, spec: FieldSpec = EMPTY_SPEC) -> bool:
    if isinstance(data, bool):
        return data
    if isinstance(data, str) and (word := data.strip().lower()) in _BOOLEAN_WORDS:
        return _BOOLEAN_WORDS[word]
    raise ValueError(f"expected true or false, not {describe_value(data)}")


def parse_text(data: JsonValue, spec: FieldSpec = EMPTY_SPEC) -> str:
    if isinstance(data, str):
        if len(data) > (max_length := spec.max_length or MAX_TEXT_LENGTH):
            raise ValueError(f"expected at most {max_length:,} characters, not {len(data):,}")
        return data.strip()
    if type(data) in (int, float) and abs(data) <= MAX_NUMBER:
        return parse_text(str(data), spec)
    raise ValueError(f"expected text, not {describe_value(data)}")
