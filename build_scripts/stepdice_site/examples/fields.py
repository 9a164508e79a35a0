"""Reads the fields that an example quotes from the mechanics' objects, as values that can be cached."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from stepdice.errors import NoResult
from stepdice.formatting import format_signed
from stepdice.modifiers import Modifier
from stepdice.schema.fields import get_fields, is_record_type

# What the mechanics raise for invalid input, or under house rules such as a zero or an empty table.
MECHANICS_ERRORS = (NoResult, ArithmeticError, LookupError, ValueError)

_WILDCARD = "*"


class FieldError(NamedTuple):
    message: str


type FieldValue = bool | int | float | Fraction | str | list[FieldValue] | FieldError | None
type FieldValues = dict[str, FieldValue]  # by path


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple) and not hasattr(value, "_fields")


def _get_attribute_names(value: Any) -> dict[str, str]:
    """Map the serialized key of each field, and the name of each public property, to its attribute."""
    value_type = type(value)
    names = {
        name: name
        for name in dir(value_type)
        if not name.startswith("_") and hasattr(member := getattr(value_type, name), "__get__")
        if not callable(member)
    }
    if hasattr(value, "_fields") or not is_record_type(value_type):
        return names
    return {field.key: field.name for field in get_fields(value_type)} | names


def _list_keys(value: Any) -> list[str]:
    if _is_list(value):
        return [*map(str, range(len(value))), "count"]
    return list(map(str, value)) if isinstance(value, Mapping) else list(_get_attribute_names(value))


def _get_child(value: Any, key: str) -> Any:
    if key not in (keys := _list_keys(value)):
        raise LookupError(f"there is no “{key}”; expected one of {', '.join(keys)}")
    if _is_list(value):
        return len(value) if key == "count" else value[int(key)]
    if isinstance(value, Mapping):
        return list(value.values())[keys.index(key)]
    return getattr(value, _get_attribute_names(value)[key])


def _read_field(value: Any, keys: Sequence[str]) -> FieldValue:
    if value is None:
        return None
    if keys and keys[0] == _WILDCARD and (_is_list(value) or isinstance(value, Mapping)):
        return [_read_field(item, keys[1:]) for item in (value if _is_list(value) else value.values())]
    if keys:
        return _read_field(_get_child(value, keys[0]), keys[1:])
    if isinstance(value, bool | int | float | Fraction | str):
        return value
    if isinstance(value, Modifier):
        return f"{value.label} {format_signed(value.amount)}"
    if _is_list(value):
        return [_read_field(item, ()) for item in value]
    if any("__str__" in vars(base) for base in type(value).__mro__[:-1]):  # such as dice
        return str(value)
    raise LookupError(f"it has several fields; expected one of {', '.join(_list_keys(value))} after it")


def read_fields(scope: Mapping[str, Any], paths: Iterable[str]) -> FieldValues:
    """Return the value of each path whose first key is in `scope`. A path through None gives None."""
    values: FieldValues = {}
    for path in paths:
        if (keys := path.split("."))[0] in scope:
            try:
                values[path] = _read_field(scope, keys)
            except MECHANICS_ERRORS as error:
                values[path] = FieldError(f"{path}: {error}")
    return values
