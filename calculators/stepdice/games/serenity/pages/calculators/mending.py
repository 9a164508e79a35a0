"""The days until all Wounds are healed."""

from dataclasses import dataclass
from typing import Annotated

from stepdice.errors import InputError, ValidationIssue
from stepdice.formatting import format_count, format_percent
from stepdice.games.serenity.character.injuries import InjuryPoints
from stepdice.games.serenity.health.check_odds import CheckReply, NextRollDetails
from stepdice.games.serenity.health.check_rolls import CheckRoll
from stepdice.games.serenity.health.checks import MEND, STAY_ALIVE
from stepdice.games.serenity.health.healing_odds import (
    MAX_HEALING_DAYS,
    SAFE_PERCENT,
    HealingForecast,
    forecast_healing,
)
from stepdice.games.serenity.health.preconditions import require_stable
from stepdice.games.serenity.inputs.patients import PatientInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report
from stepdice.games.serenity.pages.forms.health_sections import build_field_section, build_patient_section
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rule_data.healing import MENDING
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_line_chart
from stepdice.ui.components.results import render_headline, render_note, render_statistics
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.html import Html

_MORTAL_WOUNDS_ISSUE = ValidationIssue(
    "wounds",
    "this many Wounds leave you dying, so these odds apply after first aid",
    "dying",
    "rule-violation",
)


@dataclass(frozen=True, kw_only=True)
class MendingInput(PatientInput):
    burns: InjuryPoints | None = None
    on_the_mend: bool = False
    days: Annotated[int, FieldSpec(minimum=0, maximum=MAX_HEALING_DAYS)] = 14


@dataclass(frozen=True, kw_only=True)
class MendingReply(HealingForecast, CheckReply):
    problems: tuple[ValidationIssue, ...]


@dataclass(frozen=True, kw_only=True)
class MendingResult(MendingReply):
    roll: CheckRoll | None  # None if there are no Wounds, or they are on the mend
    hours_until_roll: int


def _build_next_roll(rules: Rulebook, inputs: MendingInput, roll: CheckRoll, days: int) -> NextRollDetails:
    mending = rules[MENDING]
    botch_dice, retry_text = (
        str(mending.botch_wounds).removeprefix("1"),
        f"Try again in {format_count(mending.wait_days, 'day')}.",
    )
    return inputs.build_next_roll(
        roll,
        f"You are on the mend, and will be fully healed after {format_count(days, 'day')} of rest.",
        f"Nothing heals. {retry_text}",
        f"Take {botch_dice} Wounds, then make this roll again or take {botch_dice} more. {retry_text}",
    )


def calculate_result(rules: Rulebook, inputs: MendingInput) -> MendingResult:
    patient = require_stable(
        inputs.to_actor(rules, burns=inputs.burns, on_the_mend=inputs.on_the_mend or None)
    )
    injuries, roll = patient.injuries, inputs.prepare_patient_check(MEND, patient)
    if inputs.burns and inputs.burns > injuries.wounds:
        raise InputError("burns", f"burns are some of the Wounds, so at most {injuries.wounds}", "burns")
    forecast = forecast_healing(patient, roll.spec, inputs.days)
    needs_roll = injuries.wounds > 0 and not injuries.on_the_mend
    return MendingResult(
        **vars(forecast),
        roll=roll if needs_roll else None,
        hours_until_roll=injuries.hours_to_wait if needs_roll else 0,
        problems=(_MORTAL_WOUNDS_ISSUE,) if STAY_ALIVE.is_applicable(patient) else (),
        next_roll=_build_next_roll(rules, inputs, roll, forecast.fewest_days)
        if needs_roll and not injuries.hours_to_wait
        else None,
        hopeless=roll.explain_hopeless_check("getting on the mend") if needs_roll else None,
    )


def _render_mending_headline(result: MendingResult) -> Html:
    if result.hopeless:
        return render_headline("Never", "As things stand, these Wounds cannot start to mend.")
    if not result.fewest_days:
        return render_headline("Healed", "There are no Wounds to heal.")
    if result.likely_days is None:
        return render_headline("Unlikely", f"to be healed even in {MAX_HEALING_DAYS} days")
    qualifier = ", more likely than not" if result.roll else ""
    return render_headline(format_count(result.likely_days, "day"), f"until you are fully healed{qualifier}")


def render_result(rules: Rulebook, inputs: MendingInput, result: MendingResult) -> Html:
    by_day, probabilities, roll = f"by day {inputs.days}", list(result.fit_by_day.values()), result.roll
    return render_check_report(
        rules,
        result,
        _render_mending_headline(result),
        render_note(f"The next roll to mend is in {format_count(result.hours_until_roll, 'hour')}.")
        if result.hours_until_roll
        else None,
        render_statistics(
            ("Each roll to mend", format_percent(roll.probability)) if roll else None,
            ("Fastest recovery", format_count(result.fewest_days, "day"))
            if roll and not result.hopeless
            else None,
            (f"{SAFE_PERCENT}% chance within", format_count(result.safe_days, "day"))
            if roll and result.safe_days
            else None,
            (f"Healed {by_day}", format_percent(result.fit)),
            None
            if result.penalty_gone is None
            else (f"No wound penalty {by_day}", format_percent(result.penalty_gone)),
            ("A botch leaves you dying", format_percent(result.dying)) if result.dying else None,
        ),
        render_line_chart(
            "Chance of being fully healed", "Day", list(result.fit_by_day), {"Healed": probabilities}
        )
        if any(probabilities)
        else None,
        rule_ids="mending failing-to-mend burns wounds-on-two-attributes",
    )


PAGE = build_health_page(
    title="Healing Wounds",
    description="See how many days your Wounds take to heal.",
    group="Healing",
    input_type=MendingInput,
    example={"vitality": "d8", "willpower": "d6", "wounds": 5, "days": 14},
    calculate=calculate_result,
    reply_type=MendingReply,
    render_result=render_result,
    layouts={
        "burns": FieldLayout("Wounds that are burns", placeholder="0"),
        "on_the_mend": "Already on the mend",
        "days": "Days of rest",
    },
    sections=[
        build_patient_section("vitality willpower wounds burns on_the_mend", "You"),
        build_field_section("Rest", "days"),
    ],
)
