"""The rows of a list, such as skills, weapons or moves. One row at a time shows its fields."""

from stepdice.schema.paths import JsonValue, join_path
from stepdice.ui.components.controls import render_button
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

_EDITED_PATH = UiKey("edited", "")


def add_entry(session: Session, list_path: str, raw_entry: JsonValue, focused_key: str) -> None:
    """Add `raw_entry` under a new id to the mapping at `list_path`, and open its fields."""
    entry_id = session.generate_id()
    session.state.set(list_path, session.state.get_mapping(list_path) | {entry_id: raw_entry})
    session.ui[_EDITED_PATH] = path = join_path(list_path, entry_id)
    session.outbox.request_focus(session.get_element_id(join_path(path, focused_key)))


def handle_add_entry(session: Session, event: UiEvent) -> None:
    add_entry(session, event.path, event.value, "name")


def is_row_edited(session: Session, path: str) -> bool:
    """A row that has an issue also shows its fields."""
    return session.ui[_EDITED_PATH] == path or session.issues.has_any_under(path)


def render_editable_row(
    session: Session, path: str, name: str, summary: Child, editor: Html | None, footer: Html | None = None
) -> Html:
    """`editor` holds the row's fields, and is None unless `is_row_edited`."""
    verb = "Done" if editor else "Edit"
    toggle_button = render_button(
        verb,
        "show",
        _EDITED_PATH.name,
        None if editor else path,
        "sd-quiet.sd-screen-only",
        aria_label=f"{verb}: {name}",
    )
    if editor:
        remove_button = render_button("Remove", "remove", path, style="sd-quiet", aria_label=f"Remove {name}")
        editor = h("div.sd-line-more.sd-screen-only", editor, remove_button)
    return h("div.sd-line-item", summary, toggle_button, editor, footer, id=session.get_element_id(path))
