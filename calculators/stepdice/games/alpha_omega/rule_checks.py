"""Constraints on rule values that inclusive integer bounds cannot state. Only the build runs them."""

from collections.abc import Iterator

from stepdice.errors import ValidationIssue
from stepdice.games.alpha_omega.rule_data.attacks import RANGE_PRECISION
from stepdice.games.alpha_omega.rule_data.damage import CM_PER_INCH, INEQUALITY_ROW_LB
from stepdice.games.alpha_omega.rule_data.hazards import FALL_UNITS
from stepdice.rulebook.rulebook import Rulebook


def validate_rules(rules: Rulebook) -> Iterator[ValidationIssue]:
    for path, value in (
        ("r11-short-range.values.precision", rules[RANGE_PRECISION]),
        ("r19-eighty-pounds.values.lb", rules[INEQUALITY_ROW_LB]),
        ("r23-thickness.values.cm_per_inch", rules[CM_PER_INCH]),
        ("r26-fall-limits.values.precision", rules[FALL_UNITS].precision),
        ("r26-fall-limits.values.meters_per_foot", rules[FALL_UNITS].meters_per_foot),
    ):
        if value <= 0:
            yield ValidationIssue(path, "expected a number above 0")
