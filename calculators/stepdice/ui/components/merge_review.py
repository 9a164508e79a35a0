"""The merge review of an incoming version of a stored save: its differences and the resolution buttons."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from stepdice.formatting import format_key, format_signed
from stepdice.schema.field_paths import is_absent_empty
from stepdice.schema.paths import JsonValue, get_at_path, join_path, split_path
from stepdice.storage.format import SaveRecord
from stepdice.storage.merge import Difference, MergeResult, Side
from stepdice.storage.store import get_display_name
from stepdice.storage.transfer import get_record_key
from stepdice.storage.versions import merge_incoming_version
from stepdice.ui.components.controls import render_button
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey

MERGE_CHOICES: UiKey[Mapping[str, Side]] = UiKey("merge-choices", {})
_MAX_VALUE_LENGTH = 120


def get_local_state(session: Session, incoming: SaveRecord) -> JsonValue:
    key = get_record_key(incoming)
    return (
        session.state.root
        if key == session.document.key
        else session.store.get_state(incoming.kind, key) or {}
    )


def merge_reviewed_save(session: Session, incoming: SaveRecord) -> MergeResult:
    """Merge `incoming` into the local save, with the choices that the user has made."""
    input_type = session.evaluation.input_type if incoming.kind == session.document.kind else object
    return merge_incoming_version(
        session.store,
        get_record_key(incoming),
        get_local_state(session, incoming),
        incoming,
        partial(is_absent_empty, input_type),
        session.ui[MERGE_CHOICES],
    )


def format_raw_value(value: JsonValue) -> str:
    if isinstance(value, dict):
        parts = [
            str(item)
            if key == "name"
            else format_key(key)
            if item is True
            else f"{key} {format_raw_value(item)}"
            for key, item in value.items()
            if item not in (None, False, "")
        ]
        text = ", ".join(parts).replace("_", " ")
    elif isinstance(value, list):
        text = "; ".join(map(format_raw_value, value))
    else:
        text = (
            {True: "yes", False: "no"}[value]
            if isinstance(value, bool)
            else ""
            if value is None
            else str(value)
        )
    return text[:_MAX_VALUE_LENGTH] + "…" * (len(text) > _MAX_VALUE_LENGTH) or "none"


def _format_path(session: Session, incoming: SaveRecord, path: str) -> str:
    """Return the innermost field's label, after the names of the items that contain it."""
    input_type = session.evaluation.input_type if incoming.kind == session.document.kind else object
    labels, keys = session.form_layouts.list_labels(input_type, path), split_path(path)
    parts = []
    for index, (key, label) in enumerate(zip(keys, labels, strict=True)):
        name_path = join_path("", *keys[: index + 1], "name")
        name = get_at_path(incoming.items[0], name_path) or get_at_path(
            get_local_state(session, incoming), name_path
        )
        if label is None or name:
            parts.append(str(name or key))
        elif index == len(keys) - 1 or input_type is object:
            parts.append(label)
    return " › ".join(parts)


def _format_items_only_in(first: JsonValue, second: JsonValue) -> str:
    first_items, second_items = (Counter(map(format_raw_value, items or ())) for items in (first, second))
    return (
        format_raw_value(list((first_items - second_items).elements())) if first_items - second_items else ""
    )


def _format_sides(difference: Difference) -> tuple[str, str]:
    """Format the local and the incoming value. Of two lists, only the items that differ are given."""
    _, local, remote, _ = difference
    if isinstance(local, list | None) and isinstance(remote, list | None):
        local_only, remote_only = _format_items_only_in(local, remote), _format_items_only_in(remote, local)
        if local_only or remote_only:
            return (
                f"with {local_only}" if local_only else f"without {remote_only}",
                f"with {remote_only}" if remote_only else f"without {local_only}",
            )
    return format_raw_value(local), format_raw_value(remote)


def _render_difference(session: Session, incoming: SaveRecord, difference: Difference) -> Html:
    label = _format_path(session, incoming, difference.path)
    local_text, remote_text = _format_sides(difference)
    if difference.changed_side == "local":
        return h("li", f"{label}: yours stays ({local_text})")
    if difference.changed_side == "remote":
        numbers = [text.removeprefix("-") for text in (local_text, remote_text) if text != "none"]
        if all(number.isdecimal() and len(number) < 12 for number in numbers) and remote_text != "none":
            delta = int(remote_text) - (0 if local_text == "none" else int(local_text))
            return h("li", h("strong", f"{format_signed(delta)} {label}"), f" (now {remote_text})")
        return h("li", h("strong", f"{label}: {remote_text}"), f" (was {local_text})")
    choice = session.ui[MERGE_CHOICES].get(difference.path)
    buttons = [
        render_button(text, "merge-choose", difference.path, side, aria_pressed=str(choice == side).lower())
        for side, text in (("local", f"Yours: {local_text}"), ("remote", f"Theirs: {remote_text}"))
    ]
    return h(
        "li",
        h("strong", f"{label}: which is right?"),
        h("div.sd-row", buttons, role="group", aria_label=label),
    )


def render_merge_review(session: Session) -> Child:
    """Render the first pending review."""
    if not (reviews := session.document.reviews):
        return None
    incoming = reviews[0]
    key, result = get_record_key(incoming), merge_reviewed_save(session, incoming)
    is_undecided = any(conflict.path not in session.ui[MERGE_CHOICES] for conflict in result.conflicts)
    has_remote_changes = any(difference.changed_side != "local" for difference in result.differences)
    name = get_display_name(get_local_state(session, incoming))
    return h(
        "section.sd-card.sd-review.sd-screen-only",
        h("h2", f"Another version of {name}"),
        None if has_remote_changes else h("p", "It has nothing that yours lacks."),
        h("ul", [_render_difference(session, incoming, difference) for difference in result.differences]),
        h(
            "div.sd-row",
            has_remote_changes
            and render_button("Update", "merge-update", key, style="sd-main", disabled=is_undecided),
            render_button("Keep both", "merge-keep-both", key),
            render_button(
                "Keep only mine", "merge-skip", key, style="sd-quiet" if has_remote_changes else "sd-main"
            ),
            render_button("Replace mine", "merge-replace", key, style="sd-quiet"),
        ),
        h("small", f"{len(reviews) - 1} more to review.") if len(reviews) > 1 else None,
        id=session.get_element_id("review"),
        tabindex=-1,
    )
