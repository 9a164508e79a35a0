"""The odds that a medic removes all Shock, one point for each success."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from stepdice.formatting import format_count, format_percent
from stepdice.games.serenity.character.injuries import Injuries
from stepdice.games.serenity.health.check_odds import CheckReply, Hopeless
from stepdice.games.serenity.health.checks import TREAT_SHOCK, get_check_difficulty
from stepdice.games.serenity.health.survival_odds import list_shock_recovery_probabilities
from stepdice.games.serenity.inputs.patients import MAX_TYPED_SHOCK, AttemptCount, CheckInput
from stepdice.games.serenity.inputs.rolls import ActorInput
from stepdice.games.serenity.pages.components.check_reports import render_check_report, render_time_chart
from stepdice.games.serenity.pages.forms.health_sections import (
    EXAMPLE_MEDIC,
    build_field_section,
    build_medic_section,
)
from stepdice.games.serenity.pages.health_page import build_health_page
from stepdice.rulebook.rulebook import Rulebook
from stepdice.schema.fields import FieldSpec
from stepdice.ui.components.results import render_headline, render_statistics
from stepdice.ui.html import Html


@dataclass(frozen=True, kw_only=True)
class TreatingShockInput(CheckInput):
    medic: ActorInput
    shock: Annotated[int, FieldSpec(minimum=1, maximum=MAX_TYPED_SHOCK)]
    attempt_count: AttemptCount = 4


@dataclass(frozen=True, kw_only=True)
class TreatingShockReply(CheckReply):
    recovered: Annotated[tuple[Fraction, ...], FieldSpec(key="gone")]  # by attempt


def calculate_result(rules: Rulebook, inputs: TreatingShockInput) -> TreatingShockReply:
    injuries = Injuries(shock=inputs.shock)
    roll = inputs.prepare_medic_check(rules, TREAT_SHOCK, inputs.medic, injuries)
    success_text, treated = "The Shock is gone.", TREAT_SHOCK.apply_success(injuries)
    if treated.shock:
        next_difficulty = get_check_difficulty(rules, TREAT_SHOCK, treated)
        success_text = f"Shock drops to {treated.shock}. The next roll is against {next_difficulty}."
    hopeless = roll.explain_hopeless_check("the first point")
    if not hopeless and inputs.attempt_count < inputs.shock:
        reason = f"A success removes one point, so it takes at least {inputs.shock} tries."
        hopeless = Hopeless(reason, "treating-shock-by-the-point")
    return TreatingShockReply(
        recovered=tuple(
            list_shock_recovery_probabilities(rules, inputs.shock, inputs.attempt_count, None, roll.pool)
        ),
        next_roll=inputs.build_next_roll(roll, success_text, "No change."),
        hopeless=hopeless,
    )


def render_result(rules: Rulebook, inputs: TreatingShockInput, result: TreatingShockReply) -> Html:
    attempts = format_count(inputs.attempt_count, "try", "tries")
    return render_check_report(
        rules,
        result,
        render_headline(format_percent(result.recovered[-1]), f"to remove all Shock within {attempts}"),
        render_statistics(("The next roll", format_percent(result.next_probability))),
        render_time_chart("Chance that the Shock is gone", "Try", {"No Shock": result.recovered}),
        rule_ids="treating-shock treating-shock-by-the-point shock",
    )


PAGE = build_health_page(
    title="Treating Shock",
    description="See whether a medic can bring someone out of Shock.",
    group="Healing",
    input_type=TreatingShockInput,
    example={"medic": EXAMPLE_MEDIC, "shock": 2, "tries": 4},
    calculate=calculate_result,
    reply_type=TreatingShockReply,
    render_result=render_result,
    layouts={"shock": "Shock Points"},
    sections=[
        build_medic_section(TREAT_SHOCK, "house_rules"),
        build_field_section("The patient", "shock tries"),
    ],
)
