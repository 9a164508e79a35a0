"""Handlers of the save list."""

from stepdice.storage.store import add_name_suffix
from stepdice.storage.trash import get_deleted_save, move_to_trash, restore_save
from stepdice.ui.components.save_list import IS_SAVE_LIST_OPEN
from stepdice.ui.handlers.persistence import create_document, open_latest_save, open_save, save_document
from stepdice.ui.runtime.session import Handler, Session, UiEvent


def _handle_open(session: Session, event: UiEvent) -> None:
    open_save(session, event.value)
    session.ui[IS_SAVE_LIST_OPEN] = False


def _handle_new(session: Session, event: UiEvent) -> None:
    create_document(session, dict(session.document.default_state))
    session.ui[IS_SAVE_LIST_OPEN] = False


def _handle_duplicate(session: Session, event: UiEvent) -> None:
    open_save(session, event.value)
    create_document(session, add_name_suffix(session.state.root, "copy"), has_copies=True)


def _handle_delete(session: Session, event: UiEvent) -> None:
    move_to_trash(session.store, event.value, session.host.now_ms)
    if event.value == session.document.key:
        open_latest_save(session)


def _handle_restore(session: Session, event: UiEvent) -> None:
    if deleted := get_deleted_save(session.store, event.value):
        restore_save(session.store, deleted, session.generate_id())


def _handle_purge(session: Session, event: UiEvent) -> None:
    if get_deleted_save(session.store, event.value):
        session.store.put_text(event.value, None)


SAVE_LIST_HANDLERS: dict[str, Handler] = {
    "keep": lambda session, event: save_document(session),
    "retry-save": lambda session, event: session.store.retry_writes(),
    "open": _handle_open,
    "new": _handle_new,
    "duplicate": _handle_duplicate,
    "delete": _handle_delete,
    "restore": _handle_restore,
    "purge": _handle_purge,
}
