"""The DR of the check that softens a fall (R26)."""

from fractions import Fraction
from math import ceil

from stepdice.errors import NoResult
from stepdice.formatting import format_decimal
from stepdice.games.alpha_omega.rule_data.hazards import FALL_UNITS, FALLS, FallRow
from stepdice.games.alpha_omega.rule_data.tables import find_row
from stepdice.rulebook.rulebook import Rulebook


def convert_feet_to_meters(rules: Rulebook, feet: Fraction) -> Fraction:
    return feet * rules[FALL_UNITS].meters_per_foot


def find_fall_row(rules: Rulebook, meters: Fraction) -> tuple[int, FallRow]:
    """Return the row for `meters`, rounded up to the table's precision, with its index."""
    precision = rules[FALL_UNITS].precision
    height = ceil(meters / precision) * precision
    index, row = find_row(
        rules, FALLS, lambda row: height <= row.meters[-1], f"a fall of {format_decimal(height)} m"
    )
    if height < row.meters[0]:
        raise NoResult(
            f"The rules do not say: no check is listed for a fall under {format_decimal(row.meters[0])} m.",
            FALLS.entry_id,
        )
    return index, row
