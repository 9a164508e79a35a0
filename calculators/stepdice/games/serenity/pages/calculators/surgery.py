"""The odds of an operation. Its difficulty and the Wounds that it heals come from the book's table."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.formatting import format_count, format_percent
from stepdice.games.serenity.character.injuries import Injuries, InjuryPoints
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.check_rolls import CheckRoll
from stepdice.games.serenity.health.checks import SURGERY, find_surgery_row
from stepdice.games.serenity.inputs.patients import PatientInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_total_chart
from stepdice.games.serenity.pages.forms.health_sections import (
    build_field_section,
    build_medic_section,
    build_patient_section,
)
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.records import update_record
from stepdice.games.serenity.rolls.odds import calculate_botch_probability
from stepdice.games.serenity.rule_data.rolls import Difficulty, resolve_difficulty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class SurgeryInput(PatientInput):
    medic: ActorInput
    difficulty: Annotated[Difficulty | None, FieldSpec(rule="surgery-table")] = None
    healed_wounds: Annotated[InjuryPoints | None, FieldSpec(key="heals", rule="surgery-table")] = None


@dataclass(frozen=True, kw_only=True)
class SurgeryReply(CheckReply):
    success: Fraction
    botch: Fraction
    wounds_after: int | None  # after a success; None if the Wounds healed are unknown


@dataclass(frozen=True, kw_only=True)
class SurgeryResult(SurgeryReply):
    roll: CheckRoll


def calculate_result(rules: Rulebook, inputs: SurgeryInput) -> SurgeryResult:
    patient = inputs.to_actor(rules, ()) if inputs.has_patient else None
    injuries = patient.injuries if patient else Injuries(wounds=inputs.wounds or 0)
    # A row that a group has filled in overrides the typed values.
    row = find_surgery_row(rules, injuries.wounds)
    difficulty = None if row or inputs.difficulty is None else resolve_difficulty(rules, inputs.difficulty)
    roll = inputs.prepare_medic_check(rules, SURGERY, inputs.medic, injuries, difficulty=difficulty)
    healed_wounds = row.heals if row and row.heals else inputs.healed_wounds
    wounds_after, success_text = (
        None,
        "The operation succeeds. Look up what it heals in the published rulebook.",
    )
    if healed_wounds is not None:
        wounds_after = max(0, injuries.wounds - healed_wounds)
        healed = patient and patient.with_injuries(update_record(injuries, wounds=wounds_after))
        state_text = healed.format_injuries() if healed else format_count(wounds_after, "Wound")
        success_text = f"The operation succeeds, and leaves {state_text}."
    return SurgeryResult(
        success=roll.probability,
        botch=calculate_botch_probability(roll.pool),
        wounds_after=wounds_after,
        roll=roll,
        next_roll=inputs.build_next_roll(
            roll, success_text, "The operation fails. Look up any harm done in the published rulebook."
        ),
        hopeless=roll.explain_hopeless_check(),
    )


def render_result(rules: Rulebook, inputs: SurgeryInput, result: SurgeryResult) -> Html:
    return render_check_report(
        rules,
        result,
        render_headline(format_percent(result.success), "that the operation works"),
        render_statistics(
            ("Botch", format_percent(result.botch)),
            None if result.wounds_after is None else ("Wounds after a success", result.wounds_after),
        ),
        render_total_chart(result.roll),
        rule_ids="surgery surgery-table medical-specialties",
    )


PAGE = build_health_page(
    title="Surgery",
    description="See a surgeon’s chance to succeed at an operation.",
    group="Healing",
    input_type=SurgeryInput,
    example={
        "medic": {"attribute": "d10", "skill": "d10"},
        "difficulty": "hard",
        "vitality": "d8",
        "willpower": "d6",
        "wounds": 8,
    },
    calculate=calculate_result,
    reply_type=SurgeryReply,
    render_result=render_result,
    layouts={
        "difficulty": FieldLayout(
            placeholder="From the table",
            hint="Look this up in the published rulebook.",
            replaces_book_table=True,
        ),
        "heals": FieldLayout(
            "Wounds that it heals", hint="Look this up in the published rulebook.", replaces_book_table=True
        ),
    },
    sections=[
        build_field_section("The operation", "difficulty heals"),
        build_medic_section(SURGERY, "house_rules", "The surgeon"),
        build_patient_section("vitality willpower wounds", advanced_keys="life_points traits"),
    ],
)
