"""A browser tab's in-memory copy of localStorage, and its pending writes."""

import json
import zlib
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from stepdice.errors import InputError
from stepdice.schema.paths import JsonValue, set_at_path
from stepdice.storage.format import CURRENT_FORMAT, Save, parse_save, serialize_save
from stepdice.storage.merge import UNKNOWN_BASE, merge_states

# The kind of the records in `versions.py`. They hold only merge bases, so a failed write of one is dropped.
VERSIONS_KIND = "versions"


class SaveType(NamedTuple):
    """A kind of document."""

    kind: str
    noun: str
    tabs: Mapping[str, str] = {}  # the name of each page that shows it, by the label of its tab
    summarize: Callable[[JsonValue], str] = lambda state: ""  # formats a raw state for the save list


class StoredSave(NamedTuple):
    """If the stored text is unreadable, `state` is None and `error` says why."""

    key: str
    state: JsonValue
    revision: int = 0
    modified_ms: int = 0
    format: int = CURRENT_FORMAT
    error: str = ""

    @property
    def name(self) -> str:
        return get_display_name(self.state)

    @property
    def id(self) -> str:
        return self.key.partition("/")[2]


class ConflictCopy(NamedTuple):
    """This tab's version of the save at `key`, stored at `copy_key` because another tab's would not merge."""

    key: str
    copy_key: str
    name: str


def get_display_name(state: JsonValue) -> str:
    name = state.get("name") if isinstance(state, dict) else None
    return name.strip() if isinstance(name, str) and name.strip() else "Unnamed"


def add_name_suffix(state: JsonValue, suffix: str) -> JsonValue:
    return set_at_path(state, "name", f"{get_display_name(state)[:150]} ({suffix})")


def get_key_kind(key: str) -> str:
    """Return the first part of a key, which has the form `<kind>/<id>`."""
    return key.partition("/")[0]


def hash_state(state: JsonValue) -> str:
    return f"{zlib.crc32(json.dumps(state, sort_keys=True).encode()):08x}"


# Cached because the host sends every save again on each page load.
@lru_cache(maxsize=1024)
def parse_stored_save(key: str, text: str) -> StoredSave:
    try:
        save = parse_save(text)
    except InputError as error:
        return StoredSave(key, None, error=str(error))
    if save.kind != get_key_kind(key) or len(save.items) != 1:
        return StoredSave(key, None, error="Its content does not match its key.")
    return StoredSave(key, save.items[0], save.revision, save.modified_ms, save.format)


