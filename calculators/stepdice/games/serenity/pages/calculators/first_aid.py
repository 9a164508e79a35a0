"""The odds of stabilizing a dying patient."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.formatting import format_percent
from stepdice.games.serenity.health.check_odds import CheckReply
from stepdice.games.serenity.health.check_rolls import CheckRoll
from stepdice.games.serenity.health.checks import FIRST_AID
from stepdice.games.serenity.inputs.patients import AttemptCount, SuppliesInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.check_reports import (
    render_check_report,
    render_time_chart,
    render_total_chart,
)
from stepdice.games.serenity.pages.forms.health_sections import EXAMPLE_MEDIC, build_medic_section
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.games.serenity.rolls.odds import list_cumulative_probabilities
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.controls import render_rule_link
from stepdice.ui.components.results import render_headline, render_note
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class FirstAidInput(SuppliesInput):
    medic: ActorInput
    attempt_count: AttemptCount = 1


@dataclass(frozen=True, kw_only=True)
class FirstAidReply(CheckReply):
    stabilized: Fraction
    by_attempt: Annotated[tuple[Fraction, ...], FieldSpec(key="by_try")]


@dataclass(frozen=True, kw_only=True)
class FirstAidResult(FirstAidReply):
    roll: CheckRoll


def calculate_result(rules: Rulebook, inputs: FirstAidInput) -> FirstAidResult:
    roll = inputs.prepare_medic_check(rules, FIRST_AID, inputs.medic, supplies=inputs.to_supplies())
    by_attempt = list_cumulative_probabilities(roll.probability, inputs.attempt_count)
    return FirstAidResult(
        stabilized=by_attempt[-1],
        by_attempt=by_attempt,
        roll=roll,
        next_roll=inputs.build_next_roll(
            roll,
            "The patient is stable, and makes no more rolls to stay alive.",
            "The patient is still dying, and rolls each minute.",
        ),
        hopeless=roll.explain_hopeless_check(),
    )


def render_result(rules: Rulebook, inputs: FirstAidInput, result: FirstAidResult) -> Html:
    within = f" within {inputs.attempt_count} tries" if inputs.attempt_count > 1 else ""
    return render_check_report(
        rules,
        result,
        render_headline(format_percent(result.stabilized), f"to stabilize them{within}"),
        render_time_chart("Chance that they are stable", "Try", {"Stable": result.by_attempt})
        or render_total_chart(result.roll),
        render_note(
            "For the patient’s chance to survive that long, see ", render_rule_link(rules, "dying"), "."
        ),
        rule_ids="first-aid first-aid-attribute first-aid-modifiers",
    )


PAGE = build_health_page(
    title="First aid",
    description="See a medic’s chance to stabilize someone who is dying.",
    group="Healing",
    input_type=FirstAidInput,
    example={"medic": EXAMPLE_MEDIC},
    calculate=calculate_result,
    reply_type=FirstAidReply,
    render_result=render_result,
    sections=[build_medic_section(FIRST_AID, "tries supplies supply_steps added_difficulty house_rules")],
)
