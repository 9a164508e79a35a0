"""Typed declarations of what mechanics read from entries, as in `Value("aim", "most_turns", int)`.

A game's `rule_data` package holds them, and the build checks each one against the rule sources.
"""

from collections.abc import Iterable
from typing import Any, overload

from stepdice.errors import InputError, ValidationIssue
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import get_fields
from stepdice.schema.parser import parse_partial, parse_value
from stepdice.schema.paths import JsonValue, join_path

_ENTRY_ATTRIBUTES = {"id", "title", "aliases", "hidden"}


class Value[T]:
    """One of an entry's values. Annotate the constant if `value_type` is a Literal or a union."""

    @overload
    def __init__(self, entry_id: str, key: str, value_type: type[T]) -> None: ...
    @overload
    def __init__(self, entry_id: str, key: str, value_type: Any) -> None: ...
    def __init__(self, entry_id: str, key: str, value_type: Any) -> None:
        self.entry_id, self.key, self.value_type = entry_id, key, value_type

    def __call__(self, rules: Rulebook) -> T:
        data = rules.get_entry(self.entry_id).values.get(self.key)
        value: T = parse_value(self.value_type, data, rules, join_path("", self.entry_id, "values", self.key))
        return value


class Values[T]:
    """All of an entry's values, as one dataclass."""

    def __init__(self, entry_id: str, dataclass_type: type[T]) -> None:
        self.entry_id, self.dataclass_type = entry_id, dataclass_type

    def __call__(self, rules: Rulebook) -> T:
        values = rules.get_entry(self.entry_id).values
        return parse_value(self.dataclass_type, values, rules, join_path("", self.entry_id, "values"))


def _parse_records[T](
    dataclass_type: type[T], data_by_path: Iterable[tuple[str, JsonValue]], rules: Rulebook
) -> list[T]:
    """Parse every record, and raise one InputError with the issues of all."""
    records: list[T] = []
    issues: list[ValidationIssue] = []
    for path, data in data_by_path:
        record, record_issues = parse_partial(dataclass_type, data, rules, path)
        records += [] if record is None else [record]
        issues += record_issues
    if issues:
        raise InputError.from_issues(issues)
    return records


class Rows[T]:
    """The rows of an entry's table, each as a dataclass that declares every key of a row."""

    def __init__(self, entry_id: str, dataclass_type: type[T]) -> None:
        self.entry_id, self.dataclass_type = entry_id, dataclass_type

    def __call__(self, rules: Rulebook) -> tuple[T, ...]:
        table = rules.get_entry(self.entry_id).table
        if table is None:
            raise InputError(join_path("", self.entry_id), "expected a table")
        rows = (
            (join_path("", self.entry_id, "table", "rows", index), row)
            for index, row in enumerate(table.rows)
        )
        return tuple(_parse_records(self.dataclass_type, rows, rules))


class Kind[T]:
    """Every entry of a kind by id, with its values as a dataclass.

    The dataclass may also declare the entry's `id`, `title`, `aliases` and `hidden`.
    """

    def __init__(self, kind: str, dataclass_type: type[T]) -> None:
        self.kind, self.dataclass_type = kind, dataclass_type

    def __call__(self, rules: Rulebook) -> dict[str, T]:
        entries = rules.list_entries(self.kind)
        attributes = {field.key for field in get_fields(self.dataclass_type)} & _ENTRY_ATTRIBUTES
        data_by_path = (
            (
                join_path("", entry.id, "values"),
                entry.values | {key: getattr(entry, key) for key in attributes},
            )
            for entry in entries
        )
        records = _parse_records(self.dataclass_type, data_by_path, rules)
        return dict(zip((entry.id for entry in entries), records, strict=True))
