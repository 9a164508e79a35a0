"""Validation issues, and the two exceptions that a calculation can raise."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

type IssueCode = Literal["invalid", "required", "unknown-field", "duplicate-field", "rule-violation"]


class ValidationIssue(NamedTuple):
    """`field` is a path as `join_path` builds it, and `rule` is an entry id.

    Code branches on `code`, never on the wording of `message`.
    """

    field: str
    message: str
    rule: str = ""
    code: IssueCode = "invalid"

    @classmethod
    def from_required_field(cls, field: str, rule: str = "") -> Self:
        return cls(field, f"{field.rpartition('.')[2]} is required", rule, "required")

    def with_parent_path(self, parent_path: str) -> Self:
        return self._replace(field=f"{parent_path}.{self.field}".strip("."))


class InputError(ValueError):
    """Unusable input. `problems` lists every issue; `field` and `message` are those of the first."""

    def __init__(self, field: str, message: str, rule: str = "", code: IssueCode = "invalid") -> None:
        super().__init__(f"{field}: {message}" if field else message)
        self.field = field
        self.message = message
        self.problems: tuple[ValidationIssue, ...] = (ValidationIssue(field, message, rule, code),)

    @classmethod
    def from_issues(cls, issues: Sequence[ValidationIssue]) -> Self:
        error = cls(*issues[0])
        error.problems = tuple(issues)
        return error

    @classmethod
    def from_required_field(cls, field: str, rule: str = "") -> Self:
        return cls(*ValidationIssue.from_required_field(field, rule))


class NoResult(Exception):
    """The input is valid, but the rules define no result for it."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule
