"""The list of saves of one kind."""

from collections import Counter

from stepdice.formatting import format_count
from stepdice.names import normalize_name
from stepdice.storage.format import MAX_JSON_LENGTH
from stepdice.storage.store import SaveType, StoredSave, get_key_kind
from stepdice.storage.trash import RETENTION_DAYS, DeletedSave, list_deleted_saves
from stepdice.ui.components.controls import render_button, render_panel, render_ui_text_box
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey

_PAGE_SIZE = 20
_MINUTE_MS = 60_000
_TIME_UNITS_MS = {"day": 24 * 60 * _MINUTE_MS, "hour": 60 * _MINUTE_MS, "minute": _MINUTE_MS}
_RECENT_DELETION_MS = 10 * _MINUTE_MS

IS_SAVE_LIST_OPEN = UiKey("roster", False)
PASTED_LINK = UiKey("link", "")
_IS_TRASH_OPEN = UiKey("trash", False)
_SAVE_LIST_FILTER = UiKey("roster-filter", "")


def filter_saves(session: Session, kind: str, filter_key: UiKey[str]) -> tuple[Child, list[StoredSave]]:
    """Return a filter box, if the list is long enough for one, and the most recent saves that match it."""
    saves = session.store.list_saves(kind)
    query = normalize_name(session.ui[filter_key])
    if len(saves) <= _PAGE_SIZE and not query:
        return None, saves
    matches = [save for save in saves if query in normalize_name(save.name)]
    limit_key = UiKey(f"{filter_key.name}.limit", _PAGE_SIZE)
    limit = session.ui[limit_key]
    show_more = render_button(f"Show more of {len(matches)}", "show", limit_key.name, limit * 3, "sd-quiet")
    filter_box = render_ui_text_box(session, filter_key, "Find by name", type="search")
    return [filter_box, show_more if len(matches) > limit else None], matches[:limit]


def _format_age(session: Session, time_ms: int) -> str:
    age_ms = session.host.now_ms - time_ms
    for unit, unit_ms in _TIME_UNITS_MS.items():
        if age_ms >= unit_ms:
            return f"{format_count(age_ms // unit_ms, unit)} ago"
    return "just now"


def describe_saves(session: Session, save_type: SaveType, saves: list[StoredSave]) -> list[str]:
    """Return each save's summary and age, with an id prefix where two saves would otherwise look equal."""
    lines = [
        " · ".join(
            filter(
                None,
                (
                    save_type.summarize(save.state or {})[:120],
                    f"changed {_format_age(session, save.modified_ms)}",
                ),
            )
        )
        for save in saves
    ]
    counts = Counter((save.name, line) for save, line in zip(saves, lines, strict=True))
    return [
        f"{line} · #{save.id[:4]}" if counts[save.name, line] > 1 else line
        for save, line in zip(saves, lines, strict=True)
    ]


def _render_action_button(label: str, action: str, key: str, name: str) -> Html:
    return render_button(label, action, value=key, style="sd-quiet", aria_label=f"{label} {name}")


def _render_save_row(session: Session, save: StoredSave, description: str) -> Html:
    if save.error:
        content = [
            h("span", "Cannot be read. ", save.error),
            _render_action_button("Download", "download-saved", save.key, save.name),
        ]
    else:
        is_open = save.key == session.document.key and "true"
        content = [
            render_button(save.name, "open", value=save.key, aria_current=is_open),
            _render_action_button("Duplicate", "duplicate", save.key, save.name),
        ]
    delete_button = _render_action_button("Delete", "delete", save.key, save.name)
    return h(
        "li",
        content,
        delete_button,
        None if save.error else h("small", description),
        id=session.get_element_id(save.key),
    )


def _render_deleted_row(session: Session, save_type: SaveType, deleted: DeletedSave) -> Html:
    name, summary = deleted.save.name, save_type.summarize(deleted.save.state or {})[:120]
    return h(
        "li",
        h("span", name),
        _render_action_button("Restore", "restore", deleted.trash_key, name),
        _render_action_button("Delete forever", "purge", deleted.trash_key, name),
        h("small", summary and f"{summary} · ", f"deleted {_format_age(session, deleted.deleted_ms)}"),
    )


def _render_trash(session: Session, save_type: SaveType) -> Child:
    deleted_saves = [
        item for item in list_deleted_saves(session.store) if get_key_kind(item.save.key) == save_type.kind
    ]
    if not deleted_saves:
        return None
    latest, undo_row = deleted_saves[0], None
    if session.host.now_ms - latest.deleted_ms < _RECENT_DELETION_MS:
        undo_button = render_button("Undo delete", "restore", value=latest.trash_key)
        undo_row = h("div.sd-row", h("span", f"Deleted {latest.save.name}."), undo_button)
    return undo_row, render_panel(
        session,
        _IS_TRASH_OPEN,
        f"Deleted in the last {RETENTION_DAYS} days ({len(deleted_saves)})",
        lambda: h("ul", [_render_deleted_row(session, save_type, deleted) for deleted in deleted_saves]),
    )


def render_import_controls(session: Session) -> Html:
    file_input = h(
        "input", type="file", accept=".json,application/json", data_do="import", data_most=MAX_JSON_LENGTH
    )
    return h(
        "div.sd-row",
        h(
            "label.sd-field",
            h("span", "Import a file or a backup" if session.document.save_type else "Import a file"),
            file_input,
        ),
        render_ui_text_box(session, PASTED_LINK, "Or paste a link"),
        render_button("Open link", "open-link"),
    )


def render_save_list(session: Session, save_type: SaveType) -> Html:
    filter_box, saves = filter_saves(session, save_type.kind, _SAVE_LIST_FILTER)
    descriptions = describe_saves(session, save_type, saves)
    return h(
        "div.sd-panel-body.sd-roster",
        h(
            "div.sd-row",
            render_button(f"New {save_type.noun}", "new", style="sd-main"),
            render_button("Export this one", "export"),
            render_button("Back up everything", "backup"),
        ),
        filter_box,
        h(
            "ul",
            [_render_save_row(session, save, line) for save, line in zip(saves, descriptions, strict=True)],
        ),
        _render_trash(session, save_type),
        render_import_controls(session),
    )
