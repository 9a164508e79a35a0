"""Selection of the fields to show: each is bound to its path and to its layout."""

from dataclasses import MISSING
from functools import lru_cache
from typing import Any, NamedTuple

from stepdice.formatting import format_key
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import Field, get_fields
from stepdice.schema.parser import parse_field
from stepdice.schema.paths import join_path
from stepdice.ui.form_layout import FieldLayout, FormLayoutIndex
from stepdice.ui.runtime.session import Session

_BOOK_TABLE_FILLED_LAYOUT = FieldLayout(hint="Only for what your group’s chart leaves out.", is_advanced=True)


class BoundField(NamedTuple):
    field: Field
    path: str
    layout: FieldLayout

    @property
    def label(self) -> str:
        return self.layout.label or format_key(self.field.key)


def _is_book_table_filled(rules: Rulebook, entry_id: str) -> bool:
    entry = rules.get_entry(entry_id)
    return bool(entry.table.rows) if entry.table else any(entry.values.values())


@lru_cache(maxsize=2048)
def _bind_all(
    rules: Rulebook,
    form_layouts: FormLayoutIndex,
    dataclass_type: type,
    keys: str | tuple[str, ...] | None,
    path: str,
    /,
    **overrides: FieldLayout | str,
) -> tuple[tuple[BoundField, ...], bool]:
    """Return the bound fields, and whether any of them has an `applies_if` condition."""
    fields = {field.key: field for field in get_fields(dataclass_type)}
    bound_fields = []
    for key in fields if keys is None else keys.split() if isinstance(keys, str) else keys:
        field, layout = fields[key], form_layouts.get_layout(dataclass_type, key)
        if layout.replaces_book_table and field.spec.rule and _is_book_table_filled(rules, field.spec.rule):
            layout = layout.with_overrides(_BOOK_TABLE_FILLED_LAYOUT)
        if override := overrides.get(key):
            layout = layout.with_overrides(FieldLayout(override) if isinstance(override, str) else override)
        bound_fields.append(BoundField(field, join_path(path, key), layout))
    return tuple(bound_fields), any(bound.field.spec.applies_if for bound in bound_fields)


def bind_fields(
    session: Session,
    dataclass_type: type,
    keys: str | tuple[str, ...] | None = None,
    path: str = "",
    /,
    **overrides: FieldLayout | str,
) -> tuple[BoundField, ...]:
    """Return the fields of the `dataclass_type` at `path` that apply to its current raw input.

    `keys` selects and orders them, as a tuple or separated by spaces. `overrides` change their layouts.
    """
    bound_fields, is_conditional = _bind_all(
        session.rules, session.form_layouts, dataclass_type, keys, path, **overrides
    )
    if not is_conditional:
        return bound_fields
    siblings = session.state.get_mapping(path)
    return tuple(
        [bound for bound in bound_fields if not (applies := bound.field.spec.applies_if) or applies(siblings)]
    )


def parse_bound_value(session: Session, bound: BoundField) -> Any:
    """Return the field's value: its default if it is empty, and MISSING if it is invalid."""
    raw_value = session.state.get(bound.path)
    return (
        bound.field.default if raw_value in (None, "") else parse_field(bound.field, raw_value, session.rules)
    )


def is_field_in_use(session: Session, bound: BoundField) -> bool:
    """Whether the field holds something other than its default."""
    if session.state.get(bound.path) in (None, "", [], {}):
        return False
    value = parse_bound_value(session, bound)
    return value is MISSING or value != bound.field.default
