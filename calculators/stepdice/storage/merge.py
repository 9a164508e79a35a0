"""Three-way merge of raw input, for shared versions, concurrent tabs and undo. None means absent."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from stepdice.schema.paths import JsonValue, join_path

type Side = Literal["local", "remote"]

# The base of two versions that have no known common ancestor. Every difference is then a conflict.
UNKNOWN_BASE = object()
_EMPTY_VALUES: tuple[JsonValue, ...] = (None, "", [])


class Difference(NamedTuple):
    """`changed_side` is the one side that differs from the base, or None for a conflict."""

    path: str
    local: JsonValue
    remote: JsonValue
    changed_side: Side | None


class MergeResult(NamedTuple):
    state: JsonValue
    differences: list[Difference]

    @property
    def conflicts(self) -> list[Difference]:
        return [difference for difference in self.differences if difference.changed_side is None]


def is_equivalent(first: JsonValue, second: JsonValue) -> bool:
    """Whether two raw values mean the same: 3 from a stepper equals "3" from a text box, and "" is absent."""
    if first is second or first == second:
        return True
    if first in _EMPTY_VALUES and second in _EMPTY_VALUES:
        return True
    if isinstance(first, dict) and isinstance(second, dict):
        return all(is_equivalent(first.get(key), second.get(key)) for key in first | second)
    return {type(first), type(second)} == {int, str} and str(first) == str(second)


def merge_states(
    base: JsonValue,
    local: JsonValue,
    remote: JsonValue,
    is_absent_empty: Callable[[str], bool] = lambda path: False,
    choices: Mapping[str, Side] | None = None,
) -> MergeResult:
    """Merge the changes from `base` to `remote` into `local`. Mappings merge by key, and a list is one value.

    `is_absent_empty(path)` says whether an absent mapping at `path` means an empty one, not a deleted item.
    `choices` names the side to take at a path. A conflict without a choice keeps the local value.
    """
    differences: list[Difference] = []

    def merge_values(path: str, base: JsonValue, local: JsonValue, remote: JsonValue) -> JsonValue:
        if is_equivalent(local, remote):
            return remote if local == base and remote != base else local
        are_mappings = isinstance(local, dict | None) and isinstance(remote, dict | None)
        if are_mappings and ((local is not None and remote is not None) or is_absent_empty(path)):
            merged = merge_mappings(path, base, local or {}, remote or {})
            return None if not merged and None in (local, remote) else merged
        changed_side: Side | None = None
        if is_equivalent(base, remote):
            changed_side = "local"
        elif is_equivalent(base, local):
            changed_side = "remote"
        differences.append(Difference(path, local, remote, changed_side))
        return remote if (choices or {}).get(path, changed_side) == "remote" else local

    def merge_mappings(
        path: str, base: JsonValue, local: dict[str, JsonValue], remote: dict[str, JsonValue]
    ) -> dict[str, JsonValue]:
        merged = {}
        # The remote order is used if it adds keys, so that undo returns a removed item to its position.
        for key in local | remote if remote.keys() <= local.keys() else remote | local:
            base_item = base.get(key) if isinstance(base, dict) else base if base is UNKNOWN_BASE else None
            item = merge_values(join_path(path, key), base_item, local.get(key), remote.get(key))
            if item is not None or (key in local and local[key] is None):
                merged[key] = item
        return merged

    return MergeResult(merge_values("", base, local, remote), differences)


def extract_change(old: JsonValue, new: JsonValue) -> tuple[JsonValue, JsonValue]:
    """Return `old` and `new` reduced to what differs. Merging one as base and the other as remote replays it.

    Where a mapping gained or lost keys, the unchanged keys stay with the value None, to record their order.
    """
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return old, new
    changes = {
        key: extract_change(old.get(key), new.get(key))
        for key in old | new
        if old.get(key) is not new.get(key) and old.get(key) != new.get(key)
    }
    if old.keys() == new.keys():
        return {key: pair[0] for key, pair in changes.items()}, {
            key: pair[1] for key, pair in changes.items()
        }
    unchanged = (None, None)
    return {key: changes.get(key, unchanged)[0] for key in old}, {
        key: changes.get(key, unchanged)[1] for key in new
    }
