"""Paths into JSON values, such as `attack.attribute` or `traits.0.level`. Updates never mutate."""

from functools import lru_cache
from typing import Any

# A recursive union would only make every caller narrow it again.
type JsonValue = Any


def join_path(path: str, *keys: str | int) -> str:
    """Append `keys` to `path`. A key may be user text, so its dots are escaped."""
    for key in keys:
        escaped_key = str(key).replace("~", "~0").replace(".", "~1")
        path = f"{path}.{escaped_key}" if path else escaped_key
    return path


@lru_cache(maxsize=2048)
def split_path(path: str) -> tuple[str, ...]:
    return tuple([key.replace("~1", ".").replace("~0", "~") for key in path.split(".")]) if path else ()


def _parse_index(items: JsonValue, key: str) -> int | None:
    return int(key) if isinstance(items, list) and key.isdecimal() and int(key) < len(items) else None


def _get_child(data: JsonValue, key: str) -> JsonValue:
    if isinstance(data, dict):
        return data.get(key)
    return None if (index := _parse_index(data, key)) is None else data[index]


def get_at_path(data: JsonValue, path: str) -> JsonValue:
    """Return the value at `path`, or None if any step of it is absent."""
    for key in split_path(path):
        data = data.get(key) if isinstance(data, dict) else _get_child(data, key)
    return data


def set_at_path(data: JsonValue, path: str, value: JsonValue) -> JsonValue:
    """Return a copy of `data` with `value` at `path`. None removes the key or the list item.

    The copy shares every subtree that is not on `path`.
    """
    return _set_at_keys(data, split_path(path), value)


def _set_at_keys(data: JsonValue, keys: tuple[str, ...], value: JsonValue) -> JsonValue:
    if not keys:
        return value
    key = keys[0]
    if value is None and _get_child(data, key) is None:
        return data
    child = _set_at_keys(_get_child(data, key), keys[1:], value)
    if isinstance(data, list):
        # A late event for an item that was already removed is ignored.
        if (index := _parse_index(data, key)) is None:
            return data
        return [*data[:index], *([] if child is None else [child]), *data[index + 1 :]]
    mapping = {**data, key: child} if isinstance(data, dict) else {key: child}
    if child is None:
        del mapping[key]
    return mapping


def _list_children(data: JsonValue) -> dict[Any, JsonValue]:
    return data if isinstance(data, dict) else dict(enumerate(data)) if isinstance(data, list) else {}


def find_changed_paths(old: JsonValue, new: JsonValue, path: str = "") -> list[str]:
    """Return every path whose value differs between `old` and `new`, ancestors included.

    Shared subtrees are skipped. Values of different types differ, as do mappings in different key order.
    """
    if old is new:
        return []
    old_children, new_children = _list_children(old), _list_children(new)
    changed_paths = []
    for key in old_children | new_children:
        if (old_child := old_children.get(key)) is not (new_child := new_children.get(key)):
            changed_paths += find_changed_paths(old_child, new_child, join_path(path, key))
    is_reordered = [*old_children] != [*new_children]
    if changed_paths or is_reordered or type(old) is not type(new) or (not old_children and old != new):
        changed_paths.append(path)
    return changed_paths
