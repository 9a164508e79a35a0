"""Row lookups in rule tables."""

from collections.abc import Callable, Sequence

from stepdice.errors import NoResult
from stepdice.rulebook.declarations import Rows
from stepdice.rulebook.rulebook import Rulebook


def build_off_table_error(description: str, entry_id: str) -> NoResult:
    return NoResult(f"The rules do not say: {description} is off the table.", entry_id)


def find_row[Row](
    rules: Rulebook, table: Rows[Row], predicate: Callable[[Row], object], description: str
) -> tuple[int, Row]:
    """Return the first matching row with its index, or raise NoResult that names `description`."""
    for index, row in enumerate(rules[table]):
        if predicate(row):
            return index, row
    raise build_off_table_error(description, table.entry_id)


def find_last_index[Row](rows: Sequence[Row], predicate: Callable[[Row], object]) -> int | None:
    return next((index for index in reversed(range(len(rows))) if predicate(rows[index])), None)
