"""The odds of recovering from Shock, hour by hour."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.formatting import format_count, format_decimal, format_percent
from stepdice.games.serenity.character.injuries import InjuryPoints
from stepdice.games.serenity.health.check_odds import CheckReply, Hopeless
from stepdice.games.serenity.health.checks import SHAKE_OFF_SHOCK, TREAT_SHOCK
from stepdice.games.serenity.health.preconditions import require_stable
from stepdice.games.serenity.health.survival_odds import list_shock_recovery_probabilities
from stepdice.games.serenity.inputs.patients import MAX_TYPED_SHOCK, AttemptCount, PatientInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_time_chart
from stepdice.games.serenity.pages.forms.health_sections import (
    build_field_section,
    build_optional_medic_section,
    build_patient_section,
)
from stepdice.games.serenity.pages.forms.patient_layouts import SHOCK_LAYOUT
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.html import Html

_RULE_IDS = "shock shock-by-the-hour treating-shock coming-to"


@dataclass(frozen=True, kw_only=True)
class ShockInput(PatientInput):
    shock: Annotated[InjuryPoints | None, FieldSpec(maximum=MAX_TYPED_SHOCK)] = None
    hours: Annotated[int, FieldSpec(minimum=1, maximum=48)] = 6
    medic: ActorInput | None = None
    attempt_count: Annotated[AttemptCount, FieldSpec(maximum=6)] = 1  # in each hour


@dataclass(frozen=True, kw_only=True)
class ShockReply(CheckReply):
    shock: int
    recovered: Annotated[tuple[Fraction, ...], FieldSpec(key="gone")]  # by hour
    mean_hours: Fraction | None  # without a medic


def calculate_result(rules: Rulebook, inputs: ShockInput) -> ShockReply:
    patient = require_stable(inputs.to_actor(rules, shock=inputs.shock))
    shock, roll = patient.injuries.shock, inputs.prepare_patient_check(SHAKE_OFF_SHOCK, patient)
    medic_pool = inputs.prepare_medic_check(rules, TREAT_SHOCK, inputs.medic).pool if inputs.medic else None
    recovered = tuple(
        list_shock_recovery_probabilities(
            rules, shock, inputs.hours, roll.pool, medic_pool, inputs.attempt_count
        )
    )
    if not shock:
        return ShockReply(shock=0, recovered=recovered, mean_hours=Fraction(0))
    success_text = (
        f"Down to {format_count(shock - 1, 'Shock Point')}."
        if shock > 1
        else "The Shock is gone, and Stun can heal."
    )
    hopeless = None
    if not recovered[-1]:
        reason = f"Each success removes one point, so {shock} take more hours than this, or a medic."
        hopeless = roll.explain_hopeless_check("each hour’s roll") or Hopeless(reason, "shock-by-the-hour")
    return ShockReply(
        shock=shock,
        recovered=recovered,
        mean_hours=shock / roll.probability if roll.probability else None,
        next_roll=inputs.build_next_roll(roll, success_text, "No change. Roll again in an hour."),
        hopeless=hopeless,
    )


def render_result(rules: Rulebook, inputs: ShockInput, result: ShockReply) -> Html:
    if not result.shock:
        headline = render_headline("No Shock", "There is nothing to roll for.")
        return render_check_report(rules, result, headline, rule_ids=_RULE_IDS)
    return render_check_report(
        rules,
        result,
        render_headline(
            format_percent(result.recovered[-1]),
            f"to be out of Shock within {format_count(inputs.hours, 'hour')}",
        ),
        render_statistics(
            ("Each hour’s roll", format_percent(result.next_probability)),
            (
                "Average hours without a medic",
                format_decimal(result.mean_hours) if result.mean_hours else "Never",
            ),
        ),
        render_time_chart("Chance that the Shock is gone", "Hour", {"No Shock": result.recovered}),
        rule_ids=_RULE_IDS,
    )


PAGE = build_health_page(
    title="Shock",
    description="See how many hours Shock lasts, with or without a medic.",
    group="Getting hurt",
    input_type=ShockInput,
    example={"vitality": "d8", "willpower": "d6", "wounds": 4, "shock": 3, "hours": 6},
    calculate=calculate_result,
    reply_type=ShockReply,
    render_result=render_result,
    layouts={"shock": SHOCK_LAYOUT, "tries": "Attempts per hour"},
    sections=[
        build_patient_section("vitality willpower wounds shock"),
        build_field_section("Time", "hours"),
        build_optional_medic_section(TREAT_SHOCK, "tries"),
    ],
)
