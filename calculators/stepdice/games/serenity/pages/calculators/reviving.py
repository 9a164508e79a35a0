"""The odds of a revival, in three stages: the medic's roll, the patient's, then first aid."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Annotated, Literal

from stepdice.formatting import format_percent
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.checks import FIRST_AID, REVIVE, SURVIVE_REVIVAL, get_check_difficulty
from stepdice.games.serenity.inputs.patients import PatientInput, SuppliesInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report
from stepdice.games.serenity.pages.forms.health_sections import (
    build_field_section,
    build_medic_section,
    build_patient_section,
)
from stepdice.games.serenity.pages.forms.patient_layouts import MORTAL_WOUNDS_LAYOUT
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rolls.odds import calculate_success_probability
from stepdice.games.serenity.rule_data.healing import REVIVING_ENDURANCE_DIFFICULTY
from stepdice.games.serenity.rule_data.rolls import Difficulty, resolve_difficulty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.charts import render_line_chart
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.form_layout import FieldLayout
from stepdice.ui.html import Html

_CHARTED_MINUTES = 6
# By stage: the text of a success and of a failure.
_OUTCOME_TEXTS = {
    "medic": ("Now the patient rolls Endurance.", "They stay dead."),
    "patient": ("They are alive, but dying. Now give first aid.", "They stay dead."),
    "first-aid": ("They are stable.", "They are still dying."),
}


@dataclass(frozen=True, kw_only=True)
class RevivingInput(PatientInput, SuppliesInput):
    medic: ActorInput
    minutes_dead: Annotated[int, FieldSpec(minimum=0, maximum=60)] = 0
    stage: Literal["medic", "patient", "first-aid"] = "medic"
    difficulty: Annotated[Difficulty | None, FieldSpec(rule="reviving-endurance")] = None


@dataclass(frozen=True, kw_only=True)
class RevivingReply(CheckReply):
    """`revived` and `stable` count the input's stage and those after it, with one attempt at first aid."""

    revived: Fraction
    stable: Fraction
    stages: dict[str, Fraction]
    revived_by_minutes_dead: tuple[Fraction, ...]


def calculate_result(rules: Rulebook, inputs: RevivingInput) -> RevivingReply:
    patient, supplies = inputs.to_dying_actor(rules, allows_dead=True), inputs.to_supplies()
    injuries = patient.injuries
    patient_difficulty = None if inputs.difficulty is None else resolve_difficulty(rules, inputs.difficulty)
    rolls = {
        "medic": inputs.prepare_medic_check(
            rules, REVIVE, inputs.medic, injuries, supplies, inputs.minutes_dead
        ),
        "patient": inputs.prepare_patient_check(SURVIVE_REVIVAL, patient, patient_difficulty),
        "first-aid": inputs.prepare_medic_check(rules, FIRST_AID, inputs.medic, injuries, supplies),
    }
    probabilities = {stage: roll.probability for stage, roll in rolls.items()}
    remaining_stages = list(rolls)[list(rolls).index(inputs.stage) :]
    revived = prod((probabilities[stage] for stage in remaining_stages[:-1]), start=Fraction(1))
    explanations = (
        rolls[stage].explain_hopeless_check(f"the {stage.replace('-', ' ')} roll")
        for stage in remaining_stages
    )
    difficulties = [
        get_check_difficulty(rules, REVIVE, injuries, supplies, minutes)
        for minutes in range(_CHARTED_MINUTES)
    ]
    return RevivingReply(
        revived=revived,
        stable=revived * probabilities["first-aid"],
        stages=probabilities,
        revived_by_minutes_dead=tuple(
            calculate_success_probability(rolls["medic"].pool, difficulty) * probabilities["patient"]
            for difficulty in difficulties
        ),
        next_roll=inputs.build_next_roll(rolls[inputs.stage], *_OUTCOME_TEXTS[inputs.stage]),
        hopeless=next(filter(None, explanations), None),
    )


def render_result(rules: Rulebook, inputs: RevivingInput, result: RevivingReply) -> Html:
    labels = ("1. The medic", "2. The patient", "3. First aid")
    return render_check_report(
        rules,
        result,
        render_headline(
            format_percent(result.revived),
            f"to bring them back, and {format_percent(result.stable)} to stabilize them as well",
        ),
        render_statistics(*zip(labels, map(format_percent, result.stages.values()), strict=True)),
        render_line_chart(
            "Chance of bringing them back",
            "Minutes dead",
            range(_CHARTED_MINUTES),
            {"Revived": result.revived_by_minutes_dead},
            inputs.minutes_dead if inputs.minutes_dead < _CHARTED_MINUTES else None,
        ),
        rule_ids="reviving reviving-endurance first-aid first-aid-modifiers",
    )


PAGE = build_health_page(
    title="Reviving the dead",
    description="See the chance to revive someone who has just died.",
    group="Healing",
    input_type=RevivingInput,
    example={"vitality": "d8", "willpower": "d8", "medic": {"attribute": "d10", "skill": "d12"}},
    calculate=calculate_result,
    reply_type=RevivingReply,
    render_result=render_result,
    layouts={
        "wounds": MORTAL_WOUNDS_LAYOUT,
        "stage": "Next roll",
        "difficulty": FieldLayout(
            "Difficulty of their Endurance roll", site_default=REVIVING_ENDURANCE_DIFFICULTY, is_advanced=True
        ),
    },
    sections=[
        build_field_section("Progress", "minutes_dead stage"),
        build_medic_section(REVIVE, "supplies supply_steps added_difficulty"),
        build_patient_section("vitality willpower wounds difficulty"),
    ],
)
