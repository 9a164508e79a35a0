"""Lookup of the schema's fields along a path into raw input."""

from collections.abc import Iterator
from dataclasses import MISSING
from typing import get_origin

from stepdice.schema.fields import Field, build_field, get_fields, get_item_field, is_record_type
from stepdice.schema.paths import split_path

_UNKNOWN_FIELD = build_field(object)


def _find_child(field: Field, key: str) -> tuple[type | None, Field]:
    for parent_type in filter(is_record_type, field.types):
        for child in get_fields(parent_type):
            if child.key == key:
                return parent_type, child
    for member_type in field.types:
        if get_origin(member_type) in (tuple, dict):
            return None, get_item_field(member_type, field.spec)
    return object, _UNKNOWN_FIELD


def iter_path_fields(dataclass_type: type, path: str) -> Iterator[tuple[str, type | None, Field]]:
    """Yield each key of `path` with the dataclass that declares it and its field.

    The dataclass is None for an item of a list or a mapping, and `object` for a key outside the schema.
    """
    field = build_field(dataclass_type)
    for key in split_path(path):
        parent_type, field = _find_child(field, key)
        yield key, parent_type, field


def is_absent_empty(dataclass_type: type, path: str) -> bool:
    """Whether leaving out the value at `path` is the same as giving an empty mapping."""
    *_, (_, _, field) = iter_path_fields(dataclass_type, path)
    return field.default is not MISSING and (field.default == {} or is_record_type(type(field.default)))
