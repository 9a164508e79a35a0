"""Issues for input that is usable but breaks a game rule."""

from stepdice.errors import ValidationIssue


def build_violation(field: str, message: str, rule: str = "") -> ValidationIssue:
    return ValidationIssue(field, message, rule, "rule-violation")