class SaveStore:
    """All pages of a tab share one store.

    Its pending writes go to the host as one transaction. If the transaction fails, they stay pending, and
    are merged with any concurrent write from another tab.
    """

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}  # as stored, with the pending writes applied
        self.has_failed_writes = False  # the pending writes failed because storage is full or blocked
        self._base_texts: dict[str, str | None] = {}  # for each pending key, the stored text that it replaces
        self._replaced_texts: dict[str, str | None] = {}  # for each key, what this tab's last write replaced
        self._has_new_writes = False
        self._parsed: dict[str, StoredSave] = {}
        self._conflict_copies: list[ConflictCopy] = []

    def get(self, key: str) -> StoredSave | None:
        if key in self.texts and key not in self._parsed:
            self._parsed[key] = parse_stored_save(key, self.texts[key])
        return self._parsed.get(key)

    def get_state(self, kind: str, key: str) -> JsonValue:
        """Return the state saved at `key`, or None if it is absent, unreadable or not of `kind`."""
        save = self.get(key) if get_key_kind(key) == kind else None
        return save.state if save else None

    def list_saves(self, kind: str) -> list[StoredSave]:
        """Return the saves of `kind`, the most recent first and unreadable ones last."""
        saves = [save for key in self.texts if get_key_kind(key) == kind and (save := self.get(key))]
        return sorted(saves, key=lambda save: -save.modified_ms)

    def is_unsaved(self, key: str) -> bool:
        return self.has_failed_writes and key in self._base_texts

    def put(self, key: str, state: JsonValue, modified_ms: int, format_version: int = CURRENT_FORMAT) -> None:
        # A revision counts stored writes, so a pending write that is replaced does not add one.
        if key in self._base_texts:
            previous = parse_stored_save(key, text) if (text := self._base_texts[key]) else None
        else:
            previous = self.get(key)
        revision = previous.revision + 1 if previous else 1
        save = Save(format_version, get_key_kind(key), (state,), revision=revision, modified_ms=modified_ms)
        self.put_text(key, serialize_save(save))
        self._parsed[key] = StoredSave(key, state, revision, modified_ms, format_version)

    def put_text(self, key: str, text: str | None) -> None:
        """Write `text` at `key`. None deletes the key."""
        self._base_texts.setdefault(key, self.texts.get(key))
        self._set_text(key, text)
        self._has_new_writes = True

    def _set_text(self, key: str, text: str | None) -> None:
        self._parsed.pop(key, None)
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text

    def retry_writes(self) -> None:
        self._has_new_writes = bool(self._base_texts)

    def take_writes(self) -> list[dict[str, JsonValue]]:
        """Return the next transaction, a compare-and-swap: each write's `was` is the expected stored text."""
        if not self._has_new_writes:
            return []
        writes = [
            {"key": key, "text": self.texts.get(key), "was": was} for key, was in self._base_texts.items()
        ]
        self._replaced_texts |= self._base_texts
        self._base_texts = {}
        self._has_new_writes = self.has_failed_writes = False
        return writes

    def handle_rejection(self, writes: Mapping[str, Mapping[str, str | None]], is_conflict: bool) -> None:
        """Make a transaction pending again. `writes` has each key's `was` and the text now `stored`."""
        if not is_conflict and all(get_key_kind(key) == VERSIONS_KIND for key in writes):
            for key, write in writes.items():
                self._set_text(key, write["stored"])
            return
        self._base_texts |= {key: write["was"] for key, write in writes.items()}
        self.has_failed_writes = not is_conflict
        self._has_new_writes |= is_conflict
        for key, write in writes.items():
            self.receive_text(key, write["stored"])

    def receive_all(self, stored_texts: Mapping[str, str]) -> None:
        """Synchronize with the whole of storage, on a page load."""
        self._replaced_texts.clear()
        for key in {*self.texts, *self._base_texts} - stored_texts.keys():
            self.receive_text(key, None)
        for key, text in stored_texts.items():
            self.receive_text(key, text)
        self.retry_writes()

    def receive_text(self, key: str, remote_text: str | None) -> None:
        """Record that storage holds `remote_text` at `key`, and merge this tab's pending change into it."""
        local = self.get(key) if key in self._base_texts or key in self._replaced_texts else None
        if remote_text == self._base_texts.get(key, self.texts.get(key)):
            return
        remote = None if remote_text is None else parse_stored_save(key, remote_text)
        is_pending = key in self._base_texts
        base_text = self._base_texts.pop(key, None)
        replaced_text = self._replaced_texts.pop(key, None)
        self._set_text(key, remote_text)
        self.has_failed_writes &= bool(self._base_texts)
        if local is None or local.error:
            return
        if is_pending:
            self._reapply_change(base_text, local, remote)
        elif remote and remote.revision <= local.revision:
            # Both tabs wrote at the same moment, and the other's write replaced this one's.
            self._reapply_change(replaced_text if remote.revision == local.revision else None, local, remote)

    def _reapply_change(self, base_text: str | None, local: StoredSave, remote: StoredSave | None) -> None:
        key, modified_ms = local.key, local.modified_ms
        if remote is None:
            self.put(key, local.state, modified_ms, local.format)
            return
        base = parse_stored_save(key, base_text).state if base_text else UNKNOWN_BASE
        result = merge_states(base, local.state, remote.state)
        if not remote.error and not result.conflicts:
            if result.state != remote.state:
                self.put(key, result.state, max(modified_ms, remote.modified_ms), local.format)
        elif get_key_kind(key) != VERSIONS_KIND:
            copy_key = f"{get_key_kind(key)}/{hash_state([key, modified_ms, local.state])}"
            self.put(copy_key, add_name_suffix(local.state, "from this tab"), modified_ms, local.format)
            self._conflict_copies.append(ConflictCopy(key, copy_key, local.name))

    def take_conflict_copies(self) -> list[ConflictCopy]:
        conflict_copies, self._conflict_copies = self._conflict_copies, []
        return conflict_copies
