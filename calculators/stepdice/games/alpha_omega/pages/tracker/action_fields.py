"""The fields that set up an action."""

from collections.abc import Mapping

from stepdice.errors import NoResult
from stepdice.games.alpha_omega.encounter.actions import (
    get_action_moves,
    get_attack_kind,
    get_selected_move,
)
from stepdice.games.alpha_omega.encounter.effect_targets import is_self_targeted
from stepdice.games.alpha_omega.encounter.state import Action, Combatant, Encounter
from stepdice.games.alpha_omega.pages.components.rolls import render_die_button
from stepdice.games.alpha_omega.pages.saves import EFFECT_SAVES
from stepdice.games.alpha_omega.rolls.moves import Move
from stepdice.rulebook.rulebook import Rulebook
from stepdice.rulebook.urls import build_calculator_url
from stepdice.schema.paths import join_path
from stepdice.tracker.combatants import SELECTED_COMBATANT_ID, get_combatant_path
from stepdice.ui.components.controls import (
    build_control_attributes,
    render_check_box,
    render_labeled_control,
    render_select,
)
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session


def _render_action_select(
    session: Session,
    key: str,
    label: str,
    options: Mapping[str, str],
    selected_value: str,
    handler_name: str = "set",
) -> Html:
    path = join_path("action", key)
    select = render_select(
        options, selected_value, data_do=handler_name, **build_control_attributes(session, path)
    )
    return render_labeled_control(session, path, label, select)


def render_action_fields(session: Session, keys: str) -> list[Html]:
    return [render_field(session, bound) for bound in bind_fields(session, Action, keys, "action")]


def _render_combatant_fields(session: Session, combatant_id: str, **labels: str) -> list[Html]:
    """Render nothing for the selected combatant, whose details already hold these fields."""
    if session.ui[SELECTED_COMBATANT_ID] == combatant_id:
        return []
    fields = bind_fields(session, Combatant, tuple(labels), get_combatant_path(combatant_id), **labels)
    return [render_field(session, bound) for bound in fields]


def _render_attack_fields(session: Session, encounter: Encounter, action: Action, move: Move) -> Child:
    target_names = {
        combatant_id: combatant.display_name
        for combatant_id, combatant in encounter.combatants.items()
        if combatant_id != action.actor_id
    }
    is_ranged = get_attack_kind(move, action) == "ranged"
    fields = [
        *([] if move.has_attack_kind else render_action_fields(session, "kind")),
        _render_action_select(session, "target", "Target", {"": "Choose…"} | target_names, action.target_id),
        *_render_combatant_fields(session, action.actor_id, stance="Attacker’s stance"),
    ]
    if action.target_id in target_names:
        cover_label = {"cover": "Target’s cover"} if is_ranged else {}
        fields += _render_combatant_fields(session, action.target_id, stance="Target’s stance", **cover_label)
    return fields + render_action_fields(
        session, "meters dispositions" if is_ranged and move.range_rating else "dispositions"
    )


def _render_effect_targets(session: Session, encounter: Encounter, action: Action) -> Child:
    if action.effect and is_self_targeted(action.effect):
        return h("small", f"This Effect targets only {encounter.combatants[action.actor_id].display_name}.")
    check_boxes = [
        render_check_box(
            combatant.display_name,
            combatant_id in action.effect_target_ids,
            name="action.targets",
            value=combatant_id,
            data_do="toggle",
        )
        for combatant_id, combatant in encounter.combatants.items()
    ]
    return h("div.sd-row", check_boxes), render_action_fields(session, "area")


def _render_effect_fields(session: Session, encounter: Encounter, action: Action) -> Child:
    options = {save.key: save.name for save in session.store.list_saves(EFFECT_SAVES.kind) if not save.error}
    options = {"": "Choose…"} | options
    if action.effect:
        options.setdefault(action.effect_source, action.effect.name)
    builder_link = h("a", "Effect builder", href=build_calculator_url(EFFECT_SAVES.kind))
    return (
        _render_action_select(
            session, "effect_source", "Effect", options, action.effect_source, "choose-effect"
        ),
        h("small", "Effects that you save in the ", builder_link, " are listed here.")
        if len(options) == 1
        else None,
        h("fieldset.sd-group", h("legend", "Targets"), _render_effect_targets(session, encounter, action)),
    )


def _render_dice_to_spend(rules: Rulebook, combatant: Combatant, action: Action, move: Move) -> Html | None:
    try:
        sides = combatant.to_actor().build_roll(rules, move).dice.sides
    except NoResult:
        return None
    buttons = []
    for index, size in enumerate(sides):
        is_spent = index in combatant.spent_indexes
        is_selected = not is_spent and index not in action.held_indexes
        buttons.append(render_die_button(size, is_selected, "toggle", "action.held", index, is_spent))
    return h(
        "fieldset.sd-group",
        h("legend", "Dice to spend"),
        h("div.sd-picks", buttons),
        h("small", "Tap a die to keep it for a later segment."),
    )


def render_action_form(session: Session, rules: Rulebook, encounter: Encounter, action: Action) -> Html:
    combatant = encounter.combatants[action.actor_id]
    move_key, move = get_selected_move(combatant, action)
    move_names = {
        key: other.name or "Unnamed roll" for key, other in get_action_moves(combatant, action).items()
    }
    match action.action_type:
        case "attack":
            fields = _render_attack_fields(session, encounter, action, move)
        case "effect":
            fields = _render_effect_fields(session, encounter, action)
        case "check":
            fields = render_action_fields(session, "dr")
    return h(
        "div.sd-stack",
        h("div.sd-fields", _render_action_select(session, "move", "Roll with", move_names, move_key), fields),
        _render_dice_to_spend(rules, combatant, action, move),
    )
