"""The effect of hours in heat or cold without protection."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.formatting import format_count
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.checks import STAY_AWAKE
from stepdice.games.serenity.health.hazards import calculate_exposure
from stepdice.games.serenity.health.preconditions import require_stable
from stepdice.games.serenity.inputs.patients import PatientInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report
from stepdice.games.serenity.pages.forms.health_sections import build_field_section, build_patient_section
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_note, render_statistics
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class ExposureInput(PatientInput):
    hours: Annotated[int, FieldSpec(minimum=1, maximum=240)] = 8


@dataclass(frozen=True, kw_only=True)
class ExposureReply(CheckReply):
    """`stun` and `shock` are the totals after the exposure."""

    hours_until_down: int
    stun: int
    shock: int
    life_points: int


@dataclass(frozen=True, kw_only=True)
class ExposureResult(ExposureReply):
    is_out: bool  # before the exposure


def calculate_result(rules: Rulebook, inputs: ExposureInput) -> ExposureResult:
    patient = require_stable(inputs.to_actor(rules))
    hours_until_down, injuries = calculate_exposure(patient, inputs.hours)
    next_roll = inputs.build_next_roll(
        inputs.prepare_patient_check(STAY_AWAKE, patient),
        "You stay awake for one more turn. The roll gets harder each turn.",
        "You pass out. Any more Stun becomes Shock Points.",
    )
    return ExposureResult(
        hours_until_down=hours_until_down,
        stun=injuries.stun,
        shock=injuries.shock,
        life_points=patient.life_points,
        next_roll=next_roll if inputs.hours >= hours_until_down and not patient.injuries.is_out else None,
        is_out=patient.injuries.is_out,
    )


def render_result(rules: Rulebook, inputs: ExposureInput, result: ExposureResult) -> Html:
    after = f"after {format_count(inputs.hours, 'hour')}"
    return render_check_report(
        rules,
        result,
        render_headline("Unconscious", "Each hour’s Stun becomes Shock Points.")
        if result.is_out
        else render_headline(
            format_count(result.hours_until_down, "hour"), "until you must roll to stay awake"
        ),
        render_statistics(
            (f"Stun {after}", result.stun),
            (f"Shock {after}", result.shock),
            ("Life Points", result.life_points),
        ),
        None
        if result.next_roll or result.is_out
        else render_note(
            "There is nothing to roll until then. Suitable protection prevents all of this damage."
        ),
        rule_ids="environment passing-out shock",
    )


PAGE = build_health_page(
    title="Heat, cold and exposure",
    description="See how long you can last in harsh conditions without protection.",
    group="Hazards",
    input_type=ExposureInput,
    example={"vitality": "d8", "willpower": "d6", "hours": 8},
    calculate=calculate_result,
    reply_type=ExposureReply,
    render_result=render_result,
    layouts={"hours": "Hours unprotected"},
    sections=[
        build_patient_section("vitality willpower stun wounds", "You", takes_damage=True),
        build_field_section("Time", "hours"),
    ],
)
