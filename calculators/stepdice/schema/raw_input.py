"""Conversion of parsed values back to raw input, the form in which pages hold and save their state."""

from fractions import Fraction
from typing import Any

from stepdice.schema.fields import get_fields, is_record_type
from stepdice.schema.paths import JsonValue
from stepdice.schema.serializer import serialize_value


def to_raw_input(value: Any) -> JsonValue:
    """Return raw input that parses to `value`. Fields that have their default are omitted."""
    if is_record_type(type(value)):
        return {
            field.key: to_raw_input(item)
            for field in get_fields(type(value))
            if (item := getattr(value, field.name)) != field.default
        }
    if isinstance(value, dict):
        return {key: to_raw_input(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [to_raw_input(item) for item in value]
    if isinstance(value, Fraction):
        if value.denominator == 1:
            return value.numerator
        return float(value) if Fraction(str(float(value))) == value else str(value)
    return serialize_value(value)


def patch_raw_input(raw_input: JsonValue, old: Any, new: Any) -> JsonValue:
    """Return `raw_input`, which parsed to `old`, with only the differences between `old` and `new` written.

    Unchanged fields keep their text, even if invalid, and unknown keys are preserved.
    """
    if new is old:
        return raw_input
    if type(old) is type(new) and (isinstance(new, dict) or is_record_type(type(new))):
        raw_mapping = raw_input if isinstance(raw_input, dict) else {}
        patched = (_patch_mapping if isinstance(new, dict) else _patch_record)(raw_mapping, old, new)
        is_unchanged = patched.keys() == raw_mapping.keys() and all(
            patched[key] is item for key, item in raw_mapping.items()
        )
        return raw_input if is_unchanged else patched
    if isinstance(old, tuple) and isinstance(new, tuple) and isinstance(raw_input, list):
        return _patch_list(raw_input, old, new)
    return raw_input if new == old else to_raw_input(new)


def _patch_record(raw_mapping: dict[str, JsonValue], old: Any, new: Any) -> dict[str, JsonValue]:
    patched = dict(raw_mapping)
    for field in get_fields(type(new)):
        if (new_item := getattr(new, field.name)) is (old_item := getattr(old, field.name)):
            continue
        raw_item = raw_mapping.get(field.key)
        patched_item = patch_raw_input(raw_item, old_item, new_item)
        if patched_item is raw_item and (raw_item is not None or new_item == old_item):
            continue
        # A mapping whose known fields are all at their defaults may still hold unknown keys.
        if new_item == field.default and not (isinstance(patched_item, dict) and patched_item):
            patched.pop(field.key, None)
        else:
            patched[field.key] = patched_item
    return patched


def _patch_mapping(
    raw_mapping: dict[str, JsonValue], old: dict[str, Any], new: dict[str, Any]
) -> dict[str, JsonValue]:
    patched = {key: item for key, item in raw_mapping.items() if key in new or key not in old}
    for key, item in new.items():
        if key not in old or key not in raw_mapping:
            patched[key] = to_raw_input(item)
        elif item is not old[key]:
            patched[key] = patch_raw_input(raw_mapping[key], old[key], item)
    return patched


def _patch_list(raw_items: list[JsonValue], old: tuple[Any, ...], new: tuple[Any, ...]) -> JsonValue:
    if new == old:
        return raw_items
    if new[: len(old)] == old:
        return [*raw_items, *map(to_raw_input, new[len(old) :])]
    # The parser omits invalid items, so indexes correspond only if the lengths match.
    raw_by_id = dict(zip(map(id, old), raw_items, strict=True)) if len(old) == len(raw_items) else {}
    return [raw_by_id[id(item)] if id(item) in raw_by_id else to_raw_input(item) for item in new]
