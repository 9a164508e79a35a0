"""Rendering of bound fields, including nested records and lists."""

from collections.abc import Collection, Sequence
from typing import get_origin

from stepdice.schema.fields import get_item_field, is_record_type
from stepdice.schema.parser import MAX_ITEM_COUNT, parse_field
from stepdice.schema.paths import JsonValue, join_path
from stepdice.ui.components.controls import (
    render_button,
    render_check_box,
    render_issues,
    render_panel,
    render_select,
)
from stepdice.ui.form_layout import DEFAULT_LAYOUT, FieldLayout
from stepdice.ui.forms.binding import BoundField, bind_fields, is_field_in_use
from stepdice.ui.forms.scalar_widgets import list_option_labels, render_hint, render_scalar_field
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, cache_component
from stepdice.ui.runtime.ui_state import UiKey

_MAX_CHECK_BOX_COUNT = 8
_IS_MORE_OPEN = UiKey("more", False)


def render_field(session: Session, bound: BoundField) -> Html:
    if bound.layout.widget:
        return Html(bound.layout.widget(session, bound))
    if record_type := next(filter(is_record_type, bound.field.types), None):
        nested_fields = bind_fields(session, record_type, None, bound.path)
        return _render_fieldset(session, bound, render_form(session, nested_fields, bound.label))
    if get_origin(bound.field.types[0]) is tuple:
        return _render_list(session, bound)
    return render_scalar_field(session, bound.path, bound)


def render_field_grid(session: Session, fields: Sequence[BoundField], *extra_content: Child) -> Html:
    """Render all of `fields`, advanced or not."""
    return h("div.sd-fields", [render_field(session, bound) for bound in fields], extra_content)


def open_panel_on_issue(session: Session, key: UiKey[bool], fields: Sequence[BoundField]) -> None:
    """Open the panel if one of its `fields` has an issue. It then stays open while the user corrects it."""
    if any(session.issues.has_any_under(bound.path) for bound in fields):
        session.ui[key] = True


def render_form(
    session: Session,
    fields: Sequence[BoundField],
    title: str = "",
    embedded_keys: Collection[str] | None = None,
) -> Html:
    """Render `fields`, with the advanced ones in a "More" panel whose accessible name includes `title`.

    In an embedded calculator, the visible fields are those of the preset and, if given, `embedded_keys`.
    """
    if not fields:
        return Html()
    return _render_form(session, title, fields[0].path, fields, embedded_keys)


@cache_component
def _render_form(
    session: Session,
    title: str,
    first_path: str,
    fields: Sequence[BoundField],
    embedded_keys: Collection[str] | None,
) -> Child:
    def is_visible(bound: BoundField) -> bool:
        preset_keys = session.host.preset_keys
        if preset_keys and bound.path in preset_keys:
            return True
        if preset_keys is not None and embedded_keys is not None:
            return bound.field.key in embedded_keys
        return not bound.layout.is_advanced

    common_fields = [bound for bound in fields if is_visible(bound)]
    advanced_fields = [bound for bound in fields if not is_visible(bound)]
    grid = render_field_grid(session, common_fields) if common_fields else None
    if not advanced_fields:
        return grid
    key = _IS_MORE_OPEN.with_suffix(title or first_path)
    open_panel_on_issue(session, key, advanced_fields)
    labels_in_use = ", ".join([bound.label for bound in advanced_fields if is_field_in_use(session, bound)])
    label = ["More", title and h("span.sd-unseen", f" for {title}"), h("small", labels_in_use)]
    return grid, render_panel(
        session, key, label, lambda: render_field_grid(session, advanced_fields), "sd-more"
    )


def _render_fieldset(session: Session, bound: BoundField, *content: Child) -> Html:
    hint = render_hint(session, bound)
    return h(
        "fieldset.sd-group",
        h("legend", bound.label),
        hint and h("small", hint),
        content,
        render_issues(session, bound.path, bound.label),
        id=session.get_element_id(f"{bound.path}.group"),
    )


def _render_list(session: Session, bound: BoundField) -> Html:
    item_field = get_item_field(bound.field.types[0], bound.field.spec)
    item = BoundField(item_field, bound.path, bound.layout.item or DEFAULT_LAYOUT)
    options = list_option_labels(session, item)
    if options and item_field.types != (int,):
        return _render_fieldset(
            session, bound, h("div.sd-row", _render_multiple_choice(session, bound, item, options))
        )
    raw_items = session.state.get_list(bound.path)
    rows = []
    for index in range(len(raw_items)):
        label, path = f"{item.layout.label or bound.label} {index + 1}", join_path(bound.path, index)
        control = render_field(
            session, BoundField(item_field, path, item.layout.with_overrides(FieldLayout(label)))
        )
        remove_button = render_button(
            "Remove", "remove", path, style="sd-quiet", aria_label=f"Remove {label}"
        )
        rows.append(h("div.sd-item", control, remove_button))
    new_item: JsonValue = raw_items[-1] if raw_items else {} if is_record_type(item_field.types[0]) else ""
    is_full = len(raw_items) >= (bound.field.spec.max_length or MAX_ITEM_COUNT)
    add_label = f"Add {(item.layout.label or 'one').lower()}"
    return _render_fieldset(
        session, bound, rows, render_button(add_label, "append", bound.path, new_item, disabled=is_full)
    )


def _render_multiple_choice(
    session: Session, bound: BoundField, item: BoundField, options: dict[str, str]
) -> Child:
    """Render a few options as check boxes, and many as removable chips with a drop-down."""
    path, raw_items = bound.path, session.state.get_list(bound.path)
    values = [str(parse_field(item.field, raw_item, session.rules)) for raw_item in raw_items]
    if len(options) <= _MAX_CHECK_BOX_COUNT and set(values) <= options.keys():
        return [
            render_check_box(label, value in values, name=path, value=value, data_do="toggle")
            for value, label in options.items()
        ]
    labels = [options.get(value, str(raw_item)) for value, raw_item in zip(values, raw_items, strict=True)]
    chips = [
        render_button([label, " ×"], "remove", join_path(path, index), aria_label=f"Remove {label}")
        for index, label in enumerate(labels)
    ]
    select = render_select(
        {"": "Add…"} | {value: label for value, label in options.items() if value not in values},
        "",
        name=path,
        data_do="add-chosen",
        id=session.get_element_id(path),
        aria_label=f"Add to {bound.label}",
    )
    return chips, select
