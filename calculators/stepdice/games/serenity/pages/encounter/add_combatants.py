"""Adding combatants: saved characters, ready-made crew, extras and pasted stat blocks."""

from stepdice.games.serenity.encounter.extras import parse_extra_groups
from stepdice.games.serenity.pages.forms.character_picker import copy_character
from stepdice.games.serenity.pages.importer.review import (
    IMPORT_HANDLERS,
    render_import_panel,
    take_imported_character,
)
from stepdice.games.serenity.pages.save_types import CHARACTER_SAVE_TYPE
from stepdice.games.serenity.rule_data.characters import STARTERS
from stepdice.games.serenity.rule_data.encounters import EXTRAS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.tracker.combatants import add_combatant, require_combatant_capacity
from stepdice.tracker.components import render_add_controls
from stepdice.ui.components.controls import render_button, render_panel, render_rule_link, render_ui_text_box
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Handler, Session, UiEvent, cache_component
from stepdice.ui.runtime.ui_state import UiKey

IS_ADD_PANEL_OPEN = UiKey("joining", False)
IS_STARTER_PANEL_OPEN = UiKey("starters", False)
_IS_PASTE_PANEL_OPEN = UiKey("paste", False)
_EXTRAS_REQUEST = UiKey("extras", "")


def _handle_add_extras(session: Session, event: UiEvent) -> None:
    groups = parse_extra_groups(session.rules, str(event.value or session.ui[_EXTRAS_REQUEST]))
    require_combatant_capacity(session, sum(group.size for group in groups))
    for group in groups:
        name = f"{group.name} 1" if group.size > 1 else group.name
        for _ in range(group.size):
            add_combatant(session, group.extra.character | {"name": name, "plot_points": 0})
        if not group.is_recognized:
            message = (
                f"{group.name} has the dice of a {group.extra.title.lower()}. Tap a name to change them."
            )
            session.outbox.add_notice(message, "warn")
    session.ui.reset(_EXTRAS_REQUEST)


def _handle_add_starter(session: Session, event: UiEvent) -> None:
    starter = session.rules[STARTERS][event.value]
    add_combatant(
        session, copy_character(session.rules, starter.character) | {"name": starter.title, "crew": True}
    )


def _handle_add_pasted(session: Session, event: UiEvent) -> None:
    require_combatant_capacity(session, 1)  # before the panel is emptied
    if (raw_character := take_imported_character(session)) is not None:
        add_combatant(session, {"plot_points": 0} | copy_character(session.rules, raw_character))
        session.ui.reset(_IS_PASTE_PANEL_OPEN)


ADD_HANDLERS: dict[str, Handler] = {
    **IMPORT_HANDLERS,
    "add-extras": _handle_add_extras,
    "add-starter": _handle_add_starter,
    "add-pasted": _handle_add_pasted,
}


def _render_starter_buttons(rules: Rulebook) -> Html:
    buttons = [
        render_button([starter.title, " ", h("small", starter.role)], "add-starter", value=starter.id)
        for starter in rules[STARTERS].values()
        if not starter.hidden
    ]
    return h("div.sd-row", buttons)


@cache_component
def _render_extras_controls(session: Session) -> Child:
    extras = session.rules[EXTRAS]
    text_box = render_ui_text_box(
        session,
        _EXTRAS_REQUEST,
        "Quick extras",
        placeholder="four thugs and a soldier",
        data_enter="add-extras",
    )
    buttons = [
        render_button(f"+ {extra.title}", "add-extras", value=extra.title, data_repeatable=True)
        for extra in extras.values()
        if not extra.hidden
    ]
    link = render_rule_link(session.rules, next(iter(extras), "running-a-fight"), "See the extras’ dice")
    return (
        h("div.sd-row", text_box, render_button("Add", "add-extras", aria_label="Add the extras")),
        h("div.sd-row", buttons, h("small", link)),
    )


def render_add_panel(session: Session) -> Html:
    starter_panel = render_panel(
        session, IS_STARTER_PANEL_OPEN, "Ready-made crew", lambda: session.rules[_render_starter_buttons]
    )
    paste_panel = render_panel(
        session,
        _IS_PASTE_PANEL_OPEN,
        "Paste a stat block",
        lambda: render_import_panel(session, "Add to the fight", "add-pasted"),
    )
    saved_controls = render_add_controls(session, CHARACTER_SAVE_TYPE, {})
    return h(
        "div.sd-joining",
        _render_extras_controls(session),
        h("div.sd-row.sd-adding", saved_controls, starter_panel, paste_panel),
    )
