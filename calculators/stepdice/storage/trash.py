"""Deleted saves. Each is kept, with its text unchanged, at the key `trash/<deletion time>/<original key>`."""

from typing import NamedTuple

from stepdice.storage.store import SaveStore, StoredSave, get_key_kind, parse_stored_save
from stepdice.storage.versions import delete_versions

TRASH_KIND = "trash"
RETENTION_DAYS = 30
_RETENTION_MS = RETENTION_DAYS * 24 * 60 * 60 * 1000


class DeletedSave(NamedTuple):
    trash_key: str
    deleted_ms: int
    save: StoredSave


def get_deleted_save(store: SaveStore, trash_key: str) -> DeletedSave | None:
    kind, _, remainder = trash_key.partition("/")
    deleted_ms, _, key = remainder.partition("/")
    if kind != TRASH_KIND or trash_key not in store.texts or not deleted_ms.isdecimal():
        return None
    return DeletedSave(trash_key, int(deleted_ms), parse_stored_save(key, store.texts[trash_key]))


def list_deleted_saves(store: SaveStore) -> list[DeletedSave]:
    """Return the deleted saves of every kind, the most recently deleted first."""
    trash_keys = [key for key in store.texts if get_key_kind(key) == TRASH_KIND]
    deleted_saves = [deleted for key in trash_keys if (deleted := get_deleted_save(store, key))]
    return sorted(deleted_saves, key=lambda deleted: -deleted.deleted_ms)


def move_to_trash(store: SaveStore, key: str, now_ms: int) -> None:
    if (text := store.texts.get(key)) is not None:
        store.put_text(key, None)
        delete_versions(store, key)
        store.put_text(f"{TRASH_KIND}/{now_ms}/{key}", text)


def restore_save(store: SaveStore, deleted: DeletedSave, fallback_id: str) -> None:
    """Restore `deleted` under its own id or, if another save has that id now, under `fallback_id`."""
    key = deleted.save.key
    store.put_text(
        f"{get_key_kind(key)}/{fallback_id}" if key in store.texts else key, store.texts[deleted.trash_key]
    )
    store.put_text(deleted.trash_key, None)


def purge_expired_saves(store: SaveStore, now_ms: int) -> None:
    for deleted in list_deleted_saves(store):
        if now_ms - deleted.deleted_ms > _RETENTION_MS:
            store.put_text(deleted.trash_key, None)
