"""Validates an entry's table: missing cells, unknown columns, and gaps or overlaps between bands."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import NamedTuple

from stepdice.errors import ValidationIssue
from stepdice.rulebook.cells import format_cell
from stepdice.rulebook.entries import Table
from stepdice.schema.paths import JsonValue, join_path


class _Band(NamedTuple):
    minimum: Fraction | float
    maximum: Fraction | float
    path: str


def _is_number(cell: JsonValue) -> bool:
    return type(cell) in (int, float)


def _parse_band(cell: JsonValue, path: str) -> _Band | None:
    if not (
        isinstance(cell, list)
        and len(cell) == 2
        and all(bound is None or _is_number(bound) for bound in cell)
    ):
        return None
    minimum, maximum = (
        infinity if bound is None else Fraction(str(bound))
        for bound, infinity in zip(cell, (-inf, inf), strict=True)
    )
    return _Band(minimum, maximum, path) if minimum <= maximum and cell != [None, None] else None


def _validate_bands(table: Table, column: str, step: JsonValue) -> Iterator[ValidationIssue]:
    if not _is_number(step):
        yield ValidationIssue(
            join_path("table.bands", column), "expected the distance between bands, such as 1"
        )
        return
    bands = []
    for index, row in enumerate(table.rows):
        path = join_path("table.rows", index, column)
        if band := _parse_band(row.get(column), path):
            bands.append(band)
        elif row.get(column) is not None:
            yield ValidationIssue(path, "expected [low, high], with null for an open end")
    for lower_band, upper_band in pairwise(sorted(bands)):
        expected_minimum = lower_band.maximum + Fraction(str(step))
        if expected_minimum == inf:
            yield ValidationIssue(upper_band.path, "an overlap: expected no band above an open-ended one")
        elif upper_band.minimum != expected_minimum:
            problem = "a gap" if upper_band.minimum > expected_minimum else "an overlap"
            number = int(expected_minimum) if expected_minimum % 1 == 0 else float(expected_minimum)
            yield ValidationIssue(
                upper_band.path, f"{problem}: expected this band to start at {format_cell(number)}"
            )


def validate_table(table: Table) -> Iterator[ValidationIssue]:
    for index, row in enumerate(table.rows):
        if missing_columns := [column for column in table.columns if column not in row]:
            message = f"a missing cell: expected {', '.join(missing_columns)} (null leaves one empty)"
            yield ValidationIssue(join_path("table.rows", index), message)
    for key, columns in (("bands", table.bands), ("signed", table.signed)):
        for column in columns:
            if column not in table.columns and not any(column in row for row in table.rows):
                yield ValidationIssue(
                    f"table.{key}", f"expected one of {', '.join(table.columns)}, not “{column}”"
                )
    for column, step in table.bands.items():
        yield from _validate_bands(table, column, step)
