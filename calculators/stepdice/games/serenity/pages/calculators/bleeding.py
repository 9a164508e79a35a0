"""The odds of stopping a Bleeder's bleeding before they are dying."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.formatting import format_count, format_decimal, format_percent
from stepdice.games.serenity.health.bleeding_odds import BleedingForecast, forecast_bleeding
from stepdice.games.serenity.health.check_odds import CheckReply, Hopeless
from stepdice.games.serenity.health.checks import STOP_BLEEDING
from stepdice.games.serenity.inputs.patients import PatientInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_time_chart
from stepdice.games.serenity.pages.forms.health_sections import (
    EXAMPLE_MEDIC,
    build_medic_section,
    build_patient_section,
)
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rule_data.injury import BLEEDING_WOUNDS
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class BleedingInput(PatientInput):
    medic: ActorInput
    delay_turns: Annotated[int, FieldSpec(key="turns_away", minimum=0, maximum=100)] = 0


@dataclass(frozen=True, kw_only=True)
class BleedingReply(BleedingForecast, CheckReply):
    pass


def calculate_result(rules: Rulebook, inputs: BleedingInput) -> BleedingReply:
    patient, delay = inputs.to_actor(rules, ()), inputs.delay_turns
    roll = inputs.prepare_medic_check(rules, STOP_BLEEDING, inputs.medic)
    forecast = forecast_bleeding(patient, roll.probability, delay)
    after_failure = patient.take_hit(0, rules[BLEEDING_WOUNDS] * (delay + 1)).format_injuries()
    hopeless = roll.explain_hopeless_check()
    if not hopeless and 0 < forecast.turns_to_dying <= delay:
        turns = format_count(forecast.turns_to_dying, "turn")
        hopeless = Hopeless(f"The patient is dying after {turns}, before the first try.", "bleeding")
    return BleedingReply(
        **vars(forecast),
        next_roll=inputs.build_next_roll(
            roll, "The bleeding stops.", f"The bleeding continues. That makes {after_failure}."
        ),
        hopeless=hopeless,
    )


def render_result(rules: Rulebook, inputs: BleedingInput, result: BleedingReply) -> Html:
    per_attempt, turns = format_percent(result.next_probability), format_count(result.turns_to_dying, "turn")
    return render_check_report(
        rules,
        result,
        render_headline(per_attempt, "to stop the bleeding with each try. The patient is already dying.")
        if result.before_dying is None
        else render_headline(
            format_percent(result.before_dying), f"to stop the bleeding in the {turns} before they are dying"
        ),
        render_statistics(
            ("Each try", per_attempt),
            None
            if result.before_penalty is None
            else ("Stopped before the wound penalty", format_percent(result.before_penalty)),
            None
            if result.mean_wounds is None
            else ("More Wounds, on average", format_decimal(result.mean_wounds)),
        ),
        render_time_chart("Chance that the bleeding has stopped", "Turn", {"Stopped": result.stopped}),
        rule_ids="bleeding bleeder only-past-armor dying",
    )


PAGE = build_health_page(
    title="Bleeding",
    description="See whether a medic can stop a Bleeder’s bleeding in time.",
    group="Getting hurt",
    input_type=BleedingInput,
    example={"vitality": "d6", "willpower": "d8", "wounds": 5, "medic": EXAMPLE_MEDIC, "turns_away": 2},
    calculate=calculate_result,
    reply_type=BleedingReply,
    render_result=render_result,
    layouts={"turns_away": "Turns before the first try"},
    sections=[
        build_patient_section("vitality willpower wounds", "The Bleeder", "life_points traits"),
        build_medic_section(STOP_BLEEDING, "turns_away house_rules"),
    ],
)
