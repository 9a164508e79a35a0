"""Handlers that import a share link, a file or a backup. Overwriting a save requires a merge review."""

import copy

from stepdice.errors import InputError
from stepdice.formatting import format_count
from stepdice.storage.format import COPYING_FORMAT, Save, parse_save
from stepdice.storage.links import decode_link
from stepdice.storage.merge import is_equivalent
from stepdice.storage.store import get_key_kind
from stepdice.storage.transfer import BACKUP_KIND, ImportResult, get_record_key, import_records, iter_records
from stepdice.storage.versions import build_versions_record, get_versions_key
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.save_list import PASTED_LINK
from stepdice.ui.handlers.persistence import open_save, open_state
from stepdice.ui.runtime.session import Handler, Session, UiEvent


def _check_kind(session: Session, save: Save) -> None:
    if save.kind == BACKUP_KIND:
        raise InputError(
            "", "This is a backup. Restore it from the saved list of a character, a fight or a screen."
        )
    if save.kind != (kind := session.document.kind):
        raise InputError("", f"This belongs to another page: it holds “{save.kind}”, not “{kind}”.")
    if not save.items:
        raise InputError("", "This file holds nothing.")


def open_link(session: Session, url: str) -> None:
    document, save = session.document, decode_link(url)
    _check_kind(session, save)
    if not document.save_type:
        open_state(session, save.items[0])
        return
    if document.references:
        # A link has no attachments, so its combatants are the only copies of the referenced saves.
        save = copy.replace(save, format=COPYING_FORMAT)
    key, state = get_record_key(save), save.items[0]
    if not save.id:
        key = next((local.key for local in document.store.list_saves(save.kind) if local.state == state), "")
    if document.store.get_state(save.kind, key) is None:
        open_state(session, state, has_copies=True)
        document.origin = save
        message = "Opened from a link. It joins your list when you change it. "
        session.outbox.add_notice([message, render_button("Keep it", "keep")])
        return
    open_save(session, key)
    if save.id and not is_equivalent(session.state.root, state):
        document.reviews = [save]
    elif save.version:
        versions = build_versions_record(document.store, key, save.version, state)
        document.store.put(get_versions_key(key), versions, session.host.now_ms)


def _handle_open_link(session: Session, event: UiEvent) -> None:
    url = session.ui[PASTED_LINK]
    session.ui.reset(PASTED_LINK)
    open_link(session, url)


def _format_import_summary(session: Session, result: ImportResult) -> str:
    def format_keys(keys: list[str]) -> str:
        save = session.store.get(keys[0])
        return save.name if save and len(keys) == 1 else format_count(len(keys), "save")

    sentences = [
        result.added_keys and f"Imported {format_keys(result.added_keys)}.",
        result.unchanged_keys and f"Already here, unchanged: {format_keys(result.unchanged_keys)}.",
    ]
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


def handle_import(session: Session, event: UiEvent) -> None:
    """Import the file whose text is `event.value`. A document page accepts saves of every kind."""
    document, save = session.document, parse_save(event.value)
    if not document.save_type or not (save.id or save.kind == BACKUP_KIND):
        _check_kind(session, save)
    if not document.save_type:
        open_state(session, save.items[0])
        return
    new_ids = iter(session.generate_id, None)
    result = import_records(document.store, iter_records(save), new_ids, session.host.now_ms)
    keys = [*result.added_keys, *result.unchanged_keys, *map(get_record_key, result.differing_records)]
    if not keys:
        raise InputError("", "This file holds nothing.")
    same_kind_keys = [key for key in keys if get_key_kind(key) == document.kind]
    if same_kind_keys and not (save.kind == BACKUP_KIND and document.key):
        open_save(session, same_kind_keys[0])
    document.reviews = result.differing_records
    if summary := _format_import_summary(session, result):
        session.outbox.add_saved_notice(summary)


IMPORT_HANDLERS: dict[str, Handler] = {"open-link": _handle_open_link, "import": handle_import}
