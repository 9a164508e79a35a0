"""Handlers of the review of an incoming version."""

from collections.abc import Callable
from functools import partial

from stepdice.errors import InputError
from stepdice.schema.paths import JsonValue
from stepdice.storage.format import SaveRecord
from stepdice.storage.store import add_name_suffix, get_display_name
from stepdice.storage.transfer import get_record_key
from stepdice.storage.versions import build_versions_record, get_versions_key
from stepdice.ui.components.controls import render_button
from stepdice.ui.components.merge_review import MERGE_CHOICES, merge_reviewed_save
from stepdice.ui.handlers.persistence import generate_key, open_save, write_related_save
from stepdice.ui.runtime.session import Handler, Session, UiEvent


def _handle_choose(session: Session, event: UiEvent) -> None:
    session.ui[MERGE_CHOICES] = {**session.ui[MERGE_CHOICES], event.path: event.value}


def _store_result(session: Session, incoming: SaveRecord, state: JsonValue) -> None:
    key = get_record_key(incoming)
    write_related_save(session, key, state)
    if incoming.version:
        versions = build_versions_record(session.store, key, incoming.version, incoming.items[0])
        write_related_save(session, get_versions_key(key), versions)
    undo_button = render_button("Undo the update", "undo", style="sd-quiet")
    session.outbox.add_saved_notice([f"Updated {get_display_name(state)}. ", undo_button])


def _apply_update(session: Session, incoming: SaveRecord) -> None:
    result = merge_reviewed_save(session, incoming)
    if any(conflict.path not in session.ui[MERGE_CHOICES] for conflict in result.conflicts):
        raise InputError("", "Choose which is right where both versions changed.")
    _store_result(session, incoming, result.state)


def _save_incoming_as_copy(session: Session, incoming: SaveRecord) -> None:
    key, state = generate_key(session, incoming.kind), add_name_suffix(incoming.items[0], "other version")
    session.store.put(key, state, session.host.now_ms, incoming.format)
    if incoming.kind == session.document.kind:
        open_save(session, key)
    session.outbox.add_saved_notice(f"Saved as {get_display_name(state)}.")


def _handle_decision(
    apply_decision: Callable[[Session, SaveRecord], None], session: Session, event: UiEvent
) -> None:
    """`event.path` is the key under review, so that a stale event cannot apply to the next review."""
    reviews = session.document.reviews
    if reviews and get_record_key(reviews[0]) == event.path:
        apply_decision(session, reviews[0])
        del reviews[0]
        session.ui.reset(MERGE_CHOICES)


MERGE_HANDLERS: dict[str, Handler] = {
    "merge-choose": _handle_choose,
    "merge-update": partial(_handle_decision, _apply_update),
    "merge-replace": partial(
        _handle_decision, lambda session, incoming: _store_result(session, incoming, incoming.items[0])
    ),
    "merge-keep-both": partial(_handle_decision, _save_incoming_as_copy),
    "merge-skip": partial(_handle_decision, lambda session, incoming: None),
}
