"""The state of one parse: the issues found so far, and the memo of the previous parse."""

from collections.abc import Callable
from dataclasses import MISSING
from typing import Any

from stepdice.errors import InputError, ValidationIssue
from stepdice.schema.fields import RuleSource
from stepdice.schema.paths import JsonValue

# By path: a raw list or mapping, its parsed value, and the memo of its children.
type ParseMemo = dict[str, tuple[JsonValue, Any, ParseMemo]]
# Takes the raw data and its path. Returns the value or raises ValueError. It returns MISSING for a record
# that lacks a required field, after adding that issue to the context.
type Parser = Callable[[ParseContext, JsonValue, str], Any]


class ParseContext:
    def __init__(self, rules: RuleSource | None, memo: ParseMemo | None = None) -> None:
        self.rules = rules
        self.issues: list[ValidationIssue] = []
        self.memo = memo
        self.previous_memo: ParseMemo = dict(memo) if memo else {}

    def record_error(self, error: ValueError, path: str, rule: str | None) -> Any:
        """Add `error` to the issues, and return MISSING as the value at `path`."""
        if isinstance(error, InputError):
            self.issues += [issue.with_parent_path(path) for issue in error.problems]
        else:
            self.issues.append(ValidationIssue(path, str(error), rule or ""))
        return MISSING


def add_memoization(parser: Parser) -> Parser:
    """Wrap `parser` to reuse its previous value while the raw data is the same object and had no issue."""

    def parse_if_changed(context: ParseContext, data: JsonValue, path: str) -> Any:
        if (memo := context.memo) is None:
            return parser(context, data, path)
        previous_memo, issue_count = context.previous_memo, len(context.issues)
        previous_data, value, child_memo = previous_memo.get(path, (MISSING, None, {}))
        if previous_data is not data:
            context.previous_memo, child_memo = child_memo, {}
            context.memo = child_memo
            try:
                value = parser(context, data, path)
            finally:
                context.previous_memo, context.memo = previous_memo, memo
        memo[path] = (data if len(context.issues) == issue_count else MISSING, value, child_memo)
        return value

    return parse_if_changed
