"""The calculator of one Resistance roll against the game master's difficulty, for poison and illness."""

from dataclasses import dataclass
from fractions import Fraction

from stepdice.formatting import format_percent
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.check_rolls import CheckRoll
from stepdice.games.serenity.inputs.patients import PatientInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_total_chart
from stepdice.games.serenity.pages.forms.health_sections import (
    ADVANCED_RESISTANCE_KEYS,
    build_field_section,
    build_patient_section,
)
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rolls.odds import calculate_botch_probability
from stepdice.games.serenity.rule_data.rolls import Difficulty, resolve_difficulty
from stepdice.rulebook.rulebook import Rulebook
from stepdice.ui.components.results import render_headline
from stepdice.ui.html import Html
from stepdice.ui.pages import CalculatorPage


@dataclass(frozen=True, kw_only=True)
class ResistanceInput(PatientInput):
    difficulty: Difficulty


@dataclass(frozen=True, kw_only=True)
class ResistanceReply(CheckReply):
    resisted: Fraction
    botch: Fraction


@dataclass(frozen=True, kw_only=True)
class ResistanceResult(ResistanceReply):
    roll: CheckRoll


def build_resistance_page(
    hazard: str, title: str, description: str, failure_text: str
) -> CalculatorPage[ResistanceInput, ResistanceResult]:
    """`hazard` is also the id of its rule."""

    def calculate_result(rules: Rulebook, inputs: ResistanceInput) -> ResistanceResult:
        patient = inputs.to_actor(rules, ("vitality",))
        roll = inputs.prepare_resistance(patient, hazard, resolve_difficulty(rules, inputs.difficulty))
        return ResistanceResult(
            resisted=roll.probability,
            botch=calculate_botch_probability(roll.pool),
            roll=roll,
            next_roll=inputs.build_next_roll(roll, "You resist it.", failure_text),
            hopeless=roll.explain_hopeless_check(),
        )

    def render_result(rules: Rulebook, inputs: ResistanceInput, result: ResistanceResult) -> Html:
        headline = render_headline(format_percent(result.resisted), "to resist it")
        return render_check_report(
            rules, result, headline, render_total_chart(result.roll), rule_ids=f"{hazard} resistance"
        )

    return build_health_page(
        title=title,
        description=description,
        group="Hazards",
        input_type=ResistanceInput,
        example={"vitality": "d8", "difficulty": "hard"},
        calculate=calculate_result,
        reply_type=ResistanceReply,
        render_result=render_result,
        sections=[
            build_patient_section("vitality traits", "You", ADVANCED_RESISTANCE_KEYS, hazard),
            build_field_section("How strong it is", "difficulty"),
        ],
    )
