"""The control that copies a saved or ready-made character into a calculator's input."""

from stepdice.errors import InputError
from stepdice.games.serenity.character.model import CHARACTER_KIND, Character
from stepdice.games.serenity.pages.components.damage import format_damage
from stepdice.games.serenity.rule_data.characters import STARTERS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.parser import parse_partial
from stepdice.schema.paths import JsonValue, get_at_path, set_at_path
from stepdice.storage.store import get_display_name
from stepdice.ui.components.controls import render_button, render_disclosure_button
from stepdice.ui.components.save_list import filter_saves
from stepdice.ui.html import Child, Html, h, render_fragment
from stepdice.ui.runtime.session import Handler, Session, UiEvent
from stepdice.ui.runtime.ui_state import UiKey

# The keys that can affect a roll. A copy travels in the URL, so notes, gear and money are omitted.
COPIED_KEYS = (
    "name",
    "attributes",
    "skills",
    "traits",
    "weapons",
    "armor",
    "stowed",
    "injuries",
    "situations",
    "house_rules",
    "advancement",
    "plot_points",
)

_IS_PICKER_OPEN = UiKey("lend", False)
_PICKER_FILTER = UiKey("find", "")


def _remove_notes(value: JsonValue) -> JsonValue:
    if not isinstance(value, list):
        return value
    return [
        {key: child for key, child in item.items() if key != "note"} if isinstance(item, dict) else item
        for item in value
    ]


def copy_character(rules: Rulebook, raw_character: JsonValue) -> dict[str, JsonValue]:
    """Return the `COPIED_KEYS` of `raw_character`, without notes and without its invalid fields."""
    copy = {
        key: _remove_notes(raw_character[key])
        for key in COPIED_KEYS
        if raw_character.get(key) not in (None, "", [], {})
    }
    for issue in reversed(parse_partial(Character, copy, rules)[1]):
        copy = set_at_path(copy, issue.field, None)
    return copy


def handle_use_character(session: Session, event: UiEvent) -> None:
    """`event.value` is the id of a ready-made character or the key of a save."""
    starter = session.rules[STARTERS].get(event.value)
    raw_character = starter.character if starter else session.store.get_state(CHARACTER_KIND, event.value)
    if not isinstance(raw_character, dict):
        raise InputError("", "That character is no longer saved in this browser.")
    name = starter.title if starter else get_display_name(raw_character)
    session.state.set(event.path, copy_character(session.rules, raw_character) | {"name": name})
    session.ui.reset(_IS_PICKER_OPEN.with_suffix(event.path))


CHARACTER_PICKER_HANDLERS: dict[str, Handler] = {"use-character": handle_use_character}


def _render_character_list(session: Session, path: str) -> Html:
    filter_box, saves = filter_saves(session, CHARACTER_KIND, _PICKER_FILTER.with_suffix(path))
    save_buttons = [
        render_button(save.name, "use-character", path, save.key) for save in saves if not save.error
    ]
    starter_buttons = [
        render_button(starter.title, "use-character", path, starter_id)
        for starter_id, starter in session.rules[STARTERS].items()
        if not starter.hidden
    ]
    return h(
        "div.sd-panel-body",
        filter_box,
        h("div.sd-row", save_buttons)
        if save_buttons
        else h("small", "No saved character was found in this browser."),
        starter_buttons and [h("small", "Or one that is ready-made:"), h("div.sd-row", starter_buttons)],
    )


def _render_copied_injuries(raw_character: JsonValue) -> Html | None:
    """The copy does not follow later changes to the save, so the picker shows the damage that it has."""
    stun, wounds = (get_at_path(raw_character, f"injuries.{key}") or 0 for key in ("stun", "wounds"))
    return h("small", f" {format_damage(stun, wounds)}") if stun or wounds else None


def render_character_picker(session: Session, path: str, extra_buttons: Child = None) -> Html:
    """Render the `Character | None` field at `path`.

    The page needs `CHARACTER_PICKER_HANDLERS` and `reads_saves=True`.
    """
    raw_character, key = session.state.get(path), _IS_PICKER_OPEN.with_suffix(path)
    row: Child = render_disclosure_button(
        session, key, "Change" if raw_character else "Use a character", "sd-quiet.sd-opener"
    )
    if raw_character:
        name = h("strong", get_display_name(raw_character), _render_copied_injuries(raw_character))
        row = name, row, render_button("Type dice instead", "remove", path, style="sd-quiet")
    return render_fragment(
        h("div.sd-row.sd-lending", row, extra_buttons),
        _render_character_list(session, path) if session.ui[key] else None,
    )
