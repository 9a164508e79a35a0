"""How the fields of an input dataclass are presented: labels, hints and widgets."""

import copy
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from stepdice.errors import InputError, NoResult
from stepdice.formatting import format_key
from stepdice.schema.field_paths import iter_path_fields
from stepdice.schema.fields import OptionsDeclaration, get_fields


@dataclass(frozen=True)
class FieldLayout:
    label: str | None = None  # by default, the field's key as words
    _: KW_ONLY
    hint: str | None = None
    placeholder: str | None = None  # what an empty field means, such as "Untrained"
    is_advanced: bool | None = None  # shown under "More"
    # The field asks for a number that only the book has. It becomes advanced once house rules supply the
    # entry that `FieldSpec.rule` names.
    replaces_book_table: bool | None = None
    start_value: int | None = None  # where an empty number's stepper starts
    # Reads the label of each value to offer from a rulebook. Unlike a spec's `options`, it validates nothing.
    options: OptionsDeclaration | None = None
    # Reads the value that an empty drop-down stands for from a rulebook. It replaces `placeholder`.
    site_default: Callable[[Any], object] | None = None
    item: FieldLayout | None = None  # the layout of each item of a list
    widget: Callable[[Any, Any], str] | None = None  # renders the field: widget(session, bound_field)

    def with_overrides(self, other: FieldLayout) -> FieldLayout:
        return copy.replace(self, **{name: value for name, value in vars(other).items() if value is not None})


DEFAULT_LAYOUT = FieldLayout()
ADVANCED = FieldLayout(is_advanced=True)


class FormLayout:
    """The layouts of one dataclass's fields, by serialized key. A string is a layout with only a label.

    Subclasses of the dataclass inherit them.
    """

    def __init__(self, dataclass_type: type, /, **layouts: FieldLayout | str) -> None:
        if unknown_keys := layouts.keys() - {field.key for field in get_fields(dataclass_type)}:
            raise TypeError(f"{dataclass_type.__name__} has no field with the key {sorted(unknown_keys)}")
        self.layouts = {
            (dataclass_type, key): FieldLayout(layout) if isinstance(layout, str) else layout
            for key, layout in layouts.items()
        }


class FormLayoutIndex:
    """All the form layouts of one page. A later one replaces an earlier one's layout of the same field."""

    def __init__(self, form_layouts: Iterable[FormLayout]) -> None:
        self._layouts = {key: layout for form in form_layouts for key, layout in form.layouts.items()}

    def get_layout(self, dataclass_type: type, key: str) -> FieldLayout:
        layouts = (self._layouts.get((base, key)) for base in dataclass_type.__mro__)
        return next(filter(None, layouts), DEFAULT_LAYOUT)

    def list_labels(self, dataclass_type: type, path: str) -> list[str | None]:
        """Return the label of each key of `path`, or None where the key selects an item."""
        return [
            None if parent_type is None else self.get_layout(parent_type, key).label or format_key(key)
            for key, parent_type, _ in iter_path_fields(dataclass_type, path)
        ]

    def format_error(self, dataclass_type: type, error: InputError | NoResult) -> str:
        """Return the message of `error`, with its field named by label instead of by key."""
        if isinstance(error, NoResult):
            return error.reason
        label = self.find_label(dataclass_type, error.field)
        return f"{label}: {error.message}" if label else error.message

    def find_label(self, dataclass_type: type, path: str) -> str:
        """Return the label of the innermost field on `path`."""
        return next(filter(None, reversed(self.list_labels(dataclass_type, path))), "")
