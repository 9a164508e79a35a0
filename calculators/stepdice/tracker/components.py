"""The combatant list and its meters."""

from collections.abc import Callable, Iterable, Mapping

from stepdice.schema.paths import JsonValue
from stepdice.storage.store import SaveType
from stepdice.tracker.combatants import SELECTED_COMBATANT_ID, get_combatant_path
from stepdice.ui.components.controls import render_button, render_issues, render_number_stepper, render_panel
from stepdice.ui.components.save_list import filter_saves
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey

_IS_SAVED_PANEL_OPEN = UiKey("add-saved", False)
_SAVED_FILTER = UiKey("combatant-filter", "")


def render_meter(
    session: Session,
    path: str,
    label: str,
    owner_name: str,
    value: int,
    *,
    start_value: int = 0,
    minimum: int = 0,
    maximum: int = 999,
    capacity: int = 0,
) -> Html:
    """Render a stepper whose value is `start_value` while it is empty. A `capacity` adds a bar."""
    title = [
        label,
        h("span.sd-unseen", f" of {owner_name}"),
        h("small", f" / {capacity}") if capacity else None,
    ]
    return h(
        "div.sd-meter",
        h("label", title, for_=session.get_element_id(path)),
        render_number_stepper(session, path, f"{label} of {owner_name}", start_value, minimum, maximum),
        h("meter", value=value, max=capacity, aria_hidden="true") if capacity > 0 else None,
        render_issues(session, path),
    )


def render_combatant_row(
    session: Session,
    combatant_id: str,
    name: str,
    *,
    render_details: Callable[[], Child] | None,
    turn_order: Child = None,
    conditions: Iterable[Child] = (),
    meters: Child = None,
    actions: Child = None,
    is_acting: bool = False,
    is_out: bool = False,
) -> Html:
    """Render one combatant. `render_details` is called only for the selected one.

    Pass None for a row that is known not to be selected, so that it does not depend on the selection.
    """
    is_selected = render_details is not None and session.ui[SELECTED_COMBATANT_ID] == combatant_id
    path = get_combatant_path(combatant_id)
    select_button = render_button(
        name, "open-combatant", value=combatant_id, style="sd-opener", aria_expanded=str(is_selected).lower()
    )
    tags = [h("li", condition) for condition in conditions if condition]
    details = None
    if render_details and is_selected:
        duplicate_button = render_button(
            "Duplicate", "copy-combatant", value=combatant_id, aria_label=f"Duplicate {name}"
        )
        remove_button = render_button("Remove", "remove", path, aria_label=f"Remove {name}")
        details = h("div.sd-detail", render_details(), h("div.sd-row", duplicate_button, remove_button))
    return h(
        "li.sd-combatant",
        h("div.sd-who", select_button, h("ul.sd-afflictions", tags) if tags else None),
        h("div.sd-turn-place", turn_order),
        h("div.sd-meters", meters),
        h("div.sd-deeds", actions),
        details,
        id=session.get_element_id(path),
        aria_current=is_acting and "true",
        data_out=is_out,
    )


def render_combatant_list(rows: Iterable[Html]) -> Html:
    rows = list(rows)
    return h("ol.sd-combatants", rows, aria_label="Combatants") if rows else h("p", "Nobody is here yet.")


def render_add_controls(session: Session, save_type: SaveType, templates: Mapping[str, JsonValue]) -> Html:
    """`templates` maps a button's label to the raw combatant that it adds."""

    def render_saved_characters() -> Child:
        filter_box, saves = filter_saves(session, save_type.kind, _SAVED_FILTER)
        buttons = [
            render_button(save.name, "add-saved", value=save.key, aria_label=f"Add {save.name}")
            for save in saves
            if not save.error
        ]
        return filter_box, h("div.sd-row", buttons or f"No saved {save_type.noun} was found in this browser.")

    return h(
        "div.sd-row.sd-adding.sd-screen-only",
        [render_button(label, "add-combatant", value=template) for label, template in templates.items()],
        render_panel(session, _IS_SAVED_PANEL_OPEN, f"Add a saved {save_type.noun}", render_saved_characters),
    )
