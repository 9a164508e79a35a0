"""Handlers of undo and redo."""

from functools import partial

from stepdice.errors import InputError
from stepdice.schema.field_paths import is_absent_empty
from stepdice.storage.format import CURRENT_FORMAT
from stepdice.storage.merge import merge_states
from stepdice.storage.store import VERSIONS_KIND, get_key_kind
from stepdice.ui.runtime.history import PAGE_STATE_KEY
from stepdice.ui.runtime.session import Handler, Session, UiEvent


def _handle_undo_or_redo(session: Session, event: UiEvent) -> None:
    """Apply one undo step atomically. If it conflicts with a later change, skip it and raise InputError."""
    store, input_type = session.store, session.evaluation.input_type
    new_states = {}
    for key, (base, target) in session.document.history.move(event.action == "undo").items():
        if key == PAGE_STATE_KEY:
            result = merge_states(base, session.state.root, target, partial(is_absent_empty, input_type))
        elif (state := store.get_state(get_key_kind(key), key)) is not None:
            result = merge_states(base, state, target)
        else:
            continue
        if result.conflicts and get_key_kind(key) != VERSIONS_KIND:
            label = session.form_layouts.find_label(input_type, result.conflicts[0].path)
            raise InputError("", f"That step is skipped, because {label} was changed elsewhere since.")
        new_states[key] = result.state
    session.state.root = new_states.pop(PAGE_STATE_KEY, session.state.root)
    for key, state in new_states.items():
        previous = store.get(key)
        store.put(key, state, session.host.now_ms, previous.format if previous else CURRENT_FORMAT)


UNDO_HANDLERS: dict[str, Handler] = {"undo": _handle_undo_or_redo, "redo": _handle_undo_or_redo}
