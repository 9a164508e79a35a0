"""The card on which an action is set up and resolved."""

from stepdice.dice.notation import Dice
from stepdice.errors import InputError, NoResult
from stepdice.formatting import format_count, format_percent
from stepdice.games.alpha_omega.effects.model import Effect
from stepdice.games.alpha_omega.encounter.actions import ActionSpec, build_action_spec
from stepdice.games.alpha_omega.encounter.state import Action, ActionType, Combatant, Encounter
from stepdice.games.alpha_omega.encounter.turn_order import CombatantStatus
from stepdice.games.alpha_omega.pages.components.references import render_rules_used
from stepdice.games.alpha_omega.pages.components.rolls import render_dice_to_roll, render_roll_modifiers
from stepdice.games.alpha_omega.pages.tracker.action_fields import render_action_fields, render_action_form
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.paths import join_path
from stepdice.ui.components.controls import (
    render_button,
    render_labeled_control,
    render_panel,
    render_rule_link,
    render_text_box,
)
from stepdice.ui.components.results import render_headline, render_modifiers, render_note
from stepdice.ui.html import Child, Html, h
from stepdice.ui.runtime.session import Session
from stepdice.ui.runtime.ui_state import UiKey

_ACTION_TYPE_LABELS: dict[ActionType, str] = {"attack": "Attack", "effect": "Effect", "check": "Other check"}
_IS_EXPLANATION_OPEN = UiKey("why", False)


def _render_face_sum_box(session: Session, key: str, label: str) -> Html:
    path = join_path("action", key)
    text_box = render_text_box(session, path, inputmode="numeric", placeholder="Roll for me")
    return render_labeled_control(session, path, label, text_box)


def _render_endurance_warning(rules: Rulebook, combatant: Combatant, cost: int) -> Html | None:
    endurance = combatant.to_actor().get_endurance(rules)
    if not cost or endurance is None or cost <= endurance:
        return None
    return render_note(f"This costs more Endurance than {combatant.display_name} has left.", tone="warn")


def _render_odds(
    session: Session, rules: Rulebook, combatant: Combatant, action: Action, spec: ActionSpec
) -> Child:
    description = f"to {'hit' if action.action_type == 'attack' else 'succeed'} against DR {spec.dr}"
    if spec.wielding_time:
        time = format_count(spec.wielding_time, "segment")
        description += f". It takes {time} and costs {spec.endurance_cost} Endurance."
    fields = [_render_face_sum_box(session, "dice_total", f"Sum of {spec.roll.dice}")]
    if spec.damage:
        fields.append(
            _render_face_sum_box(session, "damage_total", f"Damage: sum of {Dice(spec.damage.dice.sides)}")
        )
        if action.action_type == "attack":
            fields += render_action_fields(session, "double_damage")

    def render_explanation() -> Child:
        return (
            render_modifiers(rules, "How the DR adds up", spec.dr_modifiers, "DR"),
            render_roll_modifiers(rules, spec.roll),
            render_rules_used(rules, spec.rulings),
        )

    return (
        render_headline(format_percent(spec.roll.get_success_probability(spec.dr)), description),
        _render_endurance_warning(rules, combatant, spec.endurance_cost),
        render_dice_to_roll(spec.roll),
        h("div.sd-fields", fields),
        render_button("Roll and apply" if action.dice_total is None else "Apply", "resolve", style="sd-main"),
        render_panel(session, _IS_EXPLANATION_OPEN, "Show the modifiers", render_explanation),
    )


def render_action_card(
    session: Session, rules: Rulebook, encounter: Encounter, action: Action, status: CombatantStatus
) -> Html:
    """`status` is the actor's."""
    combatant = encounter.combatants[action.actor_id]
    form = render_action_form(session, rules, encounter, action)
    try:
        odds = _render_odds(
            session, rules, combatant, action, build_action_spec(session.rules, encounter, action)
        )
    except (InputError, NoResult) as error:
        odds = render_note(session.form_layouts.format_error(Effect, error))
    name, warning = combatant.display_name, None
    if not status.has_health:
        link = render_rule_link(rules, "only-in-the-book", "not covered here")
        warning = render_note(f"{name} has no Health left. What happens then is ", link, ".", tone="warn")
    elif not status.is_acting(encounter.segment):
        warning = render_note(f"This is not one of {name}’s Active Segments.", tone="warn")
    type_buttons = [
        render_button(
            label,
            "set",
            "action.deed",
            action_type,
            aria_pressed=str(action_type == action.action_type).lower(),
        )
        for action_type, label in _ACTION_TYPE_LABELS.items()
    ]
    return h(
        "li.sd-card.sd-action.sd-screen-only",
        h("div.sd-ways", type_buttons, render_button("Cancel", "cancel-action", style="sd-quiet")),
        h("div.sd-columns", form, h("div.sd-stack", warning, odds)),
        id=session.get_element_id("action"),
    )
