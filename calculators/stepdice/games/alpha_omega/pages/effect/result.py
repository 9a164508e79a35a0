"""The Effect builder's result."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.errors import InputError, NoResult
from stepdice.formatting import format_count, format_percent
from stepdice.games.alpha_omega.effects.band_steps import BandSelection, build_band_selections
from stepdice.games.alpha_omega.effects.costs import EffectCost, apply_major_costs, calculate_effect_cost
from stepdice.games.alpha_omega.effects.model import SavedEffect
from stepdice.games.alpha_omega.pages.components.references import render_rules_used
from stepdice.games.alpha_omega.pages.components.rolls import render_dice_to_roll, render_roll_modifiers
from stepdice.games.alpha_omega.rolls.checks import RollSpec, build_roll_spec
from stepdice.games.alpha_omega.rule_data.effects import WIELDING_TIMES
from stepdice.modifiers import Modifier
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import render_headline, render_modifiers, render_note, render_statistics
from stepdice.ui.html import Child, h


@dataclass(frozen=True)
class EffectReply:
    dr: int
    wielding_time: int | None
    endurance_cost: int | None
    time_on_target: int
    reasons: list[Modifier]
    # By factor, what one band "less" or "more" adds to the DR.
    dr_changes: Annotated[dict[str, dict[str, int | None]], FieldSpec(key="one_band")]
    success: Fraction | None
    blocked_reason: Annotated[str | None, FieldSpec(key="blocked")]  # why the wielder cannot roll
    rulings: list[str]


@dataclass(frozen=True)
class EffectResult(EffectReply):
    cost: EffectCost
    selections: dict[str, BandSelection]
    roll: RollSpec | None


def calculate_result(rules: Rulebook, effect: SavedEffect) -> EffectResult:
    cost = calculate_effect_cost(rules, effect)
    selections = build_band_selections(apply_major_costs(rules, effect), effect, cost.base_time)
    roll = blocked_reason = None
    try:
        roll = build_roll_spec(rules, effect.wielder) if effect.wielder else None
    except NoResult as error:
        blocked_reason = error.reason
    except InputError as error:
        raise InputError.from_issues(
            [issue.with_parent_path("wielder") for issue in error.problems]
        ) from None
    return EffectResult(
        dr=cost.dr,
        wielding_time=cost.wielding_time,
        endurance_cost=cost.endurance,
        time_on_target=effect.time_on_target,
        reasons=cost.dr_modifiers,
        dr_changes={
            key: {"less": selection.get_dr_change(-1), "more": selection.get_dr_change(1)}
            for key, selection in selections.items()
        },
        success=roll.get_success_probability(cost.dr) if roll else None,
        blocked_reason=blocked_reason,
        rulings=cost.rulings + (roll.rulings if roll else []),
        cost=cost,
        selections=selections,
        roll=roll,
    )


def format_wielding_time(rules: Rulebook, segment_count: int | None) -> str:
    if segment_count is None:
        return f"beyond the table (over {max((row.segments for row in rules[WIELDING_TIMES]), default=0)})"
    return format_count(segment_count, "segment")


def render_effect_result(rules: Rulebook, result: EffectResult) -> Child:
    odds = result.blocked_reason if result.success is None else f"{format_percent(result.success)} to succeed"
    time_text = format_wielding_time(rules, result.wielding_time)
    description = f"{time_text} to wield" if result.wielding_time else f"Wielding Time {time_text}"
    roll, base_time = result.roll, result.cost.base_time
    return (
        render_headline(f"DR {result.dr}", [description, odds and [h("br"), h("b", odds)]]),
        result.blocked_reason and render_note("The wielder cannot roll. ", result.blocked_reason, tone="bad"),
        None
        if result.endurance_cost is None
        else render_statistics((render_rule_link(rules, "effect-endurance"), result.endurance_cost)),
        render_modifiers(rules, "How the DR adds up", result.reasons, "DR"),
        render_note(f"Time on Target cuts {format_count(base_time, 'segment')} to {result.wielding_time}.")
        if result.time_on_target and base_time
        else None,
        roll
        and [
            render_dice_to_roll(roll),
            render_distribution_chart("The wielder’s totals", roll.total_distribution, target=result.dr),
            render_roll_modifiers(rules, roll),
        ],
        render_rules_used(rules, result.rulings, "building-effects", "wielding-time"),
    )
