"""Calculators that are displayed as the tabs of one page, and the input that they share."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stepdice.schema.paths import JsonValue, get_at_path, set_at_path
from stepdice.ui.runtime.history import TabStorage


class SharedField(NamedTuple):
    name: str  # identifies the value across tabs, whose paths may differ; contains no period
    path: str
    keeps_example: bool = False  # if no tab has set the value, keep the example's instead of clearing it
    fallback: str = ""  # if no tab has set the value, read this path among the shared values instead
    is_identity: bool = False  # a new value discards the shared values that this tab has no field for


class TabGroup(NamedTuple):
    title: str
    description: str
    labels: Mapping[str, str]  # by calculator name, in display order
    storage_key: str  # groups with the same key share their values


class Tab(NamedTuple):
    group: TabGroup
    shared_fields: Sequence[SharedField]


class SharedInput:
    """Copies one calculator tab's shared fields to and from `storage`, which belongs to the browser tab."""

    def __init__(self, tab: Tab, storage: TabStorage) -> None:
        self._key, self._fields, self._storage = tab.group.storage_key, tab.shared_fields, storage

    def _load_values(self) -> dict[str, JsonValue] | None:
        values: dict[str, JsonValue] | None = json.loads(self._storage.texts.get(self._key, "null"))
        return values

    def _extract_values(self, state: JsonValue) -> dict[str, JsonValue]:
        return {field.name: get_at_path(state, field.path) for field in self._fields}

    def apply(self, state: JsonValue) -> JsonValue:
        """Return `state` with the shared values, or unchanged if no tab has stored any."""
        if (values := self._load_values()) is None:
            return state
        for field in self._fields:
            value = values.get(field.name)
            if value is None and field.fallback:
                value = get_at_path(values, field.fallback)
            # A union field may hold a scalar where `field.path` expects a mapping.
            has_parent = isinstance(get_at_path(state, field.path.rpartition(".")[0]), dict)
            if has_parent and not (value is None and field.keeps_example):
                state = set_at_path(state, field.path, value)
        return state

    def replace(self, state: JsonValue) -> None:
        """Discard every shared value, and store those of `state`."""
        self._storage.set(self._key, json.dumps(self._extract_values(state)))

    def record_link(self, state: JsonValue) -> None:
        """Replace the shared values with those of a link's `state`, unless they match, as after a reload."""
        is_first_entry = self._load_values() is None and any(self._extract_values(state).values())
        if is_first_entry or self.apply(state) != state:
            self.replace(state)

    def record_edit(self, previous_state: JsonValue, state: JsonValue) -> None:
        previous_values, values = self._extract_values(previous_state), self._extract_values(state)
        if values == previous_values:
            return
        stored_values = self._load_values() or {}
        if any(
            field.is_identity and values[field.name] != previous_values[field.name] for field in self._fields
        ):
            stored_values = {}
        self._storage.set(self._key, json.dumps(stored_values | values))
