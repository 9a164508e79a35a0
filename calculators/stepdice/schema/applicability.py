"""Removal of the raw fields whose `applies_if` is false, which a form hides but keeps."""

from functools import cache
from operator import is_
from typing import Any, get_origin

from stepdice.schema.fields import Field, get_fields, get_item_field, is_record_type
from stepdice.schema.paths import JsonValue


@cache
def _find_conditional_fields(dataclass_type: Any) -> tuple[tuple[Field, Any], ...]:
    """Return the fields that are or contain a conditional field, each with its nested record type."""
    conditional_fields = []
    for field in get_fields(dataclass_type):
        is_container = get_origin(field.types[0]) in (tuple, dict)
        member_types = (get_item_field(field.types[0], field.spec) if is_container else field).types
        nested_type = next(filter(is_record_type, member_types), None)
        if field.spec.applies_if or (nested_type and _find_conditional_fields(nested_type)):
            conditional_fields.append((field, nested_type))
    return tuple(conditional_fields)


def remove_inapplicable_fields(dataclass_type: Any, data: JsonValue) -> JsonValue:
    """Return `data` without its inapplicable fields. A subtree that loses nothing keeps its identity."""
    if isinstance(data, list):
        items = [
            remove_inapplicable_fields(dataclass_type, item) if isinstance(item, dict) else item
            for item in data
        ]
        return data if all(map(is_, items, data, strict=True)) else items
    result = data
    for field, nested_type in _find_conditional_fields(dataclass_type) if isinstance(data, dict) else ():
        if field.key not in data:
            continue
        if field.spec.applies_if and not field.spec.applies_if(data):
            result = {key: value for key, value in result.items() if key != field.key}
        elif nested_type:
            child = data[field.key]
            if get_origin(field.types[0]) is dict and isinstance(child, dict):
                values = [*child.values()]
                if (new_values := remove_inapplicable_fields(nested_type, values)) is not values:
                    child = dict(zip(child, new_values, strict=True))
            else:
                child = remove_inapplicable_fields(nested_type, child)
            if child is not data[field.key]:
                result = result | {field.key: child}
    return result
