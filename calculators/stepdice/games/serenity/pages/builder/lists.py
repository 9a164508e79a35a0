"""Adding, editing and removing the items of a character's lists."""

from stepdice.games.serenity.character.model import require_capacity
from stepdice.schema.paths import JsonValue, join_path
from stepdice.ui.components.controls import render_button
from stepdice.ui.html import Child
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey

# The path of the trait or the item whose editor is open.
EDITED_PATH = UiKey("editing", "")


def append_item(session: Session, path: str, item: JsonValue, max_length: int, plural_noun: str) -> str:
    """Append `item` to the list at `path`, and return its path. Raises InputError if the list is full."""
    index = len(session.state.get_list(path))
    require_capacity(index, max_length, plural_noun)
    session.state.append(path, item)
    return join_path(path, index)


def render_item_buttons(
    path: str, title: str, is_open: bool, edit_label: str, edit_aria_label: str, edit_action: str = "show"
) -> Child:
    """Render the button that toggles the editor of the item at `path`, and the one that removes it."""
    return (
        render_button(
            edit_label,
            edit_action,
            EDITED_PATH.name,
            "" if is_open else path,
            "sd-opener.sd-quiet",
            aria_label=edit_aria_label,
            aria_expanded=str(is_open).lower(),
        ),
        render_button("×", "remove", path, style="sd-quiet.sd-remove", aria_label=f"Remove {title}"),
    )
