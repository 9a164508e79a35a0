"""Updates to frozen dataclasses that preserve identity, on which the parse memo and the caches rely."""

from dataclasses import replace
from typing import Any


def update_record[T](record: T, /, **changes: Any) -> T:
    """Return a copy of `record` with `changes`, or `record` itself if every value is already equal."""
    return record if changes.items() <= vars(record).items() else replace(record, **changes)  # type: ignore[type-var]
