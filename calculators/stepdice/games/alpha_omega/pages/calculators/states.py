"""The combined modifiers of a character's States, lost sleep and withdrawal."""

from dataclasses import dataclass

from stepdice.errors import NoResult
from stepdice.formatting import format_count, format_signed
from stepdice.games.alpha_omega.actor import Actor
from stepdice.games.alpha_omega.pages.components.references import render_rules_used
from stepdice.games.alpha_omega.pages.forms.conditions import CONDITION_LAYOUT
from stepdice.games.alpha_omega.rule_data.scores import ATHLETICISM, PHYSICAL_ACUMEN
from stepdice.games.alpha_omega.rule_data.states import DENSITY, EMOTION, SIZE
from stepdice.games.alpha_omega.states.condition import STATE_TABLES, Condition
from stepdice.games.alpha_omega.states.modifiers import (
    CheckKind,
    get_state_row,
    list_global_steps,
    list_reaction_modifiers,
    list_roll_steps,
    list_state_modifiers,
    list_state_rulings,
)
from stepdice.modifiers import Modifier, sum_modifiers
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline, render_modifiers, render_table
from stepdice.ui.forms.binding import bind_fields
from stepdice.ui.forms.fields import render_field_grid
from stepdice.ui.html import Child
from stepdice.ui.pages import CalculatorPage

# By label: the score and the kind of check of each roll that some State modifies apart from the others.
_SPECIFIC_ROLLS: dict[str, tuple[str | None, CheckKind]] = {
    "Athleticism steps, in all": (ATHLETICISM, "quality"),
    "Physical Acumen steps, in all": (PHYSICAL_ACUMEN, "quality"),
    "Mental Skill steps, in all": (None, "mental"),
    "Coercion Skill steps, in all": (None, "coercion"),
}


@dataclass(frozen=True)
class StatesReply:
    steps: int  # on every pool
    changes: dict[str, int | str]  # by label: an amount, a description, or why a roll is blocked
    rulings: list[str]


@dataclass(frozen=True)
class StatesResult(StatesReply):
    step_modifiers: list[Modifier]


def _collect_step_changes(rules: Rulebook, condition: Condition, global_steps: int) -> dict[str, int | str]:
    changes: dict[str, int | str] = {}
    for label, (quality, check) in _SPECIFIC_ROLLS.items():
        try:
            if (steps := sum_modifiers(list_roll_steps(rules, condition, quality, check))) != global_steps:
                changes[label] = steps
        except NoResult as error:
            changes[label] = error.reason
    return changes


def _collect_flat_changes(rules: Rulebook, condition: Condition) -> dict[str, int]:
    actor = Actor(condition=condition)
    modifiers_by_label = {
        "Reaction score": list_reaction_modifiers(rules, condition),
        "Mental Skill rolls": list_state_modifiers(rules, EMOTION, condition.emotion_level, "mental_bonus"),
        "Defense Rating": list_state_modifiers(rules, EMOTION, condition.emotion_level, "defense"),
        "Damage of a shot": actor.list_damage_modifiers(rules, "ranged"),
        "Damage of a melee weapon": actor.list_damage_modifiers(rules, "melee"),
        "Unarmed damage": actor.list_damage_modifiers(rules, "unarmed"),
        "Resistance to Kinetic damage": actor.list_resistance_modifiers(rules, "kinetic"),
        "Resistance to other damage, except Void": actor.list_resistance_modifiers(rules, "other"),
    }
    return {
        label: amount
        for label, modifiers in modifiers_by_label.items()
        if (amount := sum_modifiers(modifiers))
    }


def calculate_result(rules: Rulebook, condition: Condition) -> StatesResult:
    step_modifiers = list_global_steps(rules, condition)
    steps = sum_modifiers(step_modifiers)
    changes = _collect_step_changes(rules, condition, steps)
    changes.update(_collect_flat_changes(rules, condition))
    if condition.size_level:
        changes["Mass and height"] = get_state_row(rules, SIZE, condition.size_level).scale
    if special := get_state_row(rules, DENSITY, condition.density_level).special:
        changes["Form"] = special
    rulings = [*list_state_rulings(step_modifiers), "r38-uneven-states", "r39-stacking"]
    return StatesResult(steps, changes, list(dict.fromkeys(rulings)), step_modifiers)


def render_result(rules: Rulebook, condition: Condition, result: StatesResult) -> Child:
    rows = [
        (label, format_signed(change) if isinstance(change, int) else change)
        for label, change in result.changes.items()
    ]
    state_ids = [table.entry_id for key, table in STATE_TABLES.items() if getattr(condition, key)]
    return (
        render_headline(
            ("+" if result.steps > 0 else "") + format_count(result.steps, "step"), "on every roll"
        ),
        render_modifiers(rules, "Steps on every roll", result.step_modifiers, "Steps")
        if result.step_modifiers
        else None,
        render_table("Other changes", ("Applies to", "Change"), rows) if rows else None,
        render_rules_used(rules, result.rulings, *state_ids),
    )


PAGE = CalculatorPage(
    title="States",
    description="Add up the modifiers from a character’s States, lost sleep and withdrawal.",
    group="Look-ups",
    input_type=Condition,
    example={"fear_level": -1, "speed_level": 1},
    calculate=calculate_result,
    reply_type=StatesReply,
    form_layouts=[CONDITION_LAYOUT],
    render_result=render_result,
    render_form=lambda session: render_field_grid(session, bind_fields(session, Condition)),
)
