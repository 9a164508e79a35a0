"""The Stun that rest and sleep remove."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.formatting import format_count
from stepdice.games.serenity.actor import Actor
from stepdice.games.serenity.character.injuries import InjuryPoints
from stepdice.games.serenity.character.model import Character
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.preconditions import report_bar, require_alive, require_stable
from stepdice.games.serenity.health.recovery import RestForecast, forecast_rest
from stepdice.games.serenity.inputs.patients import CheckInput, override_injuries
from stepdice.games.serenity.pages.components.check_reports import render_check_report
from stepdice.games.serenity.pages.forms.health_sections import build_field_section, build_patient_section
from stepdice.games.serenity.pages.forms.patient_layouts import SHOCK_LAYOUT
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.html import Html

Hours = Annotated[int, FieldSpec(minimum=0, maximum=1000)]


@dataclass(frozen=True, kw_only=True)
class RestInput(CheckInput):
    character: Character | None = None
    stun: InjuryPoints | None = None
    shock: InjuryPoints | None = None
    hours_resting: Hours = 0
    hours_asleep: Hours = 0


@dataclass(frozen=True, kw_only=True)
class RestReply(RestForecast, CheckReply):
    pass


def calculate_result(rules: Rulebook, inputs: RestInput) -> RestReply:
    actor = Actor.from_character(rules, inputs.character) if inputs.character else Actor.from_dice(rules, {})
    patient = override_injuries(require_stable(require_alive(actor)), stun=inputs.stun, shock=inputs.shock)
    reason = "No Stun heals until the last Shock Point is gone. An hourly roll or a medic removes them."
    hopeless = (
        report_bar(patient, reason, "shock") if patient.injuries.shock and patient.injuries.stun else None
    )
    return RestReply(
        **vars(forecast_rest(patient, inputs.hours_resting, inputs.hours_asleep)), hopeless=hopeless
    )


def render_result(rules: Rulebook, inputs: RestInput, result: RestReply) -> Html:
    hours = format_count(inputs.hours_resting + inputs.hours_asleep, "hour")
    return render_check_report(
        rules,
        result,
        render_headline(f"{result.stun_left or 'No'} Stun", f"is left after {hours}"),
        render_statistics(
            ("Sleep needed to heal all Stun", format_count(result.hours_asleep, "hour")),
            ("Rest needed instead", format_count(result.hours_resting, "hour")),
        ),
        rule_ids="rest second-wind",
    )


PAGE = build_health_page(
    title="Rest and sleep",
    description="See how long your Stun takes to heal.",
    group="Healing",
    input_type=RestInput,
    example={"stun": 11, "hours_resting": 4, "hours_asleep": 6},
    calculate=calculate_result,
    reply_type=RestReply,
    render_result=render_result,
    layouts={"stun": FieldLayout(placeholder="0"), "shock": SHOCK_LAYOUT},
    sections=[
        build_patient_section("stun shock", "You", advanced_keys=""),
        build_field_section("Rest", "hours_resting hours_asleep"),
    ],
)
