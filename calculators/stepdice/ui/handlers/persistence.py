"""Opening and saving the page's document, and synchronizing it with the store."""

from stepdice.errors import InputError
from stepdice.schema.paths import JsonValue
from stepdice.storage.format import COPYING_FORMAT, CURRENT_FORMAT, SaveRecord
from stepdice.storage.transfer import add_record, get_record_key
from stepdice.ui.components.save_list import IS_SAVE_LIST_OPEN
from stepdice.ui.runtime.session import Handler, Session, UiEvent


def generate_key(session: Session, kind: str = "") -> str:
    return f"{kind or session.document.kind}/{session.generate_id()}"


def save_document(session: Session) -> None:
    document, now_ms = session.document, session.host.now_ms
    if not document.key:
        origin = document.origin
        document.key = generate_key(session)
        if origin and origin.id and get_record_key(origin) not in document.store.texts:
            document.key = get_record_key(origin)
            add_record(document.store, document.key, origin, now_ms)
        document.origin = None
    document.stored_state = session.state.root
    format_version = COPYING_FORMAT if document.unresolved_keys else CURRENT_FORMAT
    document.store.put(document.key, document.stored_state, now_ms, format_version)


def commit_edit(session: Session, previous_state: JsonValue) -> None:
    """Store an edit: in the document, and in each save that it refers to and that the edit changes."""
    document = session.document
    if document.references:
        for key, state in document.references.extract_writes(
            document, previous_state, session.state.root
        ).items():
            document.store.put(key, state, session.host.now_ms)
        resolve_references(session)
    if document.save_type:
        save_document(session)


def write_related_save(session: Session, key: str, state: JsonValue) -> None:
    """Write `state` to the save at `key`, and include that change in the current event's undo step."""
    previous = session.store.get(key)
    session.document.related_changes[key] = (previous.state if previous else {}, state)
    session.store.put(key, state, session.host.now_ms, previous.format if previous else CURRENT_FORMAT)


def resolve_references(session: Session) -> None:
    if references := session.document.references:
        session.state.root = references.resolve(session.rules, session.document, session.state.root)


def _load_state(session: Session, state: JsonValue, has_copies: bool) -> None:
    document = session.document
    session.state.root = document.stored_state = state
    document.unresolved_keys = set()
    if document.references and has_copies:
        document.unresolved_keys = document.references.find_differing_copies(
            session.rules, document.store, state
        )
    resolve_references(session)


def open_state(session: Session, state: JsonValue, key: str = "", has_copies: bool = False) -> None:
    """Switch the page to `state`. Without a `key`, a document is saved as a new one on its first change.

    `has_copies` means that `state` embeds copies of other saves, which may be newer than those saves. A copy
    that differs is added to `Document.unresolved_keys` instead of being overwritten.
    """
    document = session.document
    if document.save_type:
        document.generation += 1
        session.evaluation.discard_result()
        session.ui.clear(except_keys=(IS_SAVE_LIST_OPEN,))
    document.key, document.origin = key, None
    _load_state(session, state, has_copies)


def create_document(session: Session, state: JsonValue, has_copies: bool = False) -> None:
    """Save `state` as a new document, and switch the page to it."""
    open_state(session, state, has_copies=has_copies)
    save_document(session)


def open_save(session: Session, key: str) -> None:
    save = session.store.get(key)
    if save is None:
        raise InputError("", "That is not saved in this browser. To pass something on, use “Copy link”.")
    if save.error:
        raise InputError("", f"That save cannot be read, and is kept as it is. {save.error}")
    open_state(session, save.state, key, has_copies=save.format == COPYING_FORMAT)


def open_latest_save(session: Session) -> None:
    saves = session.store.list_saves(session.document.kind)
    if saves and not saves[0].error:
        open_save(session, saves[0].key)
    else:
        open_state(session, dict(session.document.default_state))
    if any(save.error for save in saves):
        session.outbox.add_notice(
            "A save here cannot be read. It is kept as it is, in your saved list.", "warn"
        )


def synchronize_document(session: Session) -> None:
    """Reload the document from the store if another browser tab or another page has changed it."""
    document = session.document
    if not document.save_type:
        return
    for conflict in document.store.take_conflict_copies():
        message = f"Another tab changed {conflict.name} at the same time. Both versions are kept."
        session.outbox.add_notice(message, "warn")
        if conflict.key == document.key:
            document.key = conflict.copy_key
    save = document.store.get(document.key)
    if save and not save.error:
        if save.state is not document.stored_state and save.state != document.stored_state:
            _load_state(session, save.state, has_copies=save.format == COPYING_FORMAT)
    elif document.key:
        document.origin = SaveRecord(
            CURRENT_FORMAT, document.kind, (session.state.root,), document.key.partition("/")[2]
        )
        document.key = ""
        message = "Another tab removed or replaced this. Change anything here to save it again."
        session.outbox.add_notice(message, "warn")
    resolve_references(session)


def _handle_rejection(session: Session, event: UiEvent) -> None:
    session.store.handle_rejection(event.value, is_conflict=event.action == "conflict")


# These events come from the host, not from the user.
STORAGE_HANDLERS: dict[str, Handler] = {
    "stored": lambda session, event: session.store.receive_text(event.path, event.value),
    "conflict": _handle_rejection,
    "not-saved": _handle_rejection,
}
