"""Export of stored saves to a file, and import of a file's saves into the store."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from stepdice.storage.format import CURRENT_FORMAT, Save, SaveRecord
from stepdice.storage.merge import is_equivalent
from stepdice.storage.store import VERSIONS_KIND, SaveStore, StoredSave, get_key_kind
from stepdice.storage.trash import TRASH_KIND
from stepdice.storage.versions import build_versions_record, get_versions_key, list_version_ids

BACKUP_KIND = "backup"
_RESERVED_KINDS = (BACKUP_KIND, TRASH_KIND, VERSIONS_KIND)


class ImportResult(NamedTuple):
    added_keys: list[str]
    unchanged_keys: list[str]
    differing_records: list[SaveRecord]  # their ids are stored with other content, which is left as it is


def get_record_key(record: SaveRecord) -> str:
    return f"{record.kind}/{record.id}"


def build_attachment(store: SaveStore, save: StoredSave) -> SaveRecord:
    ancestors = list_version_ids(store, save.key)
    kind = get_key_kind(save.key)
    return SaveRecord(
        save.format, kind, (save.state,), save.id, ancestors=ancestors, modified_ms=save.modified_ms
    )


def build_backup(store: SaveStore) -> tuple[Save, int]:
    """Return a backup of every readable save that is not deleted, and the number of unreadable ones."""
    saves = [save for key in store.texts if get_key_kind(key) != TRASH_KIND and (save := store.get(key))]
    attachments = tuple(build_attachment(store, save) for save in saves if not save.error)
    return Save(CURRENT_FORMAT, BACKUP_KIND, (), attachments=attachments), len(saves) - len(attachments)


def iter_records(save: Save) -> Iterator[SaveRecord]:
    """Yield each document of a file or a link as a record of one item, the file's own items first."""
    if save.id:
        yield save
    else:
        yield from (SaveRecord(save.format, save.kind, (item,)) for item in save.items)
    yield from (attachment for attachment in save.attachments if attachment.id)


def add_record(store: SaveStore, key: str, record: SaveRecord, now_ms: int) -> None:
    store.put(key, record.items[0], record.modified_ms or now_ms, record.format)
    if record.version and key == get_record_key(record):
        store.put(
            get_versions_key(key), build_versions_record(store, key, record.version, record.items[0]), now_ms
        )


def import_records(
    store: SaveStore, records: Iterable[SaveRecord], new_ids: Iterator[str], now_ms: int
) -> ImportResult:
    """Add the `records` that `store` lacks. A record without an id is matched to a save by its content."""
    result = ImportResult([], [], [])
    keys_by_content: dict[str, dict[str, str]] = {}
    versions_records = {}
    for record in records:
        key = get_record_key(record)
        if record.kind in _RESERVED_KINDS:
            versions_records[key] = record
            continue
        if not record.id:
            if record.kind not in keys_by_content:
                keys_by_content[record.kind] = {
                    repr(save.state): save.key for save in store.list_saves(record.kind)
                }
            key = keys_by_content[record.kind].get(repr(record.items[0])) or f"{record.kind}/{next(new_ids)}"
        local = store.get(key)
        if local and local.error:
            key, local = f"{record.kind}/{next(new_ids)}", None
        if local is None:
            add_record(store, key, record, now_ms)
            result.added_keys.append(key)
        elif is_equivalent(local.state, record.items[0]):
            result.unchanged_keys.append(key)
        else:
            result.differing_records.append(record)
    for versions_key in map(get_versions_key, result.added_keys):
        if versions_key in versions_records:
            store.put(versions_key, versions_records[versions_key].items[0], now_ms)
    return result
