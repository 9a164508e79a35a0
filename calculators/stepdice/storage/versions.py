"""The versions of a save that were sent or received, which are the bases of later three-way merges.

A link is too short to carry a base, so it lists the ids of the sender's versions. Every recorded version is
one that the save's current state already includes.
"""

from collections.abc import Callable, Mapping
from itertools import islice

from stepdice.schema.paths import JsonValue
from stepdice.storage.format import SaveRecord
from stepdice.storage.merge import UNKNOWN_BASE, MergeResult, Side, merge_states
from stepdice.storage.store import VERSIONS_KIND, SaveStore, hash_state

MAX_VERSION_COUNT = 8


def get_versions_key(key: str) -> str:
    return f"{VERSIONS_KIND}/{key.replace('/', '~')}"


def _load_versions(store: SaveStore, key: str) -> dict[str, JsonValue]:
    """Return `[sequence number, state]` by version id, the newest first."""
    versions = store.get_state(VERSIONS_KIND, get_versions_key(key)) or {}
    # A restored backup may hold anything here.
    valid_items = [
        item for item in versions.items() if type(item[1]) is list and [*map(type, item[1])] == [int, dict]
    ]
    return dict(sorted(valid_items, key=lambda item: -item[1][0]))


def list_version_ids(store: SaveStore, key: str) -> tuple[str, ...]:
    return tuple(_load_versions(store, key))


def build_versions_record(store: SaveStore, key: str, version_id: str, state: JsonValue) -> JsonValue:
    """Return the versions record of `key` with `state` as its newest version, unless `version_id` exists."""
    versions = _load_versions(store, key)
    if version_id in versions:
        return versions
    sequence_number = max((version[0] for version in versions.values()), default=0) + 1
    return {version_id: [sequence_number, state]} | dict(islice(versions.items(), MAX_VERSION_COUNT - 1))


def record_sent_version(store: SaveStore, key: str, state: JsonValue, now_ms: int) -> tuple[str, ...]:
    """Record `state` as shared, and return its version id followed by those of its ancestors."""
    versions = _load_versions(store, key)
    if not versions or next(iter(versions.values()))[1] != state:
        # The ancestors are hashed too, so that a change back to an earlier state is a new version.
        store.put(
            get_versions_key(key),
            build_versions_record(store, key, hash_state([state, *versions]), state),
            now_ms,
        )
    return list_version_ids(store, key)


def delete_versions(store: SaveStore, key: str) -> None:
    if get_versions_key(key) in store.texts:
        store.put_text(get_versions_key(key), None)


def _find_bases(store: SaveStore, key: str, incoming: SaveRecord) -> list[JsonValue]:
    """Return the newest version that both sides include, by the sender's order and by the local order.

    The two differ if each side has merged a version from the other.
    """
    versions = _load_versions(store, key)
    common_ids = [
        version_id for version_id in (incoming.version, *incoming.ancestors) if version_id in versions
    ]
    if not common_ids:
        return [UNKNOWN_BASE]
    if common_ids[0] == incoming.version:
        return [incoming.items[0]]
    newest_ids = dict.fromkeys([common_ids[0], next(filter(common_ids.__contains__, versions))])
    return [versions[version_id][1] for version_id in newest_ids]


def merge_incoming_version(
    store: SaveStore,
    key: str,
    local: JsonValue,
    incoming: SaveRecord,
    is_absent_empty: Callable[[str], bool],
    choices: Mapping[str, Side],
) -> MergeResult:
    """Merge `incoming` into `local`. A field that two bases would merge differently is a conflict."""
    remote = incoming.items[0]
    result, *other_results = [
        merge_states(base, local, remote, is_absent_empty, choices)
        for base in _find_bases(store, key, incoming)
    ]
    differences = [
        difference
        if all(other.differences[index] == difference for other in other_results)
        else difference._replace(changed_side=None)
        for index, difference in enumerate(result.differences)
    ]
    return MergeResult(result.state, differences)
