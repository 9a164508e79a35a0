"""The odds of waking an unconscious patient."""

from dataclasses import dataclass
from fractions import Fraction

from stepdice.formatting import format_count, format_percent
from stepdice.games.serenity.character.injuries import InjuryPoints
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.checks import WAKE
from stepdice.games.serenity.health.preconditions import report_bar
from stepdice.games.serenity.inputs.patients import AttemptCount, PatientInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_time_chart
from stepdice.games.serenity.pages.forms.health_sections import build_field_section, build_patient_section
from stepdice.games.serenity.pages.forms.patient_layouts import SHOCK_LAYOUT
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rolls.odds import list_cumulative_probabilities
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class WakingInput(PatientInput):
    shock: InjuryPoints | None = None
    attempt_count: AttemptCount = 3


@dataclass(frozen=True, kw_only=True)
class WakingReply(CheckReply):
    awake: tuple[Fraction, ...]  # by attempt


def calculate_result(rules: Rulebook, inputs: WakingInput) -> WakingReply:
    patient = inputs.to_actor(rules, shock=inputs.shock)
    if patient.injuries.shock:
        reason = "Nobody can be woken while they have Shock. An hourly roll or a medic must remove it first."
        return WakingReply(
            awake=(Fraction(0),) * inputs.attempt_count, hopeless=report_bar(patient, reason, "coming-to")
        )
    roll = inputs.prepare_patient_check(WAKE, patient)
    return WakingReply(
        awake=list_cumulative_probabilities(roll.probability, inputs.attempt_count),
        next_roll=inputs.build_next_roll(
            roll, "They wake, but can do only very simple things.", "They stay unconscious."
        ),
        hopeless=roll.explain_hopeless_check(),
    )


def render_result(rules: Rulebook, inputs: WakingInput, result: WakingReply) -> Html:
    attempts = format_count(inputs.attempt_count, "try", "tries")
    return render_check_report(
        rules,
        result,
        render_headline(format_percent(result.awake[-1]), f"to wake them within {attempts}"),
        render_statistics(("Each try", format_percent(result.awake[0]))),
        render_time_chart("Chance that they are awake", "Try", {"Awake": result.awake}),
        rule_ids="waking coming-to endurance",
    )


PAGE = build_health_page(
    title="Waking someone",
    description="See the chance to wake someone who has passed out.",
    group="Healing",
    input_type=WakingInput,
    example={"vitality": "d8", "willpower": "d6", "wounds": 4, "tries": 3},
    calculate=calculate_result,
    reply_type=WakingReply,
    render_result=render_result,
    layouts={"shock": SHOCK_LAYOUT},
    sections=[
        build_patient_section("vitality willpower wounds shock"),
        build_field_section("Attempts to wake them", "tries"),
    ],
)
