"""The Stun that a Second Wind removes."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from stepdice.dice.distribution import Distribution
from stepdice.formatting import format_count, format_decimal, format_percent
from stepdice.games.serenity.character.injuries import InjuryPoints
from stepdice.games.serenity.health.check_odds import CheckReply, Hopeless, build_amount_roll
from stepdice.games.serenity.health.checks import SECOND_WIND_ATTRIBUTES, build_second_wind_roll
from stepdice.games.serenity.health.preconditions import report_bar
from stepdice.games.serenity.health.recovery import (
    apply_second_wind,
    build_second_wind_distribution,
    count_excess_damage,
    get_second_wind_block_reason,
)
from stepdice.games.serenity.inputs.patients import PatientInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report
from stepdice.games.serenity.pages.forms.health_sections import build_patient_section
from stepdice.games.serenity.pages.forms.patient_layouts import SHOCK_LAYOUT
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rolls.pool import build_pool
from stepdice.games.serenity.rule_data.healing import SECOND_WIND_HOURS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.charts import render_distribution_chart
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import ADVANCED, FieldLayout
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class SecondWindInput(PatientInput):
    shock: InjuryPoints | None = None
    die: Literal["vitality", "willpower"] | None = None


@dataclass(frozen=True, kw_only=True)
class SecondWindReply(CheckReply):
    mean_regained: Fraction
    cleared: Fraction
    back_up: Fraction | None  # the damage falls below Life Points; None if it is below them already
    regained: Distribution


@dataclass(frozen=True, kw_only=True)
class SecondWindResult(SecondWindReply):
    target_total: int | None  # for `back_up`, if that is possible


def calculate_result(rules: Rulebook, inputs: SecondWindInput) -> SecondWindResult:
    patient = inputs.to_actor(rules, shock=inputs.shock)
    injuries, attributes = patient.injuries, (inputs.die,) if inputs.die else SECOND_WIND_ATTRIBUTES
    pool = build_pool(build_second_wind_roll(patient, inputs.roll_options, attributes))
    regained, excess = (
        build_second_wind_distribution(injuries, pool),
        count_excess_damage(injuries, patient.life_points),
    )
    back_up = regained.get_probability_at_least(excess) if excess else None
    outcome = None
    if inputs.rolled is not None:
        healed = patient.with_injuries(apply_second_wind(injuries, patient.life_points, inputs.rolled))
        outcome = f"That leaves {healed.format_injuries()}."
    hopeless = None
    if bar_reason := get_second_wind_block_reason(injuries):
        if injuries.second_wind_used and (hours := rules[SECOND_WIND_HOURS] - injuries.hours_winded) > 0:
            bar_reason += f" The next one is in {format_count(hours, 'hour')}."
        hopeless = report_bar(patient, bar_reason, "limits-of-healing")
    elif back_up == 0:
        reason = (
            f"To get below your Life Points you need {excess}, and can regain at most {regained.maximum}."
        )
        hopeless = Hopeless(reason, "limits-of-healing")
    return SecondWindResult(
        mean_regained=regained.mean,
        cleared=regained.get_probability_at_least(injuries.stun),
        back_up=back_up,
        regained=regained,
        target_total=excess if back_up else None,
        next_roll=None if bar_reason else build_amount_roll("Second Wind", pool, outcome),
        hopeless=hopeless,
    )


def render_result(rules: Rulebook, inputs: SecondWindInput, result: SecondWindResult) -> Html:
    mean = format_decimal(result.mean_regained)
    return render_check_report(
        rules,
        result,
        render_headline(f"{mean} Stun", "is removed, on average")
        if result.back_up is None
        else render_headline(format_percent(result.back_up), "to get back below your Life Points"),
        render_statistics(
            ("Stun removed, on average", mean), ("Removes all Stun", format_percent(result.cleared))
        ),
        render_distribution_chart(
            "Chance of each amount", result.regained, "Stun removed", result.target_total
        )
        if result.next_roll
        else None,
        rule_ids="second-wind limits-of-healing passing-out",
    )


PAGE = build_health_page(
    title="Second Wind",
    description="See how much Stun you can recover right now, and whether that keeps you awake.",
    group="Healing",
    input_type=SecondWindInput,
    example={"vitality": "d8", "willpower": "d6", "stun": 11, "wounds": 5},
    calculate=calculate_result,
    reply_type=SecondWindReply,
    render_result=render_result,
    layouts={
        "shock": SHOCK_LAYOUT.with_overrides(ADVANCED),
        "die": FieldLayout("Die to roll", placeholder="The bigger die", is_advanced=True),
    },
    sections=[build_patient_section("vitality willpower stun wounds shock die", "You")],
)
